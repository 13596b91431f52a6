journal-leftovers =
    { $count ->
        [one] un escenario de una ejecución anterior no terminó su limpieza; consulte `idmtest cleanup --profile { $profile }`
       *[other] { $count } escenarios de ejecuciones anteriores no terminaron su limpieza; consulte `idmtest cleanup --profile { $profile }`
    }
journal-try-later = para terminar la limpieza, ejecute `idmtest cleanup --profile { $profile }`
journal-nothing-owed = Ninguna ejecución anterior de { $profile } tiene limpieza pendiente.
journal-nothing-to-write = no queda nada que deshacer
journal-ask = ¿Hacer esto en { $profile }? [s/N]
journal-ask-forget = ¿Olvidar esta limpieza sin hacerla? [s/N]
journal-left-alone = No se cambió nada. `--yes` continúa sin preguntar.
journal-forgotten = Olvidada. No se tocó el laboratorio.
journal-all-done = La limpieza está hecha.
journal-still-owed = Queda limpieza pendiente. Inténtelo de nuevo, o hágala a mano y añada después `--forget`.
journal-other-system = el perfil apunta ahora a otro sistema: la ejecución usó { $then }, y ahora es { $now }
journal-point-back = No se hizo nada. Restaure el perfil, o limpie a mano y olvide después esta limpieza.
journal-not-ours = { $name } parece anterior a la petición que lo habría creado, así que no se toca
journal-secret-by-hand = esto necesita un secreto que solo tenía la ejecución, así que hágalo a mano
journal-function-by-hand = solo el programa sabe qué hace su función de limpieza de la línea { $line }, así que hágalo a mano
journal-answer-by-hand = `{ $step }` se envió y no obtuvo respuesta, y la limpieza la necesita (`{ $name }`); busque a mano lo que pudo crear
leftovers-banner =
    { $count ->
        [one] Un escenario de una ejecución anterior no terminó su limpieza. Sus datos de prueba pueden seguir en el laboratorio.
       *[other] { $count } escenarios de ejecuciones anteriores no terminaron su limpieza. Sus datos de prueba pueden seguir en el laboratorio.
    }
leftovers-review = Revisar…
leftovers-title = Limpieza pendiente en { $profile }
leftovers-clean = Limpiar ahora
leftovers-cleaning = Limpiando lo que dejaron ejecuciones anteriores…
leftovers-forget = Olvidar
leftovers-forget-title = ¿Olvidar esta limpieza?
leftovers-forget-help = Lo que haya en el laboratorio se queda allí, y esta lista no se puede recuperar.
leftovers-unfinished = No se limpió todo
journal-turned-away = { $answer }, así que es probable que esa limpieza no esté hecha
journal-done-with-refusals = No queda nada por intentar. Arriba se indica lo que no se tocó o no se cumplió.
