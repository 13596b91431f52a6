status-to-check = por comprobar a mano
manual-to-do = aún no se ha registrado el resultado
manual-passed = comprobado a mano, y superado
manual-failed = comprobado a mano, y fallido
manual-recorded = Registrado por { $by }, { $time }
manual-in-brief = comprobación manual "{ $instructions }": { $outcome }
manual-instruction = por comprobar a mano: { $text }
manual-outstanding = { $count ->
        [one] Una comprobación manual no tiene resultado registrado.
       *[other] { $count } comprobaciones manuales no tienen resultado registrado.
    }
manual-record-in-app = { $count ->
        [one] Un escenario tiene
       *[other] { $count } escenarios tienen
    } comprobaciones manuales. Registre sus resultados en la aplicación.
manual-file-damaged = su manual.json está dañado; repárelo, o bórrelo y perderá las comprobaciones registradas
manual-comment-too-long = un comentario puede tener hasta { $characters } caracteres
manual-needs-comment = indique en el comentario qué encontró en su lugar
manual-no-such-check = esta ejecución no tiene esa comprobación manual
manual-comment = Comentario
manual-comment-help = Aparece en los informes. Un fallo lo necesita.
manual-record-pass = Registrar como superada
manual-record-fail = Registrar como fallida
manual-change = Cambiar el resultado
manual-after-run = Podrá registrar el resultado cuando termine la ejecución.
results-manual-count = { $count } por comprobar a mano
app-status-manual-short = pendiente
