## init and demo

file-created = se creó { $file }
file-skipped = se omitió { $file } (ya existe)
workspace-ready = espacio de trabajo listo: { $path }
after-init = Ahora describa su laboratorio en config/application-lab.yml y ejecute `idmtest run --profile lab` en esa carpeta.
demo-ready = espacio de trabajo de la demo: { $path }
try-broken-demo = Abra el informe en un navegador. Para ver un hallazgo, pruebe `idmtest demo --broken`.
demo-was-broken = Esos hallazgos son reales: este gestor de identidades olvida deshabilitar una baja y hace administrador a un contratista. El informe tiene las pruebas.

## validate and run

validation-totals = { $count } { $count ->
        [one] escenario
       *[other] escenarios
    }: { $valid } { $valid ->
        [one] válido
       *[other] válidos
    }, { $invalid } { $invalid ->
        [one] no válido
       *[other] no válidos
    }
run-totals = { $count } { $count ->
        [one] escenario
       *[other] escenarios
    }: { $passed } { $passed ->
        [one] superado
       *[other] superados
    }, { $failed } { $failed ->
        [one] fallido
       *[other] fallidos
    }
stopped-totals = { $totals }, { $stopped } { $stopped ->
        [one] detenido
       *[other] detenidos
    }; { $not_run } sin ejecutar
report-at = informe: { $path }
expected-label = esperado
found-label = encontrado
no-value = sin valor
waiting-for-step = paso { $number }, en espera ({ $elapsed } de { $timeout }): { $seen }
cannot-start-run = no se pudo iniciar la ejecución: { $cause }
stopping-run = Se detendrá tras la limpieza de este escenario. Pulse Ctrl-C otra vez para abandonar la limpieza.
abandoning-cleanup = Abandonando la limpieza.
cleanup-left = sin limpiar: { $entry } { $params }
cleanup-incomplete = parte de la limpieza falló, por lo que pueden quedar datos de prueba en el laboratorio

## commands

no-commands = el perfil { $profile } no define ningún comando
approval-given = aprobado
approval-missing = sin aprobar
approval-outdated = modificado desde su aprobación
ask-approval = ¿Permitir que los escenarios ejecuten `{ $name }` en este equipo? [s/N]
already-approved = { $name } ya está aprobado
now-approved = se aprobó { $name }
left-unapproved = { $name } no está aprobado
now-revoked = se retiró la aprobación de { $name }
nothing-to-revoke = no hay ninguna aprobación que retirar
