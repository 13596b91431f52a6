### SCIM.

## Parameters

reference-takes-scim-filter = filtro SCIM
scim-bad-resource = `resource` debe ser el nombre de un solo punto de acceso, como Users o Groups
scim-bad-filter = esto no es un filtro SCIM como userName eq "ana": { $problem }
scim-bad-path = `{ $name }` no nombra un atributo: { $problem }
scim-filter-too-long = tiene más de { $most } bytes
scim-filter-too-deep = sus paréntesis tienen más de { $most } niveles
scim-wants-at-end = termina donde necesita { $wanted }
scim-wants-before = necesita { $wanted } antes de `{ $text }`
scim-wants-and-or = `and` u `or`
scim-wants-attribute = el nombre de un atributo
scim-wants-operator = un operador (eq, ne, co, sw, ew, gt, ge, lt, le o pr)
scim-wants-value = un valor (texto entre comillas dobles, un número, true, false o null)
scim-blank-value = `filter` tiene un valor en blanco, que podría encontrar todos los recursos
scim-bad-max = `max` debe estar entre 1 y { $most }
scim-entry-of-none = `entry` no tiene nada que comprobar si `count` es 0; quite uno de los dos
scim-map-in-list = `{ $name }` debe ser un valor, no un mapa; nombre la parte que le interesa, como en emails.value

## The service. A problem follows its name.

scim-error = respondió a { $request } con { $answer }; { $advice }
scim-advice-forbidden = pida a su administrador que dé el permiso a este acceso
scim-advice-not-found = compruebe `resource`, y que `base-url` termina justo antes de /Users
scim-advice-unsupported = puede que no ofrezca esta operación
scim-advice-not-working = está ocupado o no funciona
scim-advice-conflict = el recurso está en uso o no se puede modificar
scim-advice-too-many = restrinja el filtro
scim-advice-sensitive = no permite buscar ese atributo en una URL, así que filtre por otro
scim-advice-filter = compruebe los nombres del filtro, y que el servicio puede buscar por ellos
scim-advice-not-scim = eso no es una respuesta SCIM, así que compruebe `base-url` y el acceso
scim-incomplete = contó { $total } recursos pero entregó { $given }, así que su respuesta está incompleta
scim-keeps-changing = dio una lista que cambiaba mientras se leía; restrinja el filtro
scim-filter-ignored = entregó { $name }, que no cumple { $filter }, así que ignora ese filtro; busque por un atributo que admita, normalmente userName o externalId
scim-filter-unconfirmed = no muestra { $name } en lo que encontró, así que no se sabe si filtró por ese atributo

## Names that prove nothing

scim-unchecked = { $target } no publica /Schemas, así que no se pudo comprobar cómo se escribe { $names }
scim-unknown-attribute = el esquema del servicio no tiene el atributo `{ $name }`; { $advice }
scim-see-schemas = su /Schemas enumera los que tiene
scim-withheld = el servicio no muestra `{ $name }`, así que no se puede comprobar
scim-needs-urn = `{ $name }` pertenece a una extensión, así que un filtro necesita su nombre completo, { $full }
scim-needs-boolean = `{ $name }` es true o false, así que escriba el valor sin comillas
scim-has-parts = `{ $name }` tiene partes; nombre la que le interesa, como en name.givenName

## Checking

scim-search = { $resource } de { $target } con { $filter }
scim-too-many = { $search }: se encontraron { $found }, y un paso lee como máximo { $most }; restrinja el filtro
scim-as-expected = { $search }: { $count ->
        [0] no se encontró ninguno
        [one] se encontró 1
       *[other] se encontraron { $count }
    }, como se esperaba
scim-none-found = no se encontró ninguno
scim-miscounted = el número debía ser { $expected } pero { $found ->
        [0] no se encontró ninguno
       *[other] es { $found } ({ $names })
    }
scim-check-some = al menos 1
scim-check-present = algún valor
scim-check-absent = ningún valor
scim-mismatch = { $name } de { $owner } debería { $wanted } pero { $actual }{ $others ->
        [0] {""}
       *[other] {" "}(y difieren { $others } más)
    }
scim-is = es "{ $found }"
scim-has-no-value = no tiene valor
scim-should-be = ser "{ $values }"
scim-should-contain = incluir "{ $values }"
scim-should-exclude = no incluir "{ $values }"
scim-should-count = { $count ->
        [0] no tener valor
        [one] tener 1 valor
       *[other] tener { $count } valores
    }
scim-should-be-present = tener un valor
scim-should-match = coincidir con "{ $pattern }"

## Deleting

scim-nothing-deleted = no se eliminó nada: { $problem }
scim-over-max = se encontraron { $found } ({ $names }), y `max` es { $max }; restrinja el filtro, o aumente `max` si deben eliminarse todos
scim-fit-unshown = { $owner } no muestra { $name }, así que podría no ser el buscado; filtre por un atributo que el servicio muestre
scim-no-id = { $name } no tiene un id con el que eliminarlo
scim-after-conflict = el POST de este escenario a { $path } se rechazó por duplicado (409), así que lo que encuentra el filtro podría ser de una persona real
scim-partly-deleted = { $problem } (se habían eliminado { $done } de { $total })
scim-not-read-back = se envió la eliminación, pero no se pudo confirmar: { $problem }
scim-still-there = { $name } sigue ahí tras la eliminación; puede que el servicio solo lo desactive
scim-check-deleted = eliminado
scim-check-still-there = sigue ahí
scim-deleted = { $search }: { $count ->
        [0] no había nada que eliminar
        [one] se eliminó { $names }
       *[other] se eliminaron { $names }
    }
