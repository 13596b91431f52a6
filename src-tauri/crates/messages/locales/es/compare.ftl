## The verdict

compare-worse = { $count } { $count ->
        [one] escenario ha empeorado
       *[other] escenarios han empeorado
    }
compare-nothing-worse = Nada ha empeorado en { $count ->
        [one] el único escenario comprobado
       *[other] los { $count } escenarios comprobados
    } en ambas ejecuciones
compare-nothing-compared = No se pudo comparar nada
compare-last-line = { $verdict } ({ $counts }).
compare-counts = { $first }, { $rest }
compare-sentences = { $first } { $rest }
compare-removed-remark = { $count ->
        [one] Se retiró un escenario, así que nada demuestra que funcione.
       *[other] Se retiraron { $count } escenarios, así que nada demuestra que funcionen.
    }
compare-caveats-remark = { $count ->
        [one] Lea la advertencia de arriba.
       *[other] Lea las { $count } advertencias de arriba.
    }
compare-count-newly-failing = { $count } { $count ->
        [one] fallo nuevo
       *[other] fallos nuevos
    }
compare-count-slower = { $count } notablemente más { $count ->
        [one] lento
       *[other] lentos
    }
compare-count-no-longer-checked = { $count } ya no se { $count ->
        [one] comprueba
       *[other] comprueban
    }
compare-count-added = { $count } { $count ->
        [one] añadido
       *[other] añadidos
    }
compare-count-newly-checked = { $count } { $count ->
        [one] comprobado
       *[other] comprobados
    } solo después
compare-count-removed = { $count } { $count ->
        [one] retirado
       *[other] retirados
    }
compare-count-still-failing = { $count } { $count ->
        [one] sigue
       *[other] siguen
    } fallando
compare-count-never-checked = { $count } sin comprobar en ninguna
compare-count-fixed = { $count } { $count ->
        [one] corregido
       *[other] corregidos
    }
compare-count-unchanged = { $count } sin cambios

## The groups

compare-newly-failing = Fallos nuevos
compare-slower = Notablemente más lentos
compare-slower-means = Un paso es notablemente más lento si su espera superó la anterior en más de un { $percent } % y en más de { $seconds } s.
compare-no-longer-checked = Ya no se comprueban
compare-no-longer-checked-means = La ejecución de «después» se detuvo sin terminarlos.
compare-added = Añadidos
compare-newly-checked = Comprobados solo después
compare-newly-checked-means = La ejecución de «antes» se detuvo sin terminarlos, así que un fallo aquí cuenta como empeoramiento.
compare-removed = Retirados
compare-removed-means = No están en la ejecución de «después»: se eliminaron, cambiaron de nombre o no se eligieron.
compare-still-failing = Siguen fallando
compare-never-checked = Sin comprobar en ninguna
compare-never-checked-means = Ambas ejecuciones se detuvieron sin terminarlos.
compare-fixed = Corregidos

## A scenario

compare-before = Antes
compare-after = Después
compare-both = antes: { $before }; después: { $after }
compare-not-reached = no llegó a ejecutarse
compare-absent = no está en esta ejecución
compare-slower-step = { $step }: { $before } antes, { $after } después
compare-failed-at = ahora falla en otro punto; antes fallaba en el { $step }
compare-failed-to-start = ahora falla en otro punto; antes fallaba sin llegar al primer paso
compare-failed-in-cleanup = ahora falla en otro punto; antes solo fallaba su limpieza
compare-failed-step-gone = el { $step }, que fallaba antes, se editó o se quitó, así que quizá el laboratorio no haya cambiado
compare-other-kind = era un { $before } y ahora es un { $after }

## Warnings

compare-same-run = «antes» y «después» son la misma ejecución, así que no puede haber diferencias
compare-nothing-shared = ningún escenario se comprobó en ambas ejecuciones
compare-reversed = la ejecución de «antes» es la más reciente, así que lo que parece corregido ha dejado de funcionar; intercámbielas si no era su intención
compare-before-unfinished = la ejecución de «antes» se detuvo o no consta su final, así que puede que no comprobara todos los escenarios
compare-after-unfinished = la ejecución de «después» se detuvo o no consta su final, así que puede que no comprobara todos los escenarios
compare-profiles = las ejecuciones usaron perfiles distintos: { $before } antes, { $after } después
compare-filters = las ejecuciones eligieron escenarios distintos: { $before } antes, { $after } después
compare-no-filter = todos
compare-endpoints = las ejecuciones usaron sistemas distintos: { $systems }
compare-endpoint = { $system }, { $before } → { $after }
compare-not-recorded = no consta
compare-untimed = no se compararon los tiempos de las esperas nuevas o editadas de estos escenarios: { $scenarios }

## idmtest compare

compare-help = Comparar dos ejecuciones, por ejemplo antes y después de una actualización
compare-help-before = La ejecución anterior: su carpeta, o su nombre dentro de reports/
compare-help-after = La ejecución posterior
compare-help-json = Mostrar la comparación en JSON, para un proceso automático
compare-help-examples =
    Códigos de salida:
      0  nada ha empeorado; la última línea indica si se retiraron escenarios
      1  un escenario empieza a fallar, es notablemente más lento, o se superaba y quedó sin terminar
      2  no se pudieron comparar las ejecuciones

    Ejemplos:
      idmtest compare 20270104-081500-lab 20270105-093000-lab
      idmtest compare ../referencia reports/20270105-093000-lab --json
compare-choose-others = Elija dos ejecuciones de los mismos escenarios.

## The app

compare-command = Comparar ejecuciones…
compare-with = Comparar con…
compare-title = Comparación de dos ejecuciones
compare-close = Volver a las ejecuciones
compare-return = Volver a la comparación
compare-swap = Intercambiar antes y después
compare-choose = Elegir una ejecución
compare-choose-before = Elegir la ejecución de «antes»
compare-choose-after = Elegir la ejecución de «después»
compare-search = Busque por fecha, perfil o resultado
compare-no-earlier = Elija una ejecución con la que comparar
compare-no-earlier-hint = No hay ninguna ejecución anterior con este perfil.
compare-one-run-hint = Para comparar hacen falta dos ejecuciones: ejecute los escenarios antes de un cambio en el laboratorio y otra vez después.
compare-working = Comparando…
compare-failed = No se pudieron comparar estas ejecuciones
compare-changes = Cambios
compare-no-changes = Sin diferencias
compare-no-changes-hint = Todos los escenarios se superaron en ambas ejecuciones y ninguno es notablemente más lento.
compare-show-before = Mostrar en la ejecución de «antes»
compare-show-after = Mostrar en la ejecución de «después»
compare-summary-run = { $side }: { $run }, { $time }
