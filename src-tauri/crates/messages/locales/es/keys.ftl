## The keychain

keychain-absent = este equipo no tiene ningún llavero que idmtest pueda usar
keychain-locked = el llavero está bloqueado o nunca se configuró
keychain-silent = el llavero no respondió a tiempo; puede que esté esperando su contraseña
keychain-not-awaited = la ejecución se detuvo antes de que respondiera el llavero
keychain-failed = el llavero notificó un error ({ $cause })
secrets-use-file = Para prescindir del llavero, añada una línea NOMBRE=valor a secrets.env en el espacio de trabajo.
secrets-stored-not-text = otro programa guardó en el llavero, con este nombre, algo que no es texto
secrets-too-long-for-keychain = el valor supera los { $bytes } bytes que admite este llavero
secrets-list-not-kept = el llavero se modificó, pero idmtest no pudo registrarlo: { $problem }
secrets-not-read-back = el llavero no devolvió { $name } tal como se guardó, así que secrets.env no se modificó

## A placeholder without a value

secrets-no-value = { $setting } usa { $name }, que no tiene valor; introdúzcalo en la vista Laboratorio de la aplicación o con `idmtest secrets set --profile { $profile } { $name }`, o añádalo a secrets.env o al entorno
secrets-missing-unreached = { $missing } ({ $problem })
secrets-misspelt = { $setting } usa { $name }, que no tiene valor; en el llavero figura `{ $near }`
secrets-withheld = { $setting } usa { $name }, que se guardó en el llavero, pero { $problem }; desbloquee el llavero y vuelva a intentarlo, o añada { $name } a secrets.env o al entorno

## Storing a value

secrets-malformed-name = el nombre de un secreto es lo que la configuración escribe entre llaves, como LDAP_PASSWORD: hasta 200 letras, dígitos, `_`, `-` y `.`
secrets-empty-value = el valor está vacío, así que no se guardó nada
secrets-value-too-long = el valor ocupa más de { $kilobytes } KB, así que no se guardó nada
secrets-value-not-text = el valor no es texto UTF-8, así que no se guardó nada
secrets-line-break-in-file = el valor de { $name } tiene un salto de línea, que secrets.env no admite
secrets-file-is-link = { $path } es un enlace, e idmtest no escribe a través de enlaces; edite usted ese archivo

## idmtest secrets

secrets-value-as-argument = el valor nunca se pasa como argumento, porque lo verían otros programas y quedaría en el historial de la terminal; indique solo el nombre y escriba el valor cuando se le pida
secrets-ask-value = Valor de { $name } (no se muestra):
secrets-value-unread = no se pudo leer el valor: { $cause }
secrets-stored = Se guardó { $name } en el llavero para el perfil { $profile }.
secrets-stored-wrapped = las comillas o los espacios que rodean el valor de { $name } forman parte de él; si sobran, vuelva a guardarlo sin ellos
secrets-environment-outranks = el entorno también define { $name }, y las ejecuciones usan ese valor; elimine la variable para usar el guardado
secrets-file-outranks = secrets.env también define { $name }, y las ejecuciones usan ese valor; quite su línea para usar el guardado
secrets-unused = la configuración del perfil { $profile } no usa { $name }
secrets-unused-near = { $unused }; ¿quiso decir `{ $near }`?
secrets-none = El perfil { $profile } no tiene secretos, y su configuración no pide ninguno.
secrets-from-environment = entorno
secrets-from-file = secrets.env
secrets-from-keychain = llavero
secrets-hiding-keychain = { $source }, que prevalece sobre el valor del llavero
secrets-defaulted = sin definir; se usa su valor predeterminado
secrets-missing = sin definir
secrets-without-keychain = { $problem }. { $advice }
secrets-deleted = Se eliminó { $name } del llavero para el perfil { $profile }.
secrets-not-stored = el llavero no contiene { $name } para el perfil { $profile }
secrets-still-in-file = secrets.env define { $name }; quite esa línea si las ejecuciones no deben usarlo

## Testing a connection. Those that begin with a verb follow the server's name.

probe-late = no hubo respuesta en { $seconds } segundos; compruebe la VPN, el host y el puerto
probe-logged-in = { $store } aceptó el inicio de sesión de `{ $user }`
probe-anonymous = { $store } respondió, sin inicio de sesión
probe-login-but = el inicio de sesión funcionó, pero { $problem }
probe-queried = la base de datos `{ $name }` respondió a una consulta
probe-token = entregó un token al cliente `{ $client }`
probe-answered = respondió { $answer }
probe-only-reached = está accesible, pero respondió { $answer } en su URL base, lo que no permite saber si las credenciales funcionarían
probe-login-needed = pide credenciales (401); indique un nombre de usuario y una contraseña, un token, una clave de API o un cliente OAuth
probe-forbidden = rechazó la solicitud (403); compruebe las credenciales y los permisos de la cuenta
probe-wsdl = envió su WSDL
probe-readable = la carpeta { $path } se puede leer
probe-readable-unwritten = la carpeta { $path } se puede leer; no se probó la escritura
probe-unwritten = la carpeta { $path } existe; no se probó la escritura
probe-command = el comando `{ $name }` iniciaría { $path }; no se ejecutó
