### Trusted certificates, and testing every connection.

## The file of trusted certificates

trust-unreadable = no se pueden leer sus certificados de confianza de { $path }: { $cause }. Restaure el archivo, o cámbiele el nombre y vuelva a confiar en los certificados
trust-system-error = { $cause }
trust-too-large = el archivo supera los { $megabytes } MB
trust-other-password = el archivo está dañado, o su contraseña no es la habitual, `changeit`
trust-not-a-store = el archivo está dañado, o no tiene el formato PKCS#12
trust-holds-keys = { $path } contiene también una clave privada, así que idmtest no lo modifica. Pase la clave a un archivo aparte, o cambie el nombre de este y vuelva a confiar en los certificados
trust-bad-file = el archivo { $path } { $problem }
trust-bad-fingerprint = una huella SHA-256 tiene 64 dígitos de 0 a F, con o sin dos puntos. La huella digital que muestra Windows, de 40, es de otro tipo
trust-not-there = ninguno de sus certificados de confianza tiene esa huella; `idmtest trust list` los muestra
trust-count = { $count ->
        [0] No ha añadido ningún certificado a los de confianza de este equipo.
        [one] Confía en 1 certificado, además de los de confianza de este equipo.
       *[other] Confía en { $count } certificados, además de los de confianza de este equipo.
    }
trust-copied = { $count ->
        [one] También es de confianza 1 autoridad pública que se copió de Java.
       *[other] También son de confianza { $count } autoridades públicas que se copiaron de Java.
    }

## A certificate

trust-subject = Emitido para
trust-issuer = Emitido por
trust-self-signed = Él mismo (autofirmado)
trust-names = Nombres
trust-valid = Validez
trust-dates = del { $from } al { $until }
trust-out-of-date = no válido hoy
trust-sha256 = SHA-256
trust-fingerprint = Huella SHA-256

## `idmtest trust`

trust-bad-address = indique el servidor como host:puerto, por ejemplo vault.example.com:636, o como una dirección ldaps://, ldap:// o https://
trust-database-address = una base de datos solo muestra su certificado a su propio controlador; pida a su administrador el certificado de la autoridad y pase ese archivo a `idmtest trust import`
trust-needs-no-start-tls = --start-tls es para el puerto sin cifrar de un directorio, y esta dirección va cifrada desde el principio; omita una de las dos cosas
trust-other-name = este certificado no es para { $host }, así que no basta con confiar en él. Conéctese con uno de sus nombres o, si es un directorio, ponga su huella en `tls.fingerprint`
trust-other-fingerprint = el certificado del servidor tiene una huella distinta de la indicada, así que no se cambió nada
trust-ask = Compare la huella con la que le dé el administrador del servidor. ¿Confiar en este certificado? [s/N]
trust-declined = no se confía en él
trust-added = ahora es de confianza: { $subject }
trust-already = ya era de confianza: { $subject }
trust-removed = ya no es de confianza: { $subject }
trust-nothing-to-refresh = No hay nada que actualizar: idmtest usa siempre las autoridades en las que este equipo confía en cada momento.
trust-stale = { $subject } no es válido hoy; quítelo con `idmtest trust remove { $fingerprint }`

## The app's offer

trust-offer-show = Ver el certificado…
trust-offer-title = ¿Aceptar el certificado de este servidor?
trust-offer-untrusted = Este equipo no conoce a quien lo emitió, algo habitual en un laboratorio. No se envió ninguna contraseña al servidor.
trust-offer-wrong-name = No está a nombre del servidor de la dirección, así que confiar en él no serviría. Lo mejor es usar una dirección con uno de sus nombres. No se envió ninguna contraseña al servidor.
trust-offer-out-of-date = Ha caducado o todavía no es válido. Lo mejor es pedir que lo renueven. No se envió ninguna contraseña al servidor.
trust-offer-changed = No es el certificado que se fijó. Puede que lo hayan renovado, o que se trate de otro servidor. No se envió ninguna contraseña al servidor.
trust-offer-trust-text = Compare la huella con la que le dé el administrador del servidor. Si coinciden, confíe en él: valdrá para todos sus espacios de trabajo en este equipo, hasta que lo retire.
trust-offer-pin-text = Compare la huella con la que le dé el administrador del servidor. Si coinciden, fíjela: una vez guardada, esta conexión aceptará este certificado y ningún otro.
trust-offer-trust = Confiar y volver a probar
trust-offer-pin = Fijar y volver a probar
trust-not-offered = ese certificado ya no está disponible; vuelva a probar la conexión

## The app's list

trust-title = Certificados de confianza
trust-about = Todos los espacios de trabajo de este equipo confían en ellos, además de en las autoridades de confianza del propio equipo.
trust-loading = Leyendo los certificados…
trust-none = No ha añadido ninguno
trust-none-hint = «Probar conexión» ofrece confiar en un certificado que no conoce. También puede añadir el archivo que le dé un administrador.
trust-until = hasta el { $day }
trust-add-file = Añadir desde un archivo…
trust-remove = Dejar de confiar

## `idmtest doctor`

doctor-no-connections = el perfil `{ $profile }` no tiene ninguna conexión que probar
doctor-add-connections = añádalas en la vista Laboratorio de la aplicación, o en { $file }
doctor-login-held = no se probó, para no bloquear la cuenta: { $system } acaba de rechazar el mismo usuario y la misma contraseña
doctor-insecure = no es segura: no se comprueba el certificado del servidor, así que cualquiera en la red podría hacerse pasar por él
doctor-totals = { $count ->
        [one] 1 conexión
       *[other] { $count } conexiones
    }: { $working } en orden, { $failed } con problemas
doctor-system = { $kind } `{ $name }`
