### Directory values with a form of their own, drivers, moves and LDIF.

## Parameters

value-not-base64 = `{ $name }` no es Base64; copie el valor entero, con los = del final
value-password-unreadable = `unicodePwd` no se puede comprobar, porque Active Directory nunca lo muestra; use `ldap.login`
value-needs-key = `{ $name }` necesita `{ $key }`
value-no-such-choice = `{ $name }` no puede ser "{ $text }"; { $advice }
value-has-no-flags = `{ $name }` no tiene indicadores con nombre; solo los tienen `userAccountControl` y `groupType`
value-unknown-flag = `{ $name }` no tiene el indicador `{ $flag }`; { $advice }
value-computed-flag = `{ $name }` no se puede escribir, porque lo calcula el directorio; escriba `lockoutTime: 0` para desbloquear una cuenta, o `pwdLastSet: 0` para que caduque su contraseña
value-flags-alone = `flags` no se puede combinar con `add` ni con `remove`
value-not-an-instant = "{ $text }" no es una fecha; escriba now, now+30d, never, 2027-03-31, o una hora con su zona, como 2027-03-31T17:00:00Z
value-not-a-margin = "{ $text }" no es una duración; escriba una como 30s, 5m, 2h o 1d
value-needs-within = `{ $name }` necesita `within`, que indica el margen admitido, como `within: 5m`
value-absent-needs-dn = indique el DN completo de { $name }, para que un nombre mal escrito no pase por ausente
value-absent-has-no-key = una asociación ausente no tiene `key`; quite esa clave
value-not-a-dn = { $name } contiene DN, así que nunca podría contener "{ $text }"; escriba el nombre completo entre comillas, como "cn=ana,ou=users", con \ antes de una coma dentro de un valor
value-use-flags = { $name } es un número; para comprobar uno de sus bits, escriba `flags`, como en `flags: {"{"} disabled: false {"}"}`
value-names-nothing = { $dn } no existe, así que demuestra poco que { $name } no lo nombre; compruebe cómo está escrito, y que un DN dentro de […] va entre comillas
value-other-case = { $name } tiene el valor excluido con otras mayúsculas; añada `ignoreCase: true` si eso cuenta

## What was expected and found

value-advised = { $problem }; { $advice }
value-check-present = algún valor
value-check-absent = ningún valor
value-missing = { $name } debería tener un valor, pero no tiene ninguno
value-unwanted = { $name } no debería tener valor, pero { $actual }
value-false-or-absent = para aceptar también que no haya valor, como ocurre en eDirectory con loginDisabled en una cuenta habilitada, escriba `{"{"} excludes: true {"}"}`
value-flag-off = no { $flag }
value-no-computed-flags = el directorio no devolvió { $name }, que es donde están `locked` y `expired`
value-never = nunca
value-near = { $near }, con un margen de { $within }
value-time = { $stored }: { $time }
value-not-a-time = { $stored }: no es una fecha
value-association = { $state } para { $driver }
value-granted = { $name } concedido
value-revoked = { $name } revocado
value-not-granted = { $name } no concedido
value-with-detail = { $value } ({ $detail })
value-not-a-path = un valor no tiene la forma que le da NetIQ; compruebe el nombre del atributo
value-ambiguous = { $name } es el nombre tanto de { $one } como de { $other }; indique el DN que corresponda

## Changing values

value-names-no-entry = no se modificó { $dn }, porque un DN entre los valores no nombra ninguna entrada; un DN que se escribe como valor debe ser completo, con el DN base
value-flags-unread = { $dn } no tiene un { $name } que se pueda leer como indicadores, así que no se modificó nada
value-flags-raced = alguien más cambió los indicadores de { $dn } en el mismo momento, así que no se modificó nada; espere antes ese cambio con `ldap.verify`
value-flags-unchanged = { $names } de { $dn } ya tenía esos indicadores

## Drivers

driver-state = { $state ->
        [stopped] detenido
        [starting] iniciándose
        [running] en ejecución
        [stopping] deteniéndose
       *[other] en el estado { $state }
    }
driver-as-expected = el controlador { $dn } está { $found }
driver-differs = el controlador { $dn } debería estar { $expected }, pero está { $found }
driver-disabled = su opción de inicio está deshabilitada, así que ni siquiera guarda los eventos en cola
driver-no-state = { $dn } no tiene DirXML-State en { $store }. Solo el servidor que ejecuta un controlador conoce su estado: compruebe que es el DN de un controlador, que esta cuenta puede leerlo y que { $setting } indica ese servidor
driver-unknown = { $store } no contiene { $dn } o lo oculta a esta cuenta; compruebe ese DN

## Moves

move-to-or-into = indique `to`, el nombre nuevo de la entrada, o `into`, su contenedor nuevo
move-to-is-container = `to` es el nombre nuevo completo de la entrada, y { $to } nombra un contenedor; los contenedores van en `into`
move-done = se trasladó { $dn } a { $to }
move-taken = no se puede trasladar { $dn }, porque { $to } ya existe
move-no-container = no se puede trasladar { $dn }, porque { $container } no existe

## LDIF

ldif-outside = { $file } no es una ruta dentro del espacio de trabajo; ponga el archivo allí y escriba su ruta desde la carpeta del espacio de trabajo
ldif-missing = el espacio de trabajo no tiene el archivo { $file }; la ruta empieza en la carpeta del espacio de trabajo
ldif-no-records = { $file } no tiene registros
ldif-at-line = { $file }, línea { $line }: { $problem }
ldif-too-many = hay demasiados registros; el límite es { $limit }
ldif-partial-export = la búsqueda que generó este archivo no terminó bien, así que pueden faltar entradas; expórtelas de nuevo
ldif-bad-line = esta línea no tiene la forma `nombre: valor`; una línea que continúa la anterior empieza con un espacio
ldif-stray-space = esta línea empieza con un espacio, que continúa una línea, pero no hay ninguna encima
ldif-reads-a-file = `{ $name }:<` leería otro archivo; escriba el valor en Base64 después de `{ $name }::`
ldif-reference = `{ $name }` contiene ${"{"}…{"}"}, pero en un archivo LDIF no se inserta nada; use `ldap.create`, o Base64 si quiere esos mismos signos
ldif-needs-dn = un registro debe empezar con `dn:`
ldif-not-a-dn = esto no es un DN; escriba partes como cn=ana,ou=users, y ponga \ antes de una coma dentro de un valor
ldif-needs-gap = un registro nuevo necesita una línea vacía delante
ldif-control = no se admiten controles; para eliminar un subárbol, use `ldap.delete`
ldif-unknown-change = `changetype` debe ser add, modify, delete o modrdn
ldif-after-delete = después de `changetype: delete` no puede ir nada
ldif-empty-record = este registro no tiene atributos
ldif-needs-changetype = esta línea no cabe en una entrada nueva; para modificar una entrada, ponga `changetype: modify` justo después de su `dn:`
ldif-unknown-operation = un cambio debe empezar con `add:`, `replace:` o `delete:` y el nombre de un atributo
ldif-nothing-to-add = `add: { $name }` necesita al menos un valor debajo
ldif-needs-dash = aquí solo pueden ir valores de `{ $name }`; termine cada cambio con una línea que solo tenga -
ldif-bad-rename = un cambio de nombre necesita `newrdn:` con una sola parte, como cn=ana, luego `deleteoldrdn:` con 0 o 1, y quizá `newsuperior:`
ldif-halted = { $problem } (se aplicaron { $done } de { $total } registros)
ldif-applied = { $count ->
        [one] se aplicó 1 registro
       *[other] se aplicaron { $count } registros
    } de { $file }, { $added ->
        [0] sin entradas nuevas
        [one] con 1 entrada nueva
       *[other] con { $added } entradas nuevas
    }
