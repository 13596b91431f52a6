; Puts $INSTDIR on the user's own PATH, and takes it off again.
; NSIS cuts a text at 1,023 characters, so a PATH that comes near that is left alone.

!include WinMessages.nsh
!include WordFunc.nsh

; Reads it into $0. $1 is 1 if it can be written back whole with $INSTDIR added.
!macro ReadPath
  ReadRegStr $0 HKCU Environment Path
  StrLen $1 ";$0;$INSTDIR;"
  IntOp $1 $1 + 2
  ${If} $1 < ${NSIS_MAX_STRLEN}
    StrCpy $1 1
  ${Else}
    StrCpy $1 0
  ${EndIf}
  ; One that is too long reads as empty, like one that is absent.
  ${If} $0 == ""
    StrCpy $2 0
    System::Call 'advapi32::RegGetValueW(p 0xFFFFFFFF80000001, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i .r2) i .r3'
    ${If} $3 != 2
    ${AndIf} $2 > 4
      StrCpy $1 0
    ${EndIf}
  ${EndIf}
!macroend

!macro WritePath value
  WriteRegExpandStr HKCU Environment Path "${value}"
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

!macro AddToPath
  !insertmacro ReadPath
  ${WordReplace} ";$0;" ";$INSTDIR;" "" "+" $2
  ${If} $1 = 0
    DetailPrint "PATH is too long to change."
  ${ElseIf} $0 == ""
    !insertmacro WritePath "$INSTDIR"
  ${ElseIf} $2 == ";$0;"
    !insertmacro WritePath "$0;$INSTDIR"
  ${EndIf}
!macroend

!macro RemoveFromPath
  ReadRegStr $0 HKCU Environment Path
  StrLen $1 $0
  IntOp $1 $1 + 3
  ${un.WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $2
  ${If} $1 < ${NSIS_MAX_STRLEN}
  ${AndIf} $2 != ";$0;"
    StrCpy $2 $2 -1 1
    !insertmacro WritePath $2
  ${EndIf}
!macroend
