protection-wanted = `none`, `confirm` o `read-only`
protection-is-read-only = { $setting } es `read-only`
protection-not-confirmed = { $setting } es `confirm`, y nadie lo ha autorizado
protection-refused-scenario = no se ejecutó: su `{ $step }` podría escribir, pero { $reason }
protection-refused-step = no se envió: podría escribir, pero { $reason }
protection-refused-cleanup = la limpieza escribiría, pero { $reason }
protection-unconfirmed = no se ejecutó nada: el perfil { $profile } está protegido, y nadie ha autorizado las escrituras
protection-how-to-confirm = Inicie usted la ejecución y autorícelas, o añada `--yes` en la línea de comandos.
protection-ask = { $profile } está protegido. ¿Continuar? [s/N]
protection-banner-read-only = El perfil { $profile } es de solo lectura. No se ejecuta ningún escenario que pueda escribir.
protection-banner-confirm = El perfil { $profile } está protegido. Cada ejecución muestra sus escrituras y pregunta antes.
protection-title = ¿Escribir en { $profile }?
protection-agree = Ejecutar y escribir
write-in-cleanup = limpieza
write-perhaps = quizá
writes-more =
    { $count ->
        [one] y 1 escenario más
       *[other] y { $count } escenarios más
    }
writes-totals =
    { $count ->
        [one] 1 paso podría escribir, en { $writing } de { $all } escenarios
       *[other] { $count } pasos podrían escribir, en { $writing } de { $all } escenarios
    }
dry-run-over = No se contactó con nada. Una ejecución con `--seed { $seed }` genera las mismas personas.
dry-run-read-only = { $profile } es de solo lectura, así que los escenarios que podrían escribir no se ejecutarían
protection-misplaced = { $setting } no protege nada ahí; escriba esa opción directamente dentro de `idm.test`, junto a `ldap`
protection-misspelt = { $setting } no protege nada; ¿quiso decir `protection`?
protection-without-value = { $setting } aparece, pero no como `none`, `confirm` o `read-only`
