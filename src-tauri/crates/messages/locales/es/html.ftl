## The head

html-logo = Logotipo
html-dark = Tema oscuro
html-of = de { $count }
html-passed = superados
html-parts = Partes del informe
html-arrivals = Tiempos de llegada

## Finding a scenario

html-search = Buscar
html-search-hint = Buscar nombres, mensajes y valores
html-any-requirement = Cualquier requisito
html-all = Todos
html-loading = Cargando…
html-range = Mostrando { $first }–{ $last } de { $count }
html-previous = Página anterior
html-next = Página siguiente
html-hit = resultado de búsqueda
html-nothing = Ningún escenario coincide
html-nothing-help = Pruebe con menos palabras, o con otro resultado o requisito.
html-clear = Mostrar todos los escenarios
html-timeline-key = Cada marca es un intento; ◆ indica un cambio
html-link = Enlace a este escenario

## Large runs

html-packed = Aquí solo se muestran los pasos de los primeros { $count } escenarios. Para los demás, abra este archivo en un navegador web o use el PDF detallado.
html-slowest = Aquí figuran los { $count } más lentos; los demás tiempos aparecen en cada paso.
