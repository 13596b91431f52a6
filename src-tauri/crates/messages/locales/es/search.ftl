### Searching a directory, and deleting what is found.

ldap-absolute-is-full = `absolute: true` necesita el nombre completo, hasta la raíz del árbol
ldap-keeps-base = { $dn } no se tocó: ningún paso elimina la entrada base ni la raíz de un árbol
reference-blank-in-filter = el valor de { $reference } está en blanco, lo que cambiaría lo que encuentra el filtro
reference-list-in-filter = el valor de { $reference } es { $kind }, y un filtro necesita aquí un solo valor
reference-takes-filter = filtro LDAP
report-search = Búsqueda en el directorio
report-search-in = Búsqueda en { $name }
report-search-entries = { $count ->
        [0] No se encontró ninguna entrada.
        [one] Se encontró una entrada.
       *[other] Se encontraron { $count } entradas.
    }
report-search-entries-shown = Se muestran { $shown } de { $count } entradas.
