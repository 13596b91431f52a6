## Kinds of system

lab-directory = Directorio
lab-directories = Directorios
lab-directory-about = Un directorio LDAP, como eDirectory, Active Directory u OpenLDAP.
lab-database = Base de datos
lab-databases = Bases de datos
lab-database-about = Una base de datos que los escenarios consultan o modifican con SQL.
lab-rest = Servicio REST
lab-rests = Servicios REST
lab-rest-about = La API web de una aplicación, para los pasos `rest` y `http`.
lab-soap = NetIQ SOAP
lab-soaps = NetIQ SOAP
lab-soap-about = Los servicios de roles y de recursos de NetIQ Identity Manager.
lab-folder = Carpeta
lab-folders = Carpetas
lab-folder-about = Una carpeta de intercambio de archivos, como una carga de RR. HH. o una exportación.
lab-command = Comando
lab-commands = Comandos
lab-command-about = Un programa de este equipo que los escenarios pueden iniciar una vez que usted lo apruebe.

## Fields

lab-kind = Tipo de sistema
lab-name = Nombre
lab-name-help = Los escenarios se refieren al sistema por este nombre.
lab-first-directory-help = Déjelo así si su laboratorio tiene un solo directorio.
lab-label = Etiqueta
lab-label-help = Cómo aparece en esta lista.
lab-url = Dirección
lab-ldap-url-help = Empiece por ldaps:// para una conexión cifrada, o por ldap:// para una sin cifrar.
lab-base-dn = DN base
lab-base-dn-help = Se añade a todos los DN de un escenario.
lab-user-dn = DN del usuario
lab-user-dn-help = La cuenta con la que actúan los escenarios. Déjelo vacío para un acceso anónimo.
lab-username = Nombre de usuario
lab-password = Contraseña
lab-pooled = Reutilizar conexiones
lab-max-active = Máximo de conexiones en uso
lab-max-connections = Máximo de conexiones
lab-connect-timeout = Tiempo para conectar
lab-read-timeout = Tiempo para responder
lab-query-timeout = Tiempo por sentencia
lab-duration-help = Por ejemplo, 500ms, 30s o 2m.
lab-jdbc-url = Dirección JDBC
lab-jdbc-url-help =
    Pegue la que tenga. No hay que instalar ningún controlador.
    PostgreSQL `jdbc:postgresql://host:5432/hr`
    MySQL, MariaDB `jdbc:mysql://host:3306/hr`
    SQL Server `jdbc:sqlserver://host:1433;databaseName=hr`
    Oracle `jdbc:oracle:thin:@//host:1521/hr`
    SQLite `jdbc:sqlite:data/hr.db`
lab-base-url = Dirección base
lab-base-url-help = Se le añade la ruta de cada paso.
lab-login = Cómo iniciar sesión
lab-login-basic = Usuario y contraseña, o ninguna
lab-login-oauth = Credenciales de cliente OAuth
lab-login-password-grant = OAuth con usuario y contraseña (NetIQ OSP)
lab-bearer-token = Token de portador (bearer)
lab-api-key = Clave de API
lab-api-key-header = Cabecera que lleva la clave
lab-revocation-url = Dirección de revocación
lab-revocation-url-help = Donde se devuelve el token de renovación tras una ejecución. Déjela vacía para NetIQ OSP.
lab-no-login-help = Déjelo vacío si el servicio no pide credenciales.
lab-token-url = Dirección del token
lab-client-id = ID de cliente
lab-client-secret = Secreto de cliente
lab-scope = Ámbitos (scopes)
lab-scope-help = Si son varios, sepárelos con comas.
lab-client-method = Enviar el secreto de cliente
lab-in-header = En la cabecera
lab-in-body = En el cuerpo
lab-client-name = Nombre del cliente OAuth
lab-client-name-help = Los servicios con el mismo nombre de cliente comparten la configuración de OAuth.
lab-role-url = Dirección del servicio de roles
lab-resource-url = Dirección del servicio de recursos
lab-soap-urls-help = Indique la que usen sus escenarios, o las dos.
lab-path = Ruta
lab-path-help = Una ruta completa, o una dentro del espacio de trabajo.
lab-choose-folder = Elegir la carpeta
lab-access = Los escenarios pueden
lab-access-help = Permita la escritura solo donde un archivo de prueba no pueda causar daños.
lab-read = Leer archivos
lab-write = Escribir archivos
lab-read-write = Leer y escribir archivos
lab-delimiter = Separador de columnas
lab-comma = Coma
lab-semicolon = Punto y coma
lab-tab = Tabulación
lab-bar = Barra vertical
lab-encoding = Codificación
lab-encoding-help = Por ejemplo, windows-1252, ISO-8859-1 o UTF-16LE.
lab-line-ending = Fin de línea
lab-crlf = Windows (CRLF)
lab-lf = Unix (LF)
lab-quote = Comillas
lab-header = La primera línea da nombre a las columnas
lab-temp-suffix = Extensión durante la escritura
lab-temp-suffix-help = El archivo cambia de nombre cuando está completo.
lab-clock-skew = Margen entre relojes
lab-clock-skew-help = Cuánto más antiguo que el escenario puede ser un archivo para que aún se lea.
lab-more-settings = Más opciones
lab-field-named = «{ $label }»
lab-choose-file = Elija el archivo
lab-type = Tipo de directorio
lab-type-detect = Preguntar al servidor
lab-type-generic = Otro tipo
lab-type-help = Decide cómo se escriben las contraseñas y cómo se interpretan los rechazos.
lab-bom = Empezar los archivos nuevos con una marca de orden de bytes (BOM)
lab-bom-help = Solo si la necesita quien los lee, como Excel.
lab-processed-suffix = Terminación de un archivo ya procesado
lab-processed-suffix-help = Por ejemplo, .bak. Así la limpieza lo encuentra con cualquiera de los dos nombres.

## Encryption and proxy

lab-encryption = Cifrado
lab-start-tls = Cifrar con StartTLS
lab-start-tls-help = Para una dirección ldap://. Una ldaps:// ya va cifrada.
lab-ca-file = Archivo de la autoridad de certificación
lab-ca-file-help = Un archivo .pem, .crt o .cer, si este equipo no conoce a quien emitió el certificado del servidor.
lab-fingerprint = Huella fijada
lab-fingerprint-help = Solo se acepta el certificado con esta huella SHA-256, sean cuales sean sus nombres y fechas.
lab-client-cert = Archivo del certificado de cliente
lab-client-cert-help = Solo si el servidor lo pide: un archivo .p12, .pfx o .pem.
lab-client-cert-password = Contraseña del certificado de cliente
lab-client-key = Archivo de la clave de cliente
lab-client-key-help = Solo para un certificado .pem cuya clave está en un archivo aparte.
lab-min-version = Versión más antigua que se acepta
lab-tls-usual = La habitual (TLS 1.2)
lab-tls-version = TLS { $number }
lab-insecure = Aceptar cualquier certificado
lab-insecure-caution = Cualquiera en la red podría hacerse pasar por este servidor y leer la contraseña. Todos los informes dirán que no se comprobó su certificado.
lab-not-safe = no seguro
lab-proxy = Proxy
lab-proxy-address = Dirección del proxy
lab-proxy-help = Por ejemplo, `http://proxy.example.com:8080`, o `none` para conectar directamente. Déjela vacía para usar el proxy de este equipo.
lab-proxy-username = Usuario del proxy
lab-proxy-password = Contraseña del proxy

## Where a value comes from

lab-inherited = Heredado de { $file }. Lo que cambie aquí solo afecta a este perfil.
lab-from-environment = Lo define la variable de entorno { $variable }, así que no se puede cambiar aquí.
lab-partly-hidden = Parte de esta dirección está oculta porque puede ser una contraseña. Vuelva a escribirla sin esa parte y ponga las credenciales en sus campos.
lab-in-keychain = Está en el llavero de este equipo. Escriba otro valor para reemplazarlo.
lab-in-secrets-file = Está en secrets.env. Escriba otro valor para reemplazarlo.
lab-from-placeholder = Se toma de otra opción. Escriba un valor para reemplazarlo.
lab-literal-password = Este valor está escrito en un archivo de configuración, donde puede leerlo cualquiera que tenga el espacio de trabajo. Vuelva a escribirlo y guarde para sacarlo de este perfil.
lab-goes-to-keychain = Se guarda en el llavero de este equipo y no se vuelve a mostrar.
lab-goes-to-file = Este equipo no tiene un llavero disponible, así que al guardar se le ofrecerá secrets.env.
lab-remove-password = Quitar
lab-keep-password = Conservar
lab-password-goes = Se quitará al guardar.

## What a form refuses

lab-required = complete el campo «{ $label }»
lab-soap-needs-url = indique la dirección de al menos uno de los dos servicios
lab-line-break = el valor debe ocupar una sola línea
lab-too-long = el valor puede tener como máximo { $most } caracteres
lab-placeholder = aquí no se puede guardar un valor con `{"${"}`; escriba el valor en sí o edite el archivo del perfil
lab-still-hidden = *** representa una parte oculta; vuelva a escribir la dirección completa, sin contraseña
lab-password-in-address = quite las credenciales de la dirección y póngalas en sus campos, para que la contraseña no quede en el perfil
lab-bad-name = el nombre debe empezar por una letra o un dígito y tener como máximo { $most } letras, dígitos, espacios, puntos, guiones o guiones bajos
lab-name-taken = el nombre `{ $name }` ya está en uso; elija otro
lab-soap-exists = este perfil ya tiene sus servicios SOAP
lab-unknown-field = este formulario no tiene el campo `{ $key }`
lab-not-defined = este perfil no tiene la conexión `{ $name }`
lab-password-missing = este equipo no tiene guardado ningún valor de «{ $label }»; escríbalo aquí
lab-built-in-fixed = este sistema es parte del laboratorio de la demo, así que no hay nada que configurar
lab-commands-are-read-only = los comandos solo se pueden cambiar en el archivo del perfil
lab-file-is-link = { $file } es un enlace a otro archivo, que puede pertenecer también a otros perfiles; cambie ese archivo en un editor
lab-file-read-only = { $file } es de solo lectura, así que no se guardó nada
lab-file-changed-meanwhile = otro programa acaba de modificar { $file }, así que no se guardó nada; vuelva a intentarlo

## The list

lab-systems = Sistemas
lab-search = Filtrar los sistemas
lab-add = Añadir conexión
lab-new-connection = Nueva conexión
lab-default-directory = Directorio predeterminado
lab-loading = Leyendo el perfil…
lab-used-by = { $count ->
        [0] No se usa en ningún escenario
        [one] Se usa en 1 escenario
       *[other] Se usa en { $count } escenarios
    }
lab-user-count = { $count ->
        [0] Sin uso
        [one] 1 escenario
       *[other] { $count } escenarios
    }
lab-show-all-users = Mostrar los { $count }
lab-test-untested = Probar { $count } { $count ->
        [one] pendiente
       *[other] pendientes
    }
lab-unsaved = sin guardar
lab-state-ready = listo
lab-state-untested = sin probar
lab-state-failed = prueba fallida
lab-state-missing = sin definir
lab-state-unapproved = sin aprobar
lab-state-built-in = integrado
lab-broken = No se puede leer este perfil
lab-open-file = Abrir el archivo del perfil
lab-show-in-file = Mostrar en el archivo
lab-no-profile = No hay ningún perfil elegido
lab-no-profile-hint = Un perfil indica dónde están los sistemas de un laboratorio y cómo iniciar sesión en ellos.

## A system

lab-not-set-up = Sus escenarios necesitan este sistema. Indique dónde está, pruebe la conexión y guarde.
lab-is-default = predeterminado
lab-make-default = Usar como directorio predeterminado
lab-test = Probar conexión
lab-testing = Probando, 10 segundos como máximo…
lab-test-worked = Funciona ({ $time })
lab-test-worked-unsaved = Funciona ({ $time }). Guárdela para usarla en las ejecuciones.
lab-test-failed = La prueba falló
lab-saved = Guardado en { $file }
lab-discard = Descartar cambios
lab-delete = Eliminar conexión…
lab-delete-title = ¿Eliminar { $name }?
lab-delete-text = Se quitará su configuración de { $file }, y también la contraseña si se guardó aquí solo para esta conexión. El sistema en sí no se toca.
lab-delete-confirm = Eliminar
lab-cannot-delete = No se puede eliminar { $name }
lab-keep-used = { $more ->
        [0] se usa en el escenario { $first }
        [one] se usa en { $first } y en 1 escenario más
       *[other] se usa en { $first } y en { $more } escenarios más
    }
lab-keep-default = es el directorio predeterminado; elija antes otro como predeterminado
lab-keep-shared = { $file } define esta conexión para todos los perfiles; quítela de ese archivo
lab-keep-environment = la variable de entorno { $variable } define esta conexión

## Questions

lab-new-server-title = ¿Enviar la contraseña guardada a otro servidor?
lab-new-server-text = La contraseña se guardó antes de cambiar la dirección a { $servers }. Si ese servidor tiene otra, cancele y escríbala: una contraseña incorrecta puede bloquear la cuenta.
lab-new-server-confirm = Usar la contraseña guardada
lab-no-keychain-title = ¿Guardar la contraseña en un archivo?
lab-no-keychain-text = { $cause }. La contraseña puede guardarse en `secrets.env`, en el espacio de trabajo. Ese archivo queda fuera de Git, pero no está cifrado, así que no lo comparta.
lab-no-keychain-confirm = Guardar en secrets.env
lab-file-unsaved-title = ¿Guardar antes el archivo del perfil?
lab-file-unsaved-text = { $file } tiene cambios sin guardar en el editor, y este cambio va al mismo archivo.
lab-file-unsaved-confirm = Guardar ambos
lab-unsaved-title = Hay una conexión sin guardar
lab-unsaved-run-text = La ejecución usa la configuración guardada, no lo que ha escrito en la vista Laboratorio.
lab-unsaved-run = Ejecutar con lo guardado
lab-unsaved-show = Mostrar la conexión
lab-unsaved-leave-text = Se perderá lo que ha escrito en la vista Laboratorio.
lab-default-title = ¿Cuál es el directorio predeterminado?
lab-default-text = { $count ->
        [0] Lo usarán los pasos que no indiquen ningún directorio.
        [one] 1 escenario tiene pasos que no indican ningún directorio y no se podrá ejecutar hasta que elija uno.
       *[other] { $count } escenarios tienen pasos que no indican ningún directorio y no se podrán ejecutar hasta que elija uno.
    }
lab-move-text = { $count ->
        [one] Hay 1 valor sin cifrar en `secrets.env`. Estaría más seguro en el llavero de este equipo.
       *[other] Hay { $count } valores sin cifrar en `secrets.env`. Estarían más seguros en el llavero de este equipo.
    }
lab-move = Mover al llavero…
lab-move-title = ¿Mover secrets.env al llavero?
lab-move-details = Las contraseñas que usan sus perfiles se copian al llavero, se comprueban y después se quitan del archivo. La aplicación y la línea de comandos las encontrarán allí. Otras herramientas y otros equipos no, y tampoco este espacio de trabajo si su carpeta se mueve o cambia de nombre.
lab-move-confirm = Mover
lab-moved = { $moved ->
        [one] Se movió 1 valor
       *[other] Se movieron { $moved } valores
    } al llavero.{ $kept ->
        [0] {""}
        [one] {" "}Sigue en secrets.env: { $names }
       *[other] {" "}Siguen en secrets.env: { $names }
    }
lab-move-differing = El llavero ya tiene otro valor para { $names }, así que se conservaron ambos. Las ejecuciones usan el de secrets.env. Para dejar solo uno, escriba la contraseña correcta en la conexión que la usa y guarde.

## Commands

lab-command-not-defined = hay escenarios que inician este comando, pero el perfil no lo define; añádalo en `commands`, en el archivo del perfil
lab-command-new = Los escenarios no pueden iniciar este programa hasta que usted lo apruebe. Apruébelo solo si sabe lo que hace: se ejecuta en este equipo con los permisos que usted tiene.
lab-command-changed = Este comando ha cambiado desde que lo aprobó. Vuelva a leerlo antes de aprobarlo.
lab-command-approved = Aprobado en este equipo. Cualquier cambio exigirá una nueva aprobación.
lab-command-changed-meanwhile = el comando `{ $name }` ha cambiado desde que se mostró; vuelva a leerlo
lab-approve = Aprobar
lab-revoke = Retirar la aprobación

## The demo

lab-demo-title = Nada que configurar
lab-demo-text = La demo inicia este sistema en su equipo en cada ejecución, con datos nuevos y sus propias contraseñas. Para probar un laboratorio real, cree otro perfil u otro espacio de trabajo.

## The toolbar

lab-status-hint = Mostrar las conexiones del laboratorio
lab-status-broken = Perfil ilegible
lab-status-none = Sin conexiones
lab-status-unsaved = Conexión sin guardar
lab-status-default = Sin directorio predeterminado
lab-status-missing = { $count } sin definir
lab-status-unapproved = { $count } sin aprobar
lab-status-failed = { $count } { $count ->
        [one] no funciona
       *[other] no funcionan
    }
lab-status-untested = { $count } sin probar
lab-status-ready = Listo
lab-status-demo = Integrado
lab-profile = Perfil: { $name }
lab-choose-profile = Elegir un perfil

## A new profile

lab-new-profile = Nuevo perfil
lab-profile-name-help = Uno por laboratorio, como dev o qa.
lab-start-from = Punto de partida
lab-start-empty = Sin conexiones
lab-start-copy = Una copia de { $name }
lab-start-copy-help = Las contraseñas del llavero no se copian. Cambie las direcciones antes de ejecutar nada.
lab-bad-profile-name = el nombre de un perfil debe empezar por una letra o un dígito y tener como máximo { $most } letras, dígitos, guiones o guiones bajos
lab-profile-exists = ya existe un perfil llamado `{ $name }`
