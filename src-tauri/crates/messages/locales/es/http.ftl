## Settings

http-target-kind = el servicio REST
http-wanted-url = una dirección web que empiece por http:// o https://
http-wanted-one-of = uno de estos valores: { $choices }
http-wanted-header-name = el nombre de la cabecera que lleva la clave, como X-API-Key
http-wanted-key = una sola línea sin letras acentuadas ni comillas tipográficas; cópielo de nuevo
http-two-logins = { $one } y { $other } son dos formas de iniciar sesión; deje solo una
http-user-without-grant = este cliente OAuth tiene `username`, que solo se usa en la concesión con contraseña; ponga `password` en { $setting } o quite `username`
http-half-a-login = { $problem }; indique el nombre de usuario y la contraseña, o ninguno de los dos

## Parameters

http-unknown-method = no existe el método HTTP `{ $name }`; { $advice }
http-path-is-url = `path` es solo lo que sigue a la `base-url` del servicio, como /users; quite la dirección del servidor
http-path-leaves-target = la ruta `{ $path }` no está en { $system }, así que no se envió nada; empiécela por `/`
http-two-bodies = `bodyFrom` es otro nombre de `body`; deje solo uno de los dos
http-body-not-text = `body` debe ser texto; póngalo entre comillas, o use rest.request para enviar un mapa o una lista como JSON
http-bad-header-name = `{ $name }` no puede ser el nombre de una cabecera; use letras, dígitos y `-`
http-bad-header-value = la cabecera `{ $name }` no puede contener saltos de línea, otros caracteres de control ni letras ajenas a Latin-1
http-bad-status = `{ $name }` debe ser un solo código de estado, como 200; para admitir varios, use http.verify

## Reaching a server. Each problem follows the server's name, which never follows «a» or «de».

http-target = el servicio REST `{ $name }`
http-token-endpoint = el servicio de tokens de `{ $name }`
http-system-problem = { $system } en { $url } { $problem }
http-unknown-host = tiene un nombre de host que este equipo no encuentra; compruebe la VPN y { $setting }
http-connection-refused = rechazó la conexión; compruebe que está en marcha y revise el host y el puerto en { $setting }
http-connect-timeout = no aceptó la conexión en { $millis } ms; compruebe la VPN, el proxy si lo hay y { $setting }, o aumente { $limit }
http-read-timeout = no respondió en { $millis } ms; compruebe que funciona o aumente { $limit }
http-tls-failed = no pudo establecer una conexión segura; compruebe que este equipo confía en su certificado y que { $setting } tiene el nombre de host del certificado y un puerto https. La causa fue: { $cause }
http-unreachable = no está accesible ({ $cause }); compruebe la VPN, el proxy si lo hay y { $setting }
http-broken-reply = no dio una respuesta completa ({ $cause }), aunque puede haber procesado la solicitud; compruebe el puerto y si es http o https en { $setting }
http-response-too-large = envió más de { $megabytes } MB, el límite por respuesta; pida menos datos, con un filtro o un tamaño de página
http-server-error = no funciona ({ $answer }); revise el registro del servidor

## Logging in

http-login-refused = rechazó el inicio de sesión de `{ $user }` (401); compruebe el nombre de usuario y { $setting }
http-client-refused = rechazó el cliente `{ $client }` ({ $answer }); compruebe el ID del cliente, su ámbito y { $setting }
http-no-token = respondió { $answer } sin un token de acceso; compruebe { $setting }
http-key-refused = rechazó el token o la clave (401); compruebe que no haya caducado y revise { $setting }
http-user-refused = rechazó el inicio de sesión de `{ $user }` ({ $answer }); compruebe el nombre de usuario, que la cuenta esté habilitada y { $setting }
http-new-token-refused = rechazó también un token nuevo (401); compruebe que el cliente `{ $client }` puede usar este servicio, y su ámbito
http-write-not-repeated = rechazó el token (401), y el { $method } no se envió de nuevo porque pudo haber cambiado algo
http-revocation-endpoint = el servicio de revocación de `{ $name }`
http-revocation-refused = respondió { $answer }; compruebe { $setting }
http-revocation-late = no respondió en { $seconds } segundos
http-not-revoked = el token de renovación no se revocó y queda en el servidor hasta que caduque: { $problem }
http-probe-user-token = dio un token a `{ $user }`
http-probe-no-revocation = { $worked }. Sus tokens de renovación quedan en el servidor hasta que caducan, porque no hay dirección de revocación
http-login-tried-once = { $problem }. No se vuelve a intentar, para no bloquear la cuenta

## Outcomes

http-answered = { $method } { $path } en { $target } respondió { $status }
http-as-expected = { $answer }, como se esperaba
http-no-json-object = { $answer } sin un objeto JSON
http-answered-but = { $answer }, pero { $problem }
http-check-false = la comprobación `{ $check }` no se cumple
http-check-false-because = la comprobación `{ $check }` no se cumple ({ $notes })
http-check-broke = no se pudo hacer la comprobación `{ $check }`: { $problem }
http-check-not-boolean = la comprobación `{ $check }` debe dar true o false, y su resultado es { $kind }; compárelo con algo, como en `=== 200`
http-wanted-connections = un número de 1 a { $most }
