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

## Changing flags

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
