### Passwords, logins and what directories say when they refuse one.

ldap-wanted-type = active-directory, edirectory o generic

## A limit on a wait's tries

malformed-attempts = `{ $text }` no es un número de intentos
attempts-outline = escriba un número entero a partir de 1
wait-few-attempts = { $problem }. Este paso solo lo intenta { $attempts } veces, salvo que `wait.attempts` permita más

## Why a directory refused

ldap-why-grace = la contraseña ha caducado, y este inicio de sesión gastó uno de los pocos de gracia que tiene
ldap-why-wrong-password = el nombre o la contraseña son incorrectos
ldap-why-no-account = la cuenta no existe
ldap-why-disabled = la cuenta está deshabilitada
ldap-why-disabled-or-expired = la cuenta está deshabilitada o ha caducado
ldap-why-locked = la cuenta está bloqueada
ldap-why-password-expired = la contraseña ha caducado
ldap-why-account-expired = la cuenta ha caducado
ldap-why-must-change = primero hay que cambiar la contraseña
ldap-why-hours = la cuenta no puede iniciar sesión a esta hora
ldap-why-computer = la cuenta no puede iniciar sesión desde este equipo
ldap-why-unwilling = el servidor se niega, como cuando una contraseña no llega de `ldap.password` por una conexión cifrada
ldap-why-old-password = la contraseña anterior no es la actual
ldap-why-needs-login = hace falta iniciar sesión
ldap-why-name-taken = otra cuenta ya tiene ese { $attribute }
ldap-why-not-a-member = un miembro que se quiere quitar no está en el grupo
ldap-why-already-a-member = un miembro que se quiere añadir ya está en el grupo
ldap-why-system-attribute = solo el directorio puede escribir ese atributo; para `memberOf`, cambie el `member` del grupo
ldap-why-dangling-dn = un valor nombra una entrada que no existe
ldap-why-windows-policy = falta la contraseña o incumple la política de contraseñas: es demasiado corta o simple, contiene el nombre del usuario, ya se usó o se cambió hace muy poco
ldap-why-policy = la contraseña incumple la política de contraseñas
ldap-why-password-used = la contraseña ya se usó antes
ldap-why-password-short = la contraseña es demasiado corta
ldap-why-may-not-change = el usuario no puede cambiar su propia contraseña
ldap-how-to-encrypt = use ldaps:// en { $url }, o StartTLS con { $setting } en true
ldap-bare-user = { $problem }. Escriba el usuario como DN completo o, en Active Directory, como { $user }@example.com
ldap-profile-grace = el inicio de sesión en { $store } está a punto de dejar de funcionar: { $cause }; cambie la contraseña, y después { $setting }. No se vuelve a iniciar sesión, para que la cuenta no quede sin acceso

## Logins

ldap-empty-password = `{ $name }` está vacío, y un directorio puede tomar una contraseña vacía por un inicio de sesión anónimo; indique la contraseña
ldap-login-dn-and-user = indique `dn` o `user`, no ambos
ldap-login-dn-or-user = indique quién inicia sesión, con `dn` o `user`
ldap-login-idle-absolute = `absolute` acompaña a `dn`; `user` siempre se envía tal como está escrito
ldap-login-unknown-outcome = `{ $text }` no es un resultado de un inicio de sesión; { $advice }
ldap-logged-in = { $name } inició sesión
ldap-login-refused-as-expected = se rechazó a { $name }, como se esperaba: { $cause }
ldap-login-refused-unexplained = se rechazó a { $name }, como se esperaba. Este directorio no dice por qué, así que una cuenta bloqueada o deshabilitada daría el mismo resultado
ldap-login-differs = { $name } debería { $expected ->
        [invalid-credentials] recibir un rechazo por contraseña incorrecta
        [disabled] recibir un rechazo por cuenta deshabilitada
        [locked] recibir un rechazo por cuenta bloqueada
        [expired] recibir un rechazo por caducidad
        [must-change] tener que cambiar la contraseña
       *[success] poder iniciar sesión
    }, pero { $found }
ldap-login-accepted = inició sesión
ldap-login-old-password = inició sesión. Si es la contraseña anterior, Active Directory la acepta durante una hora tras el cambio (OldPasswordAllowedPeriod); compruebe en su lugar que la nueva funciona
ldap-login-refused = la respuesta fue que { $cause }
ldap-login-wrong = hubo un rechazo: { $cause }
ldap-login-wrong-hides = la respuesta fue que { $cause }. Un directorio solo revela el estado de la cuenta con la contraseña correcta
ldap-login-untold = se rechazó a { $name }, pero este directorio no dice si eso significa `{ $expected }`: { $cause }; compruebe en su lugar los atributos de la cuenta con `ldap.verify`
ldap-login-no-entry = { $name } no existe, o la cuenta del perfil no puede verla, así que su rechazo no demuestra nada
ldap-login-no-user = ninguna cuenta del dominio inicia sesión como { $name }, así que su rechazo no demuestra nada; escríbalo como nombre@example.com o EXAMPLE\nombre, o indique `dn`
ldap-login-unchecked-name = la cuenta del perfil no puede comprobar que { $name } existe, y un nombre mal escrito se rechazaría igual
ldap-login-held = no se intentó iniciar sesión como { $name }, porque lleva { $wrong } { $wrong ->
        [one] contraseña incorrecta
       *[other] contraseñas incorrectas
    } y { $risk }; desbloquee la cuenta o espere a que su contador se reinicie, o añada `mayLock: true` si la contraseña es correcta o el bloqueo es intencionado
ldap-locks-at = con { $threshold } se bloquea
ldap-may-lock-at = con { $threshold } podría bloquearse

## Passwords

ldap-password-set = se estableció la contraseña de { $dn }
ldap-password-changed = { $dn } cambió su propia contraseña
ldap-password-refused = no se cambió la contraseña de { $dn }: { $cause }
ldap-old-password-wrong = se rechazó el inicio de sesión con `oldPassword`, porque { $cause }
ldap-password-idle-may-lock = `mayLock` acompaña a `oldPassword`; sin él, el usuario no inicia sesión
ldap-password-unencrypted = la contraseña no se envió, porque Active Directory solo la acepta por una conexión cifrada y la conexión con { $store } no lo está; { $advice }
ldap-plain-unicode-pwd = no se envió nada, porque Active Directory no acepta texto sin codificar en `unicodePwd`; establezca la contraseña con `ldap.password`, y habilite después la cuenta si es nueva
ldap-user-password-in-windows = Active Directory puede guardar `userPassword` como texto legible y dejar el inicio de sesión como estaba; establezca la contraseña con `ldap.password`
