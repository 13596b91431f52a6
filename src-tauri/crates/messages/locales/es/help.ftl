## `--help`. A text names its own default, since nothing is added to it.

help-about = Prueba la gestión de identidades: ejecuta escenarios contra los directorios, las bases de datos y los servicios de un laboratorio
help-workspace = El espacio de trabajo: la carpeta que contiene `scenarios/` [por defecto: .]
help-locale = El idioma de los mensajes y los informes: `en` (inglés) o `es` (español) [variable: IDM_TEST_LOCALE]
help-verbose = Mostrar también el registro de la ejecución, que está en inglés
help-init = Crear un espacio de trabajo con un escenario de ejemplo y un perfil por completar; nunca sobrescribe
help-init-folder = Dónde crearlo [por defecto: la carpeta actual]
help-validate = Comprobar los archivos de escenario sin conectarse a nada
help-validate-profile = Leer también config/application-<PERFIL>.yml y comprobar el uso de sus vars
help-run = Ejecutar escenarios contra un laboratorio y escribir un informe
help-run-profile = El laboratorio que se usará: `lab` lee config/application-lab.yml
help-run-seed = Generar los mismos datos de prueba que la ejecución cuyo run.json tiene esta semilla
help-run-watch = Seguir hasta Ctrl-C y repetir los escenarios a los que afecte cada archivo guardado
help-commands = Listar los programas que los escenarios pueden iniciar en este equipo, aprobarlos o retirar su aprobación
help-secrets = Guardar las contraseñas de un perfil en el llavero de este equipo
help-demo = Crear un espacio de trabajo de demostración y ejecutarlo contra un laboratorio integrado
help-demo-folder = Dónde crearlo [por defecto: una carpeta temporal]
help-demo-broken = Hacer que el gestor de identidades cometa dos errores, para ver hallazgos
help-demo-no-run = Solo crear el espacio de trabajo
help-ui = Servir la aplicación a un navegador de este equipo, si la de escritorio no puede ejecutarse
help-ui-port = El puerto en 127.0.0.1 [por defecto: cualquiera libre]
help-ui-no-open = Solo mostrar la dirección
help-steps = Describir los pasos que puede usar un escenario
help-steps-name = Un paso, como ldap.verify [por defecto: todos]
help-scenario = Solo los escenarios cuya ruta dentro de scenarios/ coincida: `*` se detiene en una `/`, `**` no
help-strict = Tratar como errores las advertencias sobre un archivo de escenario
help-commands-list = Mostrar cada comando y si está aprobado
help-commands-approve = Mostrar cada comando nuevo o modificado y preguntar si puede ejecutarse
help-commands-yes = Aprobar sin preguntar
help-commands-revoke = Retirar aprobaciones
help-commands-profile = El perfil que define los comandos
help-commands-names = Los nombres de los comandos [por defecto: todos]
help-overview =
    Para empezar:
      idmtest demo --broken          vea una ejecución, y un hallazgo, en un laboratorio integrado
      idmtest init mis-pruebas       cree su propio espacio de trabajo y, en esa carpeta:
      idmtest validate               compruebe los escenarios sin tocar el laboratorio
      idmtest doctor --profile lab   pruebe las conexiones
      idmtest run --profile lab      ejecútelos

    Códigos de salida:
      0  todo se superó o es válido
      1  algo falló, se detuvo o no es válido
      2  no se pudo empezar
help-run-examples =
    Un hallazgo significa que el laboratorio no respondió como espera el escenario.
    Un problema de configuración significa que la prueba no se pudo realizar.
    Ctrl-C detiene la ejecución tras su limpieza; un segundo Ctrl-C abandona la limpieza.

    Ejemplos:
      idmtest run --profile lab
      idmtest run --profile uat --scenario 'leaver/*'
      idmtest run --profile lab --scenario hire.yaml --watch
help-secrets-set = Guardar un valor en el llavero de este equipo
help-secrets-list = Mostrar cada nombre y de dónde procede, nunca un valor
help-secrets-list-profile = El perfil cuya configuración usa los nombres
help-secrets-list-name = Un nombre [por defecto: todos]
help-secrets-delete = Quitar un valor del llavero
help-secrets-profile = El perfil al que pertenece el valor
help-secrets-name = Lo que la configuración escribe como ${"{"}NOMBRE{"}"}
help-secrets-examples =
    El valor se pide sin mostrarlo, o se lee de la entrada estándar. Nunca es un argumento.

    Ejemplos:
      idmtest secrets set --profile lab LDAP_PASSWORD
      idmtest secrets set --profile lab LDAP_PASSWORD < password.txt
help-doctor = Probar todas las conexiones de un perfil e indicar qué hacer con las que fallan
help-doctor-more =
    Solo lee, y no ejecuta ningún comando. Una contraseña rechazada no se vuelve a enviar.
    El código de salida es 0 si todas las conexiones funcionan, 1 si alguna falla y 2 si no se pudo probar ninguna.
help-trust = Confiar en este equipo en los certificados de los servidores de un laboratorio
help-trust-more =
    Se guardan en ~/.idmtest/truststore.p12 y valen para todos los espacios de trabajo, además de las
    autoridades de confianza de este equipo. Para una sola conexión, use su ajuste `tls.ca-file`.
help-trust-import = Confiar en todos los certificados de un archivo
help-trust-file = Un archivo .pem, .crt o .cer, en formato PEM o DER
help-trust-import-server = Mostrar el certificado de un servidor y preguntar si confiar en él
help-trust-address = host:puerto, o su dirección ldaps://, ldap:// o https://
help-trust-start-tls = Pedir al puerto sin cifrar de un directorio que empiece a cifrar, como hace una dirección ldap://
help-trust-fingerprint = Confiar en él sin preguntar, pero solo si tiene esta huella
help-trust-yes = Confiar en él sin preguntar, sea cual sea
help-trust-examples =
    Ejemplos:
      idmtest trust import-server vault.example.com:636
      idmtest trust import-server dc1.example.com:389 --start-tls
      idmtest trust import-server https://idm.example.com:8543 --fingerprint 5E:0C:…:91
help-trust-list = Mostrar sus certificados de confianza
help-trust-all = Mostrar también las autoridades públicas que se copiaron de Java
help-trust-remove = Dejar de confiar en un certificado
help-trust-remove-fingerprint = Su huella, tal como la muestra `trust list`
help-trust-refresh = Comprobar los certificados de confianza e indicar los que no están vigentes
help-report = Convertir una ejecución guardada en un PDF, una página web o XML de JUnit
help-report-run = La ejecución: su carpeta, un archivo de ella o su nombre dentro de reports/
help-report-pdf = Escribir un PDF: summary tiene una línea por escenario; detailed, cada paso con su evidencia
help-report-html = Escribir una sola página web que no necesita red
help-report-junit = Escribir XML de JUnit, para un servidor de integración continua
help-report-out = El archivo que se escribirá; solo se reemplaza un informe anterior de idmtest [por defecto: en la carpeta de la ejecución]

## The frame of the help

help-help = Mostrar este mensaje o la ayuda de un comando
help-help-flag = Mostrar la ayuda
help-version-flag = Mostrar la versión
help-heading-usage = Uso:
help-heading-commands = Comandos:
help-heading-arguments = Argumentos:
help-heading-options = Opciones:
help-any-options = [OPCIONES]
help-value-name = { $name ->
        [AFTER] DESPUÉS
        [BEFORE] ANTES
        [COMMAND] COMANDO
        [DIR] CARPETA
        [FILE] ARCHIVO
        [ADDRESS] DIRECCIÓN
        [FINGERPRINT] HUELLA
        [KIND] TIPO
        [LANGUAGE] IDIOMA
        [NAME] NOMBRE
        [NUMBER] NÚMERO
        [PATTERN] PATRÓN
        [TAG] ETIQUETA
        [PROFILE] PERFIL
        [RUN] EJECUCIÓN
       *[other] { $name }
    }

## A command line that makes no sense

usage-unknown-command = no existe el comando `{ $name }`
usage-needs-command = `{ $name }` necesita un comando a continuación
usage-unexpected = no se esperaba `{ $name }` aquí
usage-missing = este comando también necesita { $names }
usage-needs-value = `{ $name }` necesita un valor
usage-bad-value = `{ $value }` no es un valor válido para `{ $name }`
usage-repeated = `{ $name }` solo puede indicarse una vez
usage-conflict = `{ $name }` no puede usarse con `{ $other }`
usage-not-understood = no se pudo entender la línea de comandos
usage-did-you-mean = ¿quiso decir `{ $name }`?
usage-choices = las opciones son { $choices }
usage-try-help = Para más información, use `--help`.

## `idmtest steps`, in Markdown

reference-action = acción
reference-assertion = comprobación
reference-required = `{ $name }` (obligatorio)
reference-result = **Resultado, para `as`:** { $result }
reference-takes-name = nombre
reference-takes-text = texto
reference-takes-boolean = true o false
reference-takes-number = número
reference-takes-list = lista
reference-takes-map = mapa
reference-takes-any = cualquier valor
reference-takes-dns = DN o lista
reference-takes-path = ruta
reference-takes-checks = expresión o lista
reference-parameters = | Parámetro | Admite | Significado |
reference-introduction =
    # Referencia de pasos

    <!-- Generada a partir de las declaraciones de los pasos: `idmtest steps`. -->

    Una **acción** cambia algo y se ejecuta una vez. Una **comprobación** verifica algo y, con `wait`, se repite
    hasta que se cumple. Todos admiten además `description`, `if`, y `as` para dar nombre a su resultado; una
    comprobación admite `hold` y `softly`, y una acción `expectError`. Los pasos de **estructura** no llegan a ningún
    sistema y solo admiten lo que indica su tabla. Los ejemplos suponen unos datos de prueba `random-user` llamados `user`.

    | Paso | Tipo | Qué hace |
    |---|---|---|

## Choosing scenarios, and other editors

help-list = Listar los escenarios, con sus etiquetas
help-list-profile = El perfil cuyas ejecuciones consulta `--failed`
help-list-json = Imprimir JSON
help-tag = Solo los escenarios con esta etiqueta; si hay varias, cualquiera de ellas
help-skip-tag = Omitir los escenarios con esta etiqueta
help-failed = Solo lo que falló en su última ejecución con este perfil
help-schema = Imprimir un JSON Schema de los escenarios, para editores
help-schema-flow = Imprimir en su lugar el esquema de los flujos
help-schema-types = Imprimir en su lugar las declaraciones de TypeScript para *.scenario.js
help-completions = Imprimir un script que completa los comandos de idmtest en un intérprete
help-completions-shell = bash, elvish, fish, powershell o zsh
help-man-pages = Escribir las páginas del manual
help-man-pages-folder = Una carpeta que exista
help-run-jobs = Ejecuta hasta este número de escenarios a la vez
help-run-shard = Ejecuta solo una parte de los escenarios, como 2/5; `merge` une las partes
help-run-dry = Muestra lo que podría escribirse, sin contactar con nada
help-run-yes = Autoriza las escrituras de un perfil protegido sin preguntar
help-cleanup = Terminar la limpieza que dejaron pendiente las ejecuciones interrumpidas
help-cleanup-more = Muestra lo pendiente y pregunta antes. Se puede repetir sin riesgo, y no toca una ejecución en curso.
help-cleanup-yes = No pregunta
help-cleanup-forget = Quita lo pendiente del diario, sin tocar el laboratorio
help-merge = Unir las ejecuciones de todas las partes en una, con un solo informe
help-merge-runs = La carpeta de ejecución de cada parte
