## Making the file

pdf-cancelled = se canceló la creación del PDF
pdf-failed = no se pudo crear el PDF: { $cause }
pdf-crashed = no se pudo crear el PDF por un fallo de idmtest; el informe HTML muestra los mismos resultados
pdf-no-logo = el PDF no lleva logotipo porque la imagen está dañada, es demasiado compleja o remite a otro archivo; vuelva a guardarla como PNG
pdf-no-font = ninguna fuente de este equipo tiene { $count ->
        [one] el carácter { $characters }, así que el PDF muestra su código; instale una fuente que lo tenga
       *[other] los { $count } caracteres { $characters }, así que el PDF muestra sus códigos; instale una fuente que los tenga
    } y vuelva a exportar

## The first page and the margins

pdf-summary = Resumen de resultados
pdf-detailed = Resultados con toda la evidencia
pdf-passed-of = { $passed ->
        [one] superado
       *[other] superados
    } de { $count }
pdf-run-id = Identificador
pdf-page-of = Página { $page } de { $pages }
pdf-masked = Generado por idmtest. Las contraseñas y demás secretos están ocultos.

## Chapters

pdf-contents = Índice
pdf-requirements = Requisitos
pdf-failures = Fallos
pdf-arrivals = Cuánto tardaron en llegar los cambios
pdf-meanings = Cómo leer este informe
pdf-sign-off = Conformidad
pdf-details = Detalle de cada escenario

## Lists

pdf-number = N.º
pdf-requirement = Requisito
pdf-scenario = Escenario
pdf-outcome = Resultado
pdf-page = Pág.
pdf-step = Paso
pdf-covers = Cubre
pdf-gap = Ningún escenario de esta ejecución lo cubre.
pdf-no-scenarios = No se ejecutó ningún escenario.
pdf-change = Escenario y paso
pdf-attempts = Intentos
pdf-arrived = Llegó en
pdf-arrivals-lead = { $count ->
        [one] Llegó un cambio esperado, en { $slowest } o menos.
       *[other] Llegaron { $count } cambios esperados: la mitad en { $median } o menos, y todos en { $slowest } o menos.
    }
pdf-arrivals-note = Cada tiempo va del inicio de la espera al intento que vio el cambio, por lo que este pudo llegar algo antes.
pdf-arrivals-slowest = Aquí figuran los { $count } más lentos; el informe detallado los incluye todos.
pdf-timeline-key = |  un intento      ●  se observó algo nuevo

## Meanings

pdf-passed-means = Se ejecutaron todos los pasos y los sistemas respondieron como espera el escenario.
pdf-finding-means = Los sistemas respondieron, pero no como espera el escenario. Hay que corregir su comportamiento o el resultado esperado.
pdf-setup-means = No se pudo realizar la prueba: por ejemplo, un sistema no estaba accesible o el escenario tiene un error. No dice nada sobre el comportamiento de los sistemas y debe repetirse.
pdf-stopped-means = La ejecución se detuvo durante el escenario, que por tanto no demuestra nada.
pdf-masked-means = Una contraseña u otro secreto, que se ocultó antes de generar este informe.

## Sign-off

pdf-sign-off-lead = Quienes firman han revisado los resultados que recoge este informe.
pdf-accepted = Conforme
pdf-accepted-with-remarks = Conforme con observaciones
pdf-rejected = No conforme
pdf-remarks = Observaciones
pdf-prepared-by = Elaborado por
pdf-reviewed-by = Por el cliente
pdf-name = Nombre
pdf-role = Cargo
pdf-date = Fecha
pdf-signature = Firma
