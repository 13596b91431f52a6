### Searching a directory, and deleting what is found.

ldap-absolute-is-full = `absolute: true` necesita el nombre completo, hasta la raíz del árbol
ldap-keeps-base = { $dn } no se tocó: ningún paso elimina ni traslada la entrada base ni la raíz de un árbol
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

## Filters

filter-invalid = "{ $filter }" no es un filtro LDAP; escriba cláusulas como (cn=ana), únalas como (&(cn=ana)(sn=Roe)) y, dentro de un valor, escriba ( como \28, ) como \29 y \ como \5c
filter-too-deep = el filtro tiene más de { $levels } niveles de paréntesis
filter-blank-value = el filtro no da ningún valor a `{ $name }`; para las entradas que no lo tienen, escriba (!({ $name }=*))
filter-part-of-dn = `{ $name }` contiene DN, que un directorio no puede buscar con *; indique el DN entero
filter-unknown-rule = Active Directory no tiene esa regla de comparación; la de los bits es 1.2.840.113556.1.4.803, y la de los grupos anidados 1.2.840.113556.1.4.1941
filter-constructed = Active Directory calcula `{ $name }` al leerlo, y no puede buscar por él; compruébelo en `entry`
filter-wrong-form = `{ $name }` no se puede comparar con ese valor; sus valores son como { $example }
filter-undefined = { $store } no puede evaluar { $clause }, por lo que no encuentra nada; compruebe la forma del valor (como TRUE o 20260131120000Z) y que el atributo admita ese tipo de búsqueda
filter-maybe-hidden = el directorio no quiso probar `{ $name }` en { $base }, así que quizá esta cuenta no pueda buscar por ese atributo; pruebe el filtro una vez con una entrada que exista

## The schema

schema-no-attribute = { $store } no tiene el atributo `{ $name }` en su esquema
schema-no-class = { $store } no tiene la clase de objeto `{ $name }` en su esquema
schema-no-option = `{ $option }` no es una opción que pueda tener `{ $name }`; las opciones son `binary` e idiomas como `lang-es`
schema-check-spelling = compruebe cómo está escrito y que este sea el directorio correcto
schema-advised = { $problem }; { $advice }
schema-unread = { $store } no muestra su esquema a esta cuenta, así que no se comprobó cómo se escribe { $names }; un nombre mal escrito también parecería ausente
ldap-container-missing = el contenedor de { $dn } no existe, así que cualquier nombre en él estaría ausente; compruebe cómo está escrito o añada `absolute: true` si queda fuera del DN base

## Searching

search-needs-key = `{ $name }` necesita `{ $other }` a su lado
search-unknown-scope = `{ $scope }` no es un ámbito; { $advice }
search-entry-of-none = `entry` no puede cumplirse si `count` es 0; deje solo uno de los dos
search-no-base = la búsqueda no puede empezar en { $base }, que no existe; compruebe `base`
search-too-many = la búsqueda encuentra más de { $limit } entradas; restrinja `filter` o `base`
search-too-large = las entradas encontradas ocupan más de { $megabytes } MB; indique en `attributes` los atributos que necesita o quite `as`
search-endless = { $store } envió { $pages } páginas sin terminar su respuesta; restrinja `filter` o `base`
search-not-followed = parte de este árbol está en { $elsewhere }, donde no se buscó
search-found = { $filter } { $count ->
        [0] no encontró ninguna entrada
        [one] encontró 1 entrada, { $dn }
       *[other] encontró { $count } entradas
    }
search-at-least-one = al menos 1
search-miscounted = { $found }, pero debería encontrar { $wanted }
search-holding = { $count } de { $total } como se esperaba
search-differing = { $total ->
        [one] { $dn }
       *[other] { $count } de { $total } entradas distintas de lo esperado, como { $dn }
    }

## Deleting

delete-dn-or-filter = indique qué eliminar con `dn` o con `filter`, solo uno de los dos
delete-idle-max = `max` necesita `filter` o `subtree` a su lado
delete-max-range = `max` debe estar entre 1 y { $limit }
delete-nothing-deleted = no se eliminó nada: { $problem }
delete-too-many = { $filter } encuentra más entradas que `max`, que es { $max }; restrinja el filtro o aumente `max` si deben eliminarse todas
delete-subtree-too-large = { $dn } y las entradas que tiene debajo son más de { $max }; aumente `max` si deben eliminarse todas
delete-too-many-below = hay más de { $max } entradas debajo de las que encuentra { $filter }; elimine cada una por su `dn`, con `subtree` y `max`
delete-partly-elsewhere = parte de { $dn } está en { $elsewhere }
delete-critical = { $dn } es una entrada integrada de Active Directory
delete-own-account = { $dn } no se tocó, porque es o contiene la cuenta de { $setting }
delete-after-clash = este escenario no pudo crear { $dn }, cuyo nombre o cuyos valores pueden estar ocupados, así que lo que encuentra el filtro podría ser de una persona real
delete-halted = { $problem } (entradas ya eliminadas: { $done } de { $total })
delete-already-gone = { $dn } no existe, así que no había nada que eliminar
delete-none-found = { $filter } no encontró nada que eliminar
delete-subtree-deleted = se eliminó { $dn } con { $count ->
        [one] 1 entrada
       *[other] { $count } entradas
    } debajo
delete-found-deleted = { $count ->
        [one] se eliminó { $dn }
       *[other] se eliminaron { $count } entradas
    }, según { $filter }
delete-list-stands-alone = `{ $name }` no puede acompañar a una lista en `dn`
delete-list-deleted = { $count ->
        [0] no había nada que eliminar
        [one] se eliminó 1 entrada
       *[other] se eliminaron { $count } entradas
    }
