## Following the workspace's files

watch-cannot-start = no se detectarán los cambios en los archivos del espacio de trabajo: { $cause }
watch-polling = { $cause }, así que los cambios se detectarán con un segundo o más de retraso
watch-unannounced = esta unidad no envía avisos de cambio
watch-limit-reached = se alcanzó el límite de carpetas que el sistema puede vigilar
watch-refused = el sistema no envía avisos de cambio ({ $cause })
watch-too-many-files = el espacio de trabajo tiene más de { $limit } archivos y carpetas, y no se detectarán los cambios en los restantes; saque lo que las pruebas no necesiten

## Watch

watch-waiting = Vigilando { $count } { $count ->
        [one] escenario
       *[other] escenarios
    }, { $passed } { $passed ->
        [one] superado
       *[other] superados
    }. Guarde un archivo para ejecutar los escenarios afectados; Ctrl-C termina.
watch-rerunning = Ejecutando { $count ->
        [one] el escenario afectado
       *[other] los { $count } escenarios afectados
    }
watch-unaffected = Ese cambio no afecta a ningún escenario vigilado.
watch-held = hubo cambios en archivos vigilados durante cada una de las últimas { $runs } ejecuciones, así que puede que unas estén provocando otras; no se ejecutará nada hasta la próxima edición
watch-login-refused = en la última ejecución se rechazó un inicio de sesión, y repetirlo podría bloquear la cuenta; al guardar no se ejecutará nada hasta que corrija esa conexión o inicie usted una ejecución
watch-ended-refused = la vigilancia ha terminado, y la última ejecución no se pudo iniciar

## Pausing

pause-needs-one-scenario = solo se puede ejecutar hasta un paso con un escenario a la vez
pause-no-such-step = { $scenario } no tiene paso { $number }; guarde el archivo y vuelva a elegir el paso
