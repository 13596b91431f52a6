## Reaching a directory or a database.
## $store starts with «el» or «la»: it never follows «a» or «de», and nothing agrees with it.

store-unreachable = no se puede conectar con { $store }: { $cause }; compruebe que está en marcha, la red o la VPN, y { $setting }
store-port-closed = nada acepta conexiones en ese puerto
store-hung-up = cerró la conexión antes de terminar el inicio de sesión, como hace un puerto que espera otro protocolo u otro cifrado
store-tls-failed = no se pudo establecer una conexión segura con { $store } ({ $cause }); este equipo debe confiar en la autoridad que emitió su certificado, y { $setting } debe indicar su puerto seguro y el host que figura en ese certificado
store-seconds = { $seconds } s
store-late = { $store } no respondió en { $time }, el límite fijado en { $setting }
store-silent = { $problem }; compruebe que está en marcha, la red o la VPN, y { $setting }
store-lost = { $store } cerró la conexión antes de responder; compruebe que está en marcha y revise { $setting }
store-garbled = { $store } envió una respuesta ilegible, por ejemplo texto que no es UTF-8; compruebe { $setting }
store-change-unknown = { $problem }. El cambio se envió una vez, y no se sabe si llegó a aplicarse
store-busy = { $store } no puede atender solicitudes ahora: { $cause }
store-refused-login = { $store } rechazó el inicio de sesión: { $cause }; compruebe { $user } y { $password }. No se vuelve a intentar, para no bloquear la cuenta
store-denied = { $store } no permite esa operación a esta cuenta: { $cause }; concédale los permisos o cambie { $user }

## Settings

ldap-kind = el directorio
ldap-title = el directorio `{ $name }` en { $address }
ldap-wanted-url = una sola dirección, como ldap://host:389 o ldaps://host:636, sin credenciales ni DN
ldap-wanted-dn = un DN como dc=example,dc=com
ldap-half-login = { $problem }; indique `user-dn` y `password`, o ninguno de los dos para un acceso anónimo
ldap-sample-url = { $problem }, o escriba ldap://127.0.0.1:389 si el directorio está realmente en este equipo
ldap-no-default = el perfil tiene varios directorios ({ $names }) y ninguno es el predeterminado; añada `directory` al paso o defina { $setting }

## Parameters

ldap-invalid-dn = "{ $dn }" no es un DN; escriba partes como cn=ana,ou=users, cada una con su valor, y ponga \ antes de una coma o un signo más dentro de un valor
ldap-invalid-attribute = `{ $name }` no puede ser el nombre de un atributo; use letras, dígitos y guiones
ldap-kind-values = un valor o una lista de valores
ldap-value-in-both = el valor de `{ $name }` también está en `{ $other }`; déjelo solo en uno de los dos
ldap-expect-and-exists = indique `expect` o `exists`, no ambos; `expect` ya exige que la entrada exista
ldap-expect-or-exists = indique qué hay que comprobar, con `expect` o `exists`
ldap-indented-too-far = `{ $name }` va junto a `expect`, no dentro; reduzca su sangría
ldap-password-expected = `userPassword` no se puede comprobar, porque los directorios lo ocultan o guardan solo su hash
ldap-nothing-expected = `{ $name }` no espera nada; indique un valor, o `{"{"} count: 0 {"}"}` si el atributo no debe existir
ldap-idle-ignore-case = `ignoreCase` debe acompañar a `equals`, `contains` o `excludes`; con `matches`, empiece el patrón por (?i)

## The server's answers

ldap-result = { $meaning } (resultado LDAP { $code })
ldap-result-explained = { $meaning } (resultado LDAP { $code }: { $text })
ldap-meaning = { $code ->
        [3] se agotó el límite de tiempo del servidor
        [4] la respuesta supera el límite de tamaño del servidor
        [8] exige un inicio de sesión o una conexión cifrada
        [11] la solicitud supera un límite del servidor
        [13] exige una conexión cifrada
        [16] un valor que se quiere quitar no existe
        [17] el directorio no conoce uno de los atributos
        [19] un valor incumple una regla del directorio
        [20] un valor que se quiere añadir ya existe
        [21] un valor no tiene el formato que exige su atributo
        [32] la entrada no existe
        [34] el directorio no acepta el DN
        [48] exige otro tipo de autenticación
        [49] el nombre o la contraseña no son correctos, o la cuenta no puede iniciar sesión
        [50] acceso denegado
        [51] el servidor está ocupado
        [52] el servidor no está disponible
        [53] el servidor se niega a hacerlo
        [64] el nombre de la entrada no concuerda con sus atributos
        [65] los atributos no se ajustan a las clases de objeto de la entrada
        [66] tiene entradas subordinadas
        [67] no se puede cambiar el valor que da nombre a la entrada
        [68] la entrada ya existe
        [69] no se puede cambiar la clase de objeto de la entrada
       *[other] el servidor rechazó la solicitud
    }
ldap-needs-encryption = { $store } rechaza las conexiones sin cifrar: { $cause }; { $advice }
ldap-referral = { $store } no contiene esta entrada y remite a { $elsewhere }; compruebe `dn` y { $setting }, o use el servidor que la contiene
ldap-unread = { $store } no dio una respuesta completa: { $cause }
ldap-hidden = { $dn } existe, pero no se puede leer
ldap-partial = { $store } devolvió solo parte de los valores de { $name } en { $dn }
ldap-no-base = { $store } no contiene { $base } o lo oculta a esta cuenta; compruebe { $setting }
ldap-outside-tree = el directorio no conoce ninguna parte de { $dn }, y { $problem }
ldap-not-ours = no se tocó { $dn }, porque ya existía antes de que este escenario intentara crear una entrada con ese nombre
ldap-no-container = no se puede crear { $dn } porque su contenedor no existe; cambie lo que sigue a la primera coma por un contenedor que exista en el directorio

## Results

ldap-base-entry = la entrada base
ldap-created = se creó { $dn }
ldap-updated = se modificó { $dn }: { $names }
ldap-deleted = se eliminó { $dn }
ldap-present = { $dn } existe
ldap-still-present = { $dn } todavía existe
ldap-absent = { $dn } no existe
ldap-absent-with-container = { $dn } no existe, y su contenedor tampoco
ldap-as-expected = { $dn } tiene lo esperado en { $names }
ldap-is = es "{ $found }"
ldap-has-no-value = no tiene valor
ldap-differs = { $name } debería ser "{ $expected }", pero { $actual }
ldap-lacks = { $name } debería tener el valor "{ $missing }", pero { $actual }
ldap-holds = { $name } no debería tener el valor "{ $held }", pero lo tiene
ldap-unmatched = { $name } debería coincidir con "{ $pattern }", pero { $actual }
ldap-miscounted = { $name } { $expected ->
        [0] no debería tener ningún valor
        [one] debería tener 1 valor
       *[other] debería tener { $expected } valores
    }, pero tiene { $found }
