## A scenario's `requirements`

requirement-not-an-id = esto no es el identificador de un requisito y se ignora
requirements-outline = escriba una lista de identificadores, como `requirements: [REQ-12, REQ-15]`
requirement-unknown = { $scenario } cita el requisito `{ $id }`, que no está en requirements.csv

## requirements.csv

requirements-unusable = requirements.csv no se puede usar: { $problem }
requirements-not-utf8 = la línea { $line } no es texto UTF-8. En Excel, guárdelo como «CSV UTF-8»
requirements-no-header = ninguna fila da nombre a las columnas. Empiécelo con la fila `id,title`
requirements-no-id = la línea { $line } no tiene identificador
requirements-open-quote = hay unas comillas sin cerrar en la línea { $line }
requirements-stray-cell = la línea { $line } tiene más columnas que la cabecera. Si un título contiene el separador, escríbalo entre comillas
requirements-repeated = `{ $id }` está en la línea { $first } y otra vez en la línea { $line }
requirements-too-many = tiene más de { $most } requisitos

## The matrix

requirement-met = cumplido
requirement-incomplete = prueba incompleta
requirement-gap = sin cobertura
requirement-not-listed = No está en requirements.csv
requirement-scenario-not-run = no ejecutado
requirements-met = { $met } de { $count } { $count ->
        [one] requisito cumplido
       *[other] requisitos cumplidos
    }
requirements-with-findings = { $count } con hallazgos
requirements-with-setup-problems = { $count } con problemas de configuración
requirements-doubtful = este recuento puede estar incompleto, como se indica en Requisitos
requirement-scenario-checks-nothing = no comprueba nada
requirements-open = { $count } con la prueba incompleta
requirements-gaps = { $count } sin cobertura
requirements-gaps-unknown = no se muestran los requisitos sin cobertura porque { $problem }.
requirements-filtered = para esta ejecución solo se eligieron algunos escenarios. Puede haber otros que también cubran estos requisitos.
requirements-of-unread-files = { $count ->
        [one] un escenario no se pudo cargar, y aquí no se cuentan los requisitos que cite.
       *[other] { $count } escenarios no se pudieron cargar, y aquí no se cuentan los requisitos que citen.
    }
