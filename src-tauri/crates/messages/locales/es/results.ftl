## Starting and stopping

results-menu = Menú de ejecución
results-watch-help = Vigilar repite un escenario cada vez que se guarda su archivo o algo de lo que depende. Esas ejecuciones escriben en el laboratorio.
results-watching = Vigilando: al guardar se repiten los escenarios afectados, con el perfil { $profile }.
results-commands-title = Esta ejecución inicia { $count ->
        [one] un comando
       *[other] { $count } comandos
    } en este equipo
results-commands-help = La vista Laboratorio muestra qué ejecuta cada comando. Solo se le preguntará una vez mientras este espacio de trabajo siga abierto.
results-commands-confirm = Ejecutar
results-commands = Comandos que inicia esta ejecución: { $names }
results-refused = No se ejecutó nada
results-not-stored = No se pudieron guardar los resultados de la ejecución
results-open-settings = Configurar ese sistema
results-abandon-title = ¿Abandonar la limpieza?
results-abandon-help = La ejecución se está deteniendo y terminará sola tras la limpieza. Si la abandona, pueden quedar datos de prueba en el laboratorio; se mostrarán los pasos omitidos para que usted elimine esos datos.
results-abandon = Abandonar la limpieza
results-pause-title = Ya puede examinar el laboratorio
results-pause-help = Los datos de prueba siguen allí hasta que se haga la limpieza. Use sus propias herramientas o abra uno de los pasos de abajo.
results-run-the-rest = Ejecutar { $count ->
        [one] el último paso
       *[other] los otros { $count } pasos
    }
results-clean-up = Limpiar y continuar
results-stop-and-clean-up = Detener y limpiar

## A run

results-none = Aún no se ha ejecutado nada
results-none-hint = Cada paso aparece aquí al ejecutarse y, si falla, se abre para mostrar qué salió mal.
results-reading = Leyendo los resultados…
results-latest = Última ejecución
results-starting = Iniciando…
results-running = Ejecutando { $number } de { $count }
results-paused = en pausa
results-paused-after = En pausa tras el paso { $number }
results-paused-before-cleanup = En pausa antes de la limpieza
results-stopping = Se detendrá tras la limpieza…
results-abandoning = Abandonando la limpieza…
results-at-step = paso { $number } de { $count }
results-at-try = paso { $number } de { $count }, intento { $attempt }
results-at-cleanup = paso de limpieza { $number }
results-passed-count = { $count } { $count ->
        [one] superado
       *[other] superados
    }
results-finding-count = { $count } { $count ->
        [one] hallazgo
       *[other] hallazgos
    }
results-setup-count = { $count } { $count ->
        [one] problema
       *[other] problemas
    } de configuración
results-stopped-count = { $count } { $count ->
        [one] detenido
       *[other] detenidos
    }
results-not-run-count = { $count } sin ejecutar
results-show-only = Mostrar solo estos
results-show-all = Volver a mostrar todos
results-scenarios = Escenarios de esta ejecución
results-open-report = Abrir informe
results-leaves-data = Pueden quedar datos de prueba en el laboratorio

## Past runs

results-run-count = { $count } { $count ->
        [one] ejecución
       *[other] ejecuciones
    }
results-no-runs = Aún no hay ejecuciones
results-no-runs-hint = Cada ejecución se guarda en la carpeta `reports` del espacio de trabajo y aparece aquí.
results-runs-unread = No se pudieron listar las ejecuciones
results-unreadable = sin resultados que mostrar

## A scenario

results-rerun = Repetir
results-rerun-other = Para repetirlo, elija el perfil { $profile }
results-go-to-file = Mostrar en el editor
results-go-to-line = Ir a la línea { $line }
results-copy = Copiar resumen
results-copied = El resumen está en el portapapeles, con los secretos ocultos
results-not-copied = No se pudo copiar el resumen: { $cause }
results-recent = Últimas ejecuciones
results-last-passed = Superado por última vez: { $time }
results-never-passed = No consta que se haya superado
results-other-run = De otra ejecución: { $time }
results-open-its-report = Abrir su informe
results-queued = Esperando su turno
results-never-run = Aún sin ejecutar
results-steps = Pasos
results-steps-left = { $count ->
        [one] Queda un paso más.
       *[other] Quedan { $count } pasos más.
    }
results-steps-not-run = { $count ->
        [one] Quedó un paso
       *[other] Quedaron { $count } pasos
    } sin ejecutar.
results-request-headers = Cabeceras de la solicitud
results-response-headers = Cabeceras de la respuesta
results-pick = Convertir este valor en una comprobación

## A wait

results-waiting = Intento { $attempt }, tras { $elapsed } de un máximo de { $timeout }.
results-try-at = Intento { $attempt }, { $time }
results-tries = { $attempts } intentos en { $time }, uno cada { $interval } en promedio.
results-wait-passed = { $tries } Coincidió en el intento { $attempts }.
results-wait-still = { $tries } El valor no cambió en ningún momento.
results-wait-moved = { $tries } El valor cambió { $count ->
        [one] en el intento { $attempt }
       *[other] varias veces, la última en el intento { $attempt }
    }.

## Differences that are hard to see

results-hint-extra = Al valor encontrado le sobra { $character }{ $place ->
        [start] {" "}al principio
        [end] {" "}al final
       *[middle] {""}
    }.
results-hint-lacks = Al valor encontrado le falta { $character }{ $place ->
        [start] {" "}al principio
        [end] {" "}al final
       *[middle] {""}
    }.
results-hint-instead = El valor encontrado tiene { $found } donde se esperaba { $expected }.
results-hint-case = Difieren en mayúsculas y minúsculas.
results-hint-accents = Difieren en los acentos.
results-hint-composed = «{ $character }» se ve igual en ambos, pero uno de los valores guarda la letra y el acento por separado.
results-hint-hidden = La diferencia está en una parte oculta o recortada.
results-char-space = un espacio
results-char-tab = una tabulación
results-char-line-break = un salto de línea
results-char-return = un retorno de carro
results-char-no-break = un espacio de no separación ({ $code })
results-char-zero-width = un espacio de ancho cero ({ $code })
results-char-byte-order = una marca de orden de bytes ({ $code })
results-char-unseen = un carácter invisible ({ $code })
results-char-cyrillic = la letra cirílica «{ $character }» ({ $code })
results-char-greek = la letra griega «{ $character }» ({ $code })
results-char-digit = el dígito { $character }
results-char-other = «{ $character }» ({ $code })

## The summary that is copied

results-summary-scenario = Escenario: { $name } ({ $id })
results-summary-outcome = Resultado: { $outcome }
results-summary-profile = Perfil: { $profile }
results-summary-run = Ejecución: { $run }, { $time }
results-summary-step = Paso { $number } ({ $what })
results-summary-check = { $name }: esperado { $expected }, encontrado { $found } ({ $outcome })
results-summary-history = Últimas ejecuciones, desde la más reciente: { $outcomes }
results-summary-report = Informe: { $path }
