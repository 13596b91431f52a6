### Certificates, encryption and proxies.

## Settings

tls-wanted-block = un bloque de opciones, como `tls: { "{" } ca-file: certs/ca.pem { "}" }`; es la dirección la que indica si una conexión va cifrada
tls-wanted-fingerprint = la huella SHA-256 de un certificado: 64 dígitos del 0 a la F, con o sin dos puntos. La huella digital que muestra Windows, de 40, es de otro tipo
tls-wanted-version = 1.0, 1.1, 1.2 o 1.3
tls-unsupported = { $setting } no se puede usar con este tipo de conexión; quite esa opción
tls-misplaced = { $setting } no tendría efecto ahí; escriba esa opción dentro de `tls`, como `tls.{ $name }`
tls-unknown-key = { $setting } no es una opción de configuración; { $advice }
tls-contradiction = { $first } y { $second } son dos formas de decidir en qué servidor confiar; deje solo una
tls-unencrypted = { $setting } no tendría efecto, porque la conexión no va cifrada; { $remedy }
tls-encrypt-ldap = use ldaps:// en { $setting } o ponga true en { $start }
tls-start-on-ldaps = { $start } es para una dirección ldap://, y { $setting } tiene una ldaps://, que ya va cifrada; cambie una de las dos opciones
tls-unavailable = este equipo no puede preparar el cifrado con estas opciones de `tls` ({ $cause })

## Certificate and key files

tls-file = el archivo { $path }, indicado en { $setting }, { $problem }
tls-file-missing = no existe; una ruta relativa parte de la carpeta del espacio de trabajo
tls-file-not-a-file = es una carpeta o un dispositivo
tls-file-too-large = ocupa más de { $megabytes } MB, demasiado para unos certificados
tls-file-unreadable = no se puede leer ({ $cause })
tls-no-certificate = no contiene ningún certificado en formato PEM o DER; expórtelo como X.509 (.pem, .crt o .cer), no como .p7b, .pfx o .jks
tls-damaged-certificate = está dañado o incompleto en su certificado número { $number }; vuelva a exportarlo
tls-not-an-identity = no contiene un certificado con su clave privada; exporte ambos como PKCS#12 (.p12 o .pfx)
tls-wrong-password = no se abre con la contraseña de { $setting }
tls-needs-no-password = no es PKCS#12 y no tiene contraseña; quite { $setting }
tls-needs-no-key = no es un certificado PEM; si es PKCS#12, ya contiene su clave, así que quite { $setting }
tls-no-key = no contiene una clave privada en formato PEM; indique el archivo de la clave en { $setting }
tls-encrypted-key = contiene una clave cifrada o dañada; para protegerla con contraseña, expórtela con su certificado como PKCS#12 (.p12 o .pfx)
tls-unusable-identity = no se puede usar con esta clave; compruebe que se corresponden. La causa fue: { $cause }

## Why a connection failed

tls-failed = no se pudo establecer una conexión segura con { $store }: { $problem }
tls-untrusted = este equipo no confía en su certificado, emitido por { $issuer }. Indique un archivo con el certificado de esa autoridad en { $setting }
tls-untrusted-by-file = ni este equipo ni el archivo de { $setting } avalan su certificado, emitido por { $issuer }. Ponga en el archivo el certificado de esa autoridad y los de todas las superiores
tls-or-import = { $problem }, o confíe solo en este certificado con `{ $command }`
tls-wrong-name = su certificado es para { $names }, no para { $host }. Use en { $setting } un nombre que figure en él, o { $or }
tls-nameless = su certificado no nombra ningún host, así que no es para { $host }. Pida que lo emitan de nuevo, o { $or }
tls-expired = su certificado caducó el { $date }. Si el reloj de este equipo está bien, pida que lo renueven, o { $or }
tls-not-yet-valid = su certificado no es válido hasta el { $date }. Compruebe los relojes de este equipo y del servidor, o { $or }
tls-or-pin = acepte solo este certificado dando a { $setting } el valor { $fingerprint }
tls-or-insecure = acepte cualquier certificado poniendo true en { $setting }, lo que constará en los informes
tls-not-pinned = su certificado tiene la huella { $fingerprint }, no la de { $setting }, así que no se envió ninguna contraseña. Cambie la opción solo si su administrador confirma la nueva
tls-client-cert-needed = exige un certificado de cliente. Pida uno a su administrador e indique el archivo en { $setting }
tls-client-cert-refused = no aceptó el certificado de cliente de { $setting }. Compruebe que no ha caducado y que el servidor confía en la autoridad que lo emitió
tls-client-cert-unsupported = exige un certificado de cliente, que este tipo de conexión no puede enviar. Pida a su administrador una dirección que no lo exija
tls-old-version = la versión de TLS más reciente que admite es la { $version }. Pida que activen una más nueva, o ponga { $version } en { $setting }
tls-no-common-version = no admite ninguna versión de TLS que este equipo permita; lo más probable es que solo tenga la 1.0 o la 1.1. Pida que activen TLS 1.2 en el servidor
tls-no-common-cipher = no comparte con este equipo ninguna forma de cifrar, como ocurre si sus algoritmos o su clave son demasiado débiles o si no tiene certificado. Pida a su administrador que revise su configuración de TLS
tls-plain-port = ese puerto no usa TLS. Indique el puerto seguro en { $setting }
tls-plain-ldap-port = ese puerto no usa TLS. Indique el puerto seguro, normalmente el 636, en { $setting }, o use ahí ldap:// y ponga true en { $start }
tls-hung-up = cerró la conexión sin responder. Compruebe que ha terminado de arrancar, que tiene certificado y TLS 1.2, y que { $setting } indica su puerto seguro
tls-start-refused = { $store } rechazó StartTLS (resultado { $code }: { $text }), así que no se envió ninguna contraseña. Pida que le instalen un certificado, o quite { $setting } y use ldaps:// en { $url }
tls-start-on-secure-port = { $store } es un puerto LDAPS, que no admite StartTLS. Quite { $setting } y use ldaps:// en { $url }
tls-start-not-ldap = { $store } no respondió a StartTLS en LDAP; compruebe el puerto en { $url }

## Fetching a server's certificate

tls-fetch-failed = no se puede obtener el certificado de { $address }: { $cause }
tls-fetch-late = no respondió en { $seconds } s; compruebe el puerto y la red o la VPN
tls-fetch-plain = ese puerto no usa TLS; indique el puerto seguro, o añada --start-tls si es el puerto sin cifrar de un directorio
tls-fetch-refused = rechazó StartTLS (resultado { $code }: { $text })
tls-fetch-not-ldap = no respondió a StartTLS en LDAP; para un puerto LDAPS o HTTPS, quite --start-tls

## Web servers and proxies. A problem follows the server's name.

tls-encrypt-http = use https:// en { $setting }
tls-wanted-proxy = la dirección de un proxy, como http://proxy.example.com:8080, o `none`. No se puede usar un script PAC ni un proxy SOCKS
tls-proxy-needless-login = { $user } no tendría efecto, porque { $setting } es `none` o ya incluye credenciales; quite una de las dos opciones
tls-http-failed = no pudo establecer una conexión segura: { $problem }
tls-proxy-wants-login = está detrás de un proxy que pide credenciales (407); indíquelas en { $user } y { $password }
tls-proxy-refused-login = está detrás de un proxy que rechazó las credenciales; compruebe { $setting }, y que el proxy admite la autenticación Basic y no solo la de Windows. No se vuelve a intentar, para no bloquear la cuenta
tls-proxy-unreachable = está detrás de un proxy que no está accesible ({ $cause })
tls-proxy-unsecured = está detrás de un proxy con el que no se pudo establecer una conexión segura; la dirección de casi todos los proxies empieza por http://, incluso para servidores https://. La causa fue: { $cause }
tls-proxy-broken = está detrás de un proxy que no dio una respuesta válida ({ $cause })
tls-proxy-cannot-reach = no respondió al proxy ({ $answer }); compruebe que está en marcha y que es accesible desde el proxy
tls-proxy-forbids = está detrás de un proxy que no permite esa conexión ({ $answer }); muchos solo permiten el puerto 443
tls-proxy-socks = está detrás de un proxy SOCKS, que no se puede usar
tls-through-named-proxy = { $problem }. El proxy es { $proxy }, según { $setting }
tls-through-system-proxy = { $problem }. El proxy es { $proxy }, según HTTPS_PROXY, HTTP_PROXY o la configuración de este equipo; para conectar directamente, ponga `none` en { $setting }

## Reports

tls-insecure-run = no se comprobó el certificado de { $systems } (`insecure`), así que otro servidor pudo haber respondido en su lugar
