; Installs for the current user alone, so it never asks for an administrator.
; `cargo xtask dist` defines VERSION, STAGE, ICON, OUTPUT and perhaps SIGNER.

; Wine can run a 64-bit installer without its 32-bit half. Only some builds of NSIS can make one.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif

Name "idmtest"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "idmtest ${VERSION}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\idmtest"
!define CLASSES "Software\Classes"
!define FILE_TYPE "idmtest.workspace"
!define WEBVIEW2 "Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"
!define APP "$INSTDIR\idmtest-app.exe"
!define BROWSER_SHORTCUT "$SMPROGRAMS\idmtest (browser).lnk"

InstallDir "$LOCALAPPDATA\Programs\idmtest"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!ifdef SIGNER
  !uninstfinalize '"${SIGNER}" "%1"' = 0
!endif

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include path.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side.bmp"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION Launch
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(KeepsData)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish

LangString FileType ${LANG_ENGLISH} "idmtest workspace"
LangString FileType ${LANG_SPANISH} "Espacio de trabajo de idmtest"
LangString InUse ${LANG_ENGLISH} "idmtest is running. Let its run end, close it, and try again."
LangString InUse ${LANG_SPANISH} "idmtest está abierto. Deje que termine su ejecución, ciérrelo y vuelva a intentarlo."
LangString KeepsData ${LANG_ENGLISH} "idmtest will be removed. Your workspaces, reports, approvals and passwords stay."
LangString KeepsData ${LANG_SPANISH} "Se quitará idmtest. Se conservan sus espacios de trabajo, informes, aprobaciones y contraseñas."
LangString NoWebView ${LANG_ENGLISH} "This computer lacks Microsoft's WebView2, which the window needs. Choose “idmtest (browser)” in the Start menu to use the same app in your browser."
LangString NoWebView ${LANG_SPANISH} "Este equipo no tiene WebView2 de Microsoft, que la ventana necesita. Elija «idmtest (browser)» en el menú Inicio para usar la misma aplicación en su navegador."

; It takes numbers alone, and a version may end in such as -beta.
!searchparse "${VERSION}-" "" NUMBERS "-"
VIProductVersion "${NUMBERS}.0"
VIAddVersionKey /LANG=0 ProductName "idmtest"
VIAddVersionKey /LANG=0 FileDescription "idmtest installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) 2026 The idmtest contributors"

; Ending a run from here would leave its test users in the lab, so the user must close it.
!macro RequireClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(InUse)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Abort "$(InUse)"
    ${EndIf}
  ${Loop}
!macroend

Var HasWebView

Function FindWebView
  ReadRegStr $0 HKCU "Software\${WEBVIEW2}" pv
  SetRegView 32
  ReadRegStr $1 HKLM "Software\${WEBVIEW2}" pv
  SetRegView default
  StrCpy $HasWebView 0
  ${If} "$0$1" != ""
  ${AndIf} "$0$1" != "0.0.0.0"
    StrCpy $HasWebView 1
  ${EndIf}
FunctionEnd

Function Launch
  ${If} $HasWebView = 1
    Exec '"${APP}"'
  ${Else}
    ExecShell "" "${BROWSER_SHORTCUT}"
  ${EndIf}
FunctionEnd

Section
  !insertmacro RequireClosed idmtest.exe
  !insertmacro RequireClosed idmtest-app.exe
  SetOutPath "$INSTDIR"
  File /r "${STAGE}\idmtest\*.*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The folder that the shortcuts start in.
  SetOutPath "$PROFILE"
  CreateShortcut "$SMPROGRAMS\idmtest.lnk" "${APP}"
  CreateShortcut "${BROWSER_SHORTCUT}" "$INSTDIR\idmtest.exe" "ui" "${APP}"

  WriteRegStr HKCU "${CLASSES}\.idmtest" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(FileType)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" '"${APP}",0'
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${APP}" "%1"'
  ${RefreshShellIcons}
  !insertmacro AddToPath

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "idmtest"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${APP}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The idmtest contributors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0

  Call FindWebView
  ${If} $HasWebView = 0
    MessageBox MB_ICONINFORMATION "$(NoWebView)" /SD IDOK
  ${EndIf}
SectionEnd

Section Uninstall
  !insertmacro RequireClosed idmtest.exe
  !insertmacro RequireClosed idmtest-app.exe
  !include "${STAGE}\remove.nsh"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\idmtest.lnk"
  Delete "${BROWSER_SHORTCUT}"

  ; Another program may have taken the ending over.
  ReadRegStr $0 HKCU "${CLASSES}\.idmtest" ""
  ${If} $0 == "${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.idmtest"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  ${un.RefreshShellIcons}
  !insertmacro RemoveFromPath
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
