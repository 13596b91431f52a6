## The run. The window shares these texts, so that both say the same.

report-language = es
report-title = Informe de pruebas
report-verdict-passed = { $scenarios ->
        [one] Escenario superado
       *[other] Se superaron los { $scenarios } escenarios
    }
report-verdict-failed = { $scenarios ->
        [one] El escenario falló
       *[other] { $failed ->
            [one] Falló { $failed } de { $scenarios } escenarios
           *[other] Fallaron { $failed } de { $scenarios } escenarios
        }
    }
report-verdict-stopped = La ejecución se detuvo antes de terminar
report-unfinished = idmtest se cerró en mitad de esta ejecución, por lo que pueden quedar datos de prueba en el laboratorio.
report-also-stopped = Además, la ejecución se detuvo antes de terminar.
report-never-reached = Sin ejecutar: { $scenarios }.
report-steps-not-run = { $count ->
        [one] un paso posterior no se ejecutó
       *[other] { $count } pasos posteriores no se ejecutaron
    }
report-end-unknown = No consta el final de esta ejecución, por lo que puede haber escenarios que no llegaron a ejecutarse.
report-run-leaves-data = La limpieza no terminó en { $count ->
        [one] un escenario
       *[other] { $count } escenarios
    }, por lo que pueden quedar datos de prueba en el laboratorio.
report-scenarios = Escenarios
report-passed = Superados
report-failures = Fallidos
report-findings = Hallazgos
report-setup-problems = Problemas de configuración
report-stopped = Detenidos
report-not-run = No ejecutados
report-duration = Duración
report-run = Ejecución
report-started = Inicio
report-finished = Fin
report-operator = Ejecutado por
report-client = Cliente
report-project = Proyecto
report-author = Autor
report-tool = Ejecutado con
report-profile = Perfil
report-filter = Filtro
report-seed = Semilla
report-systems = Sistemas
report-expand = Expandir todo
report-collapse = Contraer todo
report-failed-only = Solo fallidos
report-finding-means = Hallazgo: el laboratorio respondió, pero no como espera el escenario.
report-setup-means = Problema de configuración: la prueba no se pudo realizar, así que no dice nada del comportamiento del laboratorio.
report-footer = Generado por idmtest { $version }. Las contraseñas y demás secretos están ocultos.
report-no-logo = el informe no llevará logotipo porque { $setting } indica un archivo que no se puede usar: { $problem }
report-logo-format = el logotipo debe ser un archivo PNG, JPEG o SVG
report-run-reaches-end = La ejecución llega a su fin
report-cut-short = La ejecución se detuvo antes de terminar. Detenidos: { $stopped }; no ejecutados: { $not_run }

## A scenario

report-failure-at = { $within }: { $problem }
report-cleanup = Limpieza
report-leaves-data = La limpieza no terminó, por lo que pueden quedar datos de prueba en el laboratorio. El apartado Limpieza indica qué hay que eliminar.
report-attempts-in = { $attempts } intentos en { $time }
report-check = Comprobación
report-expected = Esperado
report-found = Encontrado
report-matches = coincide
report-differs = difiere
report-differs-after-cut = Ambos valores aparecen recortados y difieren más adelante.
report-first-difference = La primera diferencia está en el carácter { $place }: se esperaba { $expected } y se encontró { $found }.
report-no-value = sin valor
report-empty = vacío
report-parameters = Parámetros
report-wait = Durante la espera
report-attempt = Intento
report-after = Tras
report-seen = Observado
report-never-changed = Nada cambió en { $attempts } intentos a lo largo de { $time }.
report-never-agreed = Seguía sin ser lo esperado tras { $attempts } intentos a lo largo de { $time }.
report-waits-ran-out = { $count ->
        [one] Una espera se agotó sin que llegara su cambio.
       *[other] { $count } esperas se agotaron sin que llegaran sus cambios.
    }
report-arrived = Llegó en { $time } como máximo; se observó en el intento { $attempts }.
report-arrived-between = Llegó entre { $missed } y { $time }; se observó en el intento { $attempts }.

## Evidence

report-request = Solicitud
report-response = Respuesta
report-http-status = HTTP { $status } en { $time }
report-no-response = Sin respuesta
report-database = Base de datos { $name }
report-rows = { $count ->
        [0] Ninguna fila.
        [one] Una fila.
       *[other] { $count } filas.
    }
report-rows-shown = Se muestran { $shown } de { $count } filas.
report-rows-changed = { $count ->
        [one] Una fila modificada.
       *[other] { $count } filas modificadas.
    }
report-entry = Entrada del directorio ({ $operation })
report-entry-in = Entrada en { $name } ({ $operation })
report-no-entry = La entrada no existe.
report-file = Archivo en { $name } ({ $operation })
report-no-file = El archivo no existe.
report-row = Fila
report-command = Comando { $name }
report-exit-code = Terminó con el código de salida { $code } tras { $time }.
report-timed-out = Se agotó el tiempo tras { $time }.
report-output = Salida
report-error-output = Salida de error
report-warnings = { $count ->
        [one] una advertencia
       *[other] { $count } advertencias
    }
report-caveat = Advertencia: { $warnings }
