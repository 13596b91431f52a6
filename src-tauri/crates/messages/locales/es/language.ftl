## The choice. Each language is named in itself, for whoever cannot read the other.

language-english = English
language-spanish = Español
language-title = Idioma
language-choose-english = Idioma: English
language-choose-spanish = Idioma: Español
locale-flag-or-variable = --locale (o IDM_TEST_LOCALE)

## Words that a run stores in English

endpoint-database = Base de datos { $name }
endpoint-roles = Servicio de roles
endpoint-resources = Servicio de recursos
check-contains = contiene { $values }
check-excludes = no contiene { $values }
check-count = cantidad: { $count }
check-matches = coincide con { $pattern }
check-no-such-column = (no existe esa columna; hay { $columns })
check-false-because = false ({ $notes })
list-and-rest = { $items } { $rest }
cut-characters = … [truncado, { $count } { $count ->
        [one] carácter
       *[other] caracteres
    } más]
cut-values = … { $count } { $count ->
        [one] valor
       *[other] valores
    } más
evidence-operation = { $operation ->
        [create] creación
        [update] modificación
        [delete] eliminación
        [move] traslado
        [import] importación
        [login] inicio de sesión
        [read] lectura
        [write] escritura
        [exists] comprobación de existencia
       *[other] { $operation }
    }

## Keys, as keyboards name them

key-shift = Mayús
key-enter = Intro
key-delete = Supr
key-page-down = AvPág
key-page-up = RePág

## The editor's list of completions

completions-title = Sugerencias

## The menus of macOS

menu-minimize = Minimizar
menu-zoom = Zoom
menu-full-screen = Pantalla completa
menu-services = Servicios
menu-hide = Ocultar idmtest
menu-hide-others = Ocultar otros
menu-show-all = Mostrar todo

## New files

new-profile-comment = El perfil "{ $name }": dónde están los sistemas.
