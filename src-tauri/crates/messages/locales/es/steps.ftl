# The help that steps declare in English. `Message::declared` makes each key from the English text, and a test
# lists the keys that are missing here or no longer used.

## Every scenario

declared-what-the-scenario-proves-183f = Lo que demuestra el escenario, tal como aparece en los informes.
declared-more-about-the-scenario-1303 = Más detalles del escenario, para el informe.
declared-ids-of-the-requirements-7aaf = Los identificadores de los requisitos que demuestra el escenario.
declared-test-data-by-name-bbad = Datos de prueba con nombre, creados antes del primer paso.
declared-what-to-do-and-2699 = Qué hacer y qué comprobar, en orden, hasta que falle un paso.
declared-actions-that-undo-the-0efa = Acciones que deshacen los pasos, tanto si se superan como si fallan.
declared-makes-up-a-new-7aa1 = Inventa una persona nueva en cada ejecución.
declared-fixed-values-which-add-bb79 = Valores fijos, que se añaden a los generados o los sustituyen.
declared-a-name-for-the-56e6 = Un nombre para el resultado del paso, que pueden usar los pasos siguientes y la limpieza.
declared-what-the-step-is-e57f = Para qué sirve el paso, tal como aparece en los informes.
declared-repeats-the-check-until-88ef = Repite la comprobación hasta que se cumple, lo que da tiempo a actuar al gestor de identidades.
declared-how-long-to-keep-15dc = Cuánto tiempo seguir intentándolo, como `30s` o `2m`.
declared-the-pause-between-tries-2b2e = La pausa entre intentos; si se omite, empieza corta y va creciendo.
declared-gives-names-to-values-5403 = Da nombre a valores, para usarlos en los pasos siguientes.

## Databases

declared-the-database-s-name-0d53 = El nombre de la base de datos en `idm.test.databases`.
declared-one-value-for-each-c1ee = Un valor por cada `?` del SQL, en orden; un solo valor no necesita lista.
declared-runs-an-sql-statement-691c = Ejecuta una sentencia SQL que modifica una base de datos.
declared-write-for-each-value-8dcb =
    Escriba `?` por cada valor, sin comillas y en cualquier base de datos, y enumere los valores en `params`. Viajan aparte del SQL, así que un nombre como `O'Neil` no necesita escaparse. Un `?` dentro de una cadena, de un nombre entre comillas o de un comentario no se toca; en los demás sitios, escriba `??` para el operador `?` propio de PostgreSQL.

    Cada valor se convierte al tipo de su columna. Escriba las fechas como `2030-01-15`, los UUID y las etiquetas de un enum como texto, y los bytes como `\x` seguido de dígitos hexadecimales. Un texto demasiado largo para su columna se rechaza. `00123` sigue siendo texto, y `null` es el NULL de SQL. El valor de una columna con nombre de secreto, como `password_hash`, se oculta en los resultados.

    | Base de datos | Qué cambia |
    |---|---|
    | PostgreSQL | Escriba un array como lista, y el JSON como mapa, lista o texto |
    | MySQL, MariaDB | `true` es 1. El JSON puede ser un mapa o una lista. Un valor que el servidor leería como otro, como `7x` por 7, hace fallar el paso. Una hora con `Z` o con desfase necesita `serverTimezone` en la URL, salvo que el servidor esté en UTC |
    | SQL Server | Las sentencias de un paso van en un solo lote; omita `GO` |
    | Oracle | Un texto vacío se guarda como NULL. El último `;` es opcional, salvo tras el `END` de un bloque PL/SQL |
    | SQLite | Un valor conserva el tipo con que se escribe, y nada es demasiado largo |

    El paso confirma los cambios al terminar. Puede separar varias sentencias con `;`, y una transacción necesita su `COMMIT` en el mismo paso. Un error de la base de datos es un hallazgo. No cambiar ninguna fila cuenta como éxito: continúe con `db.verify` cuando eso importe.
declared-the-sql-in-the-e664 = El SQL, en el dialecto de la base de datos.
declared-the-number-of-rows-179b = El número de filas insertadas, modificadas o eliminadas.
declared-runs-a-query-and-2f8b = Ejecuta una consulta y comprueba las filas que encuentra.
declared-expect-holds-rowcount-row-bc49 =
    `expect` contiene `rowCount`, `row` o ambos, o bien `rows`. `rowCount` es el número de filas. `row` nombra columnas, en mayúsculas o minúsculas, con sus valores, y exige que la consulta encuentre exactamente una fila. `rows` enumera hasta 1000 filas así, en cualquier orden: cada una necesita una fila propia, y no puede sobrar ninguna. Las demás columnas no se comprueban. `?` y `params` funcionan como en `db.execute`.

    | Columna | Valor esperado |
    |---|---|
    | Texto | El texto exacto, con sus mayúsculas y espacios. El relleno de `CHAR(n)` no cuenta |
    | Número | `12.5` y `12.50` son iguales. Entre comillas, también puede ir como lo escribe la base de datos |
    | Booleano | `true` o `false`. `TINYINT(1)` y `BIT` de MySQL también coinciden con `1` y `0` |
    | Fecha | `2030-01-15` |
    | Fecha y hora | `2030-01-15 09:00:00`, con o sin fracción o `T`. Si tiene zona horaria coincide con la hora que se muestra, y con el mismo instante escrito con `Z` o con un desfase |
    | UUID | Su texto habitual, también para `BINARY(16)` de MySQL y `RAW(16)` de Oracle |
    | JSON, array | El texto de la propia base de datos, o el valor entero como mapa o lista |
    | Binario | `<16 bytes>`: solo se lee su tamaño |
    | NULL | `null`, con el que no coincide ningún otro valor. Oracle guarda un texto vacío como NULL |

    Una diferencia, una columna desconocida y un error de SQL son hallazgos, y `wait` vuelve a intentarlo tras cada uno. Cada intento ejecuta de nuevo la consulta, así que no combine `wait` con una que modifique datos. Una sentencia que no puede devolver filas se rechaza sin ejecutarla.
declared-one-statement-that-gives-c6ca = Una sentencia que devuelva filas, en el dialecto de la base de datos.
declared-rowcount-row-or-both-51a4 = `rowCount`, `row` o ambos, o bien `rows`.
declared-a-list-with-a-d9f7 = Una lista con un mapa por fila, cuyas claves son los nombres de las columnas tal como los escribe la base de datos; `${"{"}…{"}"}` las encuentra en mayúsculas o minúsculas. Un número que perdería dígitos se guarda como texto. Se pueden guardar hasta 10 000 filas o 32 MB, y contar 500 000.

## Commands

declared-the-command-s-name-1ae2 = El nombre del comando en `idm.test.commands`, en el perfil.
declared-a-value-for-each-00dc = Un valor por cada parámetro que declara el comando, que debe coincidir con el patrón de ese parámetro.
declared-runs-a-program-that-fcb5 = Ejecuta un programa registrado en el perfil, como una herramienta que inicia un driver.
declared-a-scenario-can-run-bb28 =
    Un escenario solo puede ejecutar comandos definidos en el perfil y aprobados en este equipo con `idmtest commands approve`. Cada valor de `params` sustituye a un argumento que sea exactamente `{"{"}name{"}"}`, y sigue siendo un solo argumento: no hay shell, y el programa no recibe ninguna entrada. En Windows se rechazan los archivos por lotes y los argumentos que contienen `"`.

    El paso se supera si el código de salida está entre los `exit-codes` del comando (0); cualquier otro es un hallazgo. Pasado el `timeout` del comando (60 s) se terminan el programa y lo que este haya iniciado, lo cual es un problema de configuración. De cada flujo de salida se guardan los primeros `max-output` (64 KB), que se leen como UTF-8 salvo que el comando tenga `encoding`.
declared-exitcode-stdout-stderr-and-bbcf = `exitCode`, `stdout`, `stderr` y `durationMillis`.
declared-the-code-that-the-ac1e = El código con el que termina el programa; `0` indica éxito.
declared-what-the-program-prints-cb01 = Lo que escribe el programa.
declared-what-the-program-prints-cb68 = Lo que el programa escribe como errores.
declared-the-whole-output-is-146e = La salida entera es este texto.
declared-this-text-is-somewhere-fe55 = Este texto aparece en algún lugar de la salida.
declared-this-regular-expression-matches-2d63 = Esta expresión regular coincide con toda la salida.
declared-makes-equals-and-contains-f580 = Hace que `equals` y `contains` no distingan mayúsculas de minúsculas.
declared-runs-a-registered-program-8da4 = Ejecuta un programa registrado y comprueba su código de salida o lo que escribe.
declared-the-command-runs-as-4f0b =
    El comando se ejecuta como en `exec.run`, y de nuevo en cada intento de un `wait`, así que no debería cambiar nada. Solo cuenta `expect`: sin `exitCode`, hasta un programa que ha fallado puede superar el paso.

    | En `stdout` o `stderr` | Se cumple cuando |
    |---|---|
    | `equals` | La salida entera es este texto |
    | `contains` | Este texto aparece en algún lugar de ella |
    | `matches` | Esta expresión regular coincide con toda ella; empiece con `(?s)` para que `.` abarque varias líneas |
    | `ignoreCase: true` | Hace que `equals` y `contains` no distingan mayúsculas de minúsculas |

    Los fines de línea de Windows y los saltos de línea al final de la salida no influyen. Solo se comparan los primeros `max-output` de cada flujo, y `equals` nunca se cumple con uno más largo.
declared-any-of-exitcode-a-aadf = Cualquiera de `exitCode` (un número, o una lista de los admitidos), `stdout` y `stderr`.
declared-the-same-as-exec-3a19 = Lo mismo que en `exec.run`.

## Files

declared-deletes-one-file-from-ce1d = Elimina un archivo de una carpeta.
declared-the-folder-s-access-43da =
    El `access` de la carpeta debe ser `write` o `read-write`. No importa que el archivo ya no esté, pues un driver puede habérselo llevado. Nunca se elimina una subcarpeta, ni un archivo que impidió el `file.write` del propio escenario.

    Si la carpeta tiene un `processed-suffix`, como `.bak`, un `hire.csv` que ya no está se busca como `hire.csv.bak` y luego como `hire.bak`. Que un driver haya renombrado un archivo solo demuestra que lo recogió, no que haya aprovisionado a nadie.
declared-true-or-false-if-8e44 = `true`, o `false` si el archivo ya no estaba.
declared-the-character-between-fields-f4fb = El carácter que separa los campos, como `";"` o `"\t"`; si se omite, el de la carpeta, o una coma.
declared-the-character-around-a-bb7c = El carácter que rodea un campo que contiene un separador, unas comillas o un salto de línea; si se omite, el de la carpeta, o `"`.
declared-such-as-iso-8859-ea41 = Por ejemplo `ISO-8859-1`, `windows-1252` o `UTF-16LE`; si se omite, la de la carpeta, o UTF-8.
declared-the-folder-s-name-f25e = El nombre de la carpeta en `idm.test.files`, en el perfil.
declared-the-file-s-name-130c = El nombre del archivo, sin ruta ni comodines.
declared-checks-the-rows-of-dcd6 = Comprueba las filas del archivo delimitado más reciente que coincide con un nombre.
declared-the-folder-s-access-6d2b =
    El `access` de la carpeta debe ser `read` o `read-write`. Solo se lee el archivo más reciente que coincida, y solo si cambió desde que empezó el escenario, con el margen `clock-skew` de la carpeta (5 s). No cuentan los enlaces ni los archivos que terminan en el `temp-suffix` de la carpeta. Un archivo puede tener hasta 64 MB.

    La primera línea nombra las columnas, en mayúsculas o minúsculas. Los campos se comparan como texto exacto, así que escriba `""` para uno vacío. Se omiten la marca de orden de bytes y las líneas en blanco.

    Con `wait`, el paso sigue intentándolo mientras no exista el archivo, o mientras esté vacío o tenga una fila de longitud incorrecta, unas comillas mal puestas o bytes ajenos a su codificación: puede que un driver aún lo esté escribiendo. Una última línea sin fin de línea que `where` seleccionaría si fuera más larga se lee de nuevo un segundo después; si no ha crecido, el paso continúa con una advertencia. El driver de NetIQ mantiene abierta su salida durante 30 s, así que espere más que eso.
declared-a-name-or-a-5ab4 = Un nombre, o un patrón con `*`, `?`, `[a-c]` o `{"{"}a,b{"}"}`.
declared-rowcount-row-columns-and-d2c9 = `rowCount`, `row` (columnas y valores de la única fila seleccionada) o ambos.
declared-selects-only-the-rows-ea8a = Selecciona solo las filas que tienen todos estos valores de columna.
declared-set-it-to-true-76b6 = Póngalo en `true` si la carpeta indica `header: false`.
declared-the-file-s-name-9d07 = El `name` del archivo y las `rows` seleccionadas, como lista de mapas; nada si contienen más de un millón de campos.
declared-puts-a-new-delimited-2a22 = Deja en una carpeta un archivo delimitado nuevo, como una carga de RR. HH.
declared-the-folder-s-access-b0d1 =
    El `access` de la carpeta debe ser `write` o `read-write`. El archivo se escribe con el `temp-suffix` de la carpeta (`.idmtest-tmp`) y luego se renombra, para que un driver nunca lo recoja a medias. Un archivo existente nunca se reemplaza.

    Los campos solo llevan comillas cuando las necesitan, y solo se escribe marca de orden de bytes si la carpeta dice `bom: true`. Un carácter que no existe en la codificación hace fallar el paso; nunca se sustituye por otro.
declared-a-list-of-maps-3819 = Una lista de mapas de columna a valor; una columna omitida o nula se escribe vacía.
declared-the-columns-in-order-68c2 = Las columnas en orden, escritas igual que en las filas; si se omite, las claves de la primera fila.
declared-crlf-or-lf-otherwise-f462 = `CRLF` o `LF`; si se omite, el de la carpeta, o `CRLF`.
declared-whether-the-first-line-d4c1 = Si la primera línea nombra las columnas; si se omite, lo que indique la carpeta, o `true`.
declared-folder-name-rows-how-6c32 = `folder`, `name`, `rows` (cuántas, sin la cabecera) y `size` en bytes.

## REST and HTTP

declared-the-server-s-name-98e0 = El nombre del servidor en `idm.test.rest`, en el perfil.
declared-get-post-put-patch-f97c = `GET`, `POST`, `PUT`, `PATCH`, `DELETE`, `HEAD` u `OPTIONS`, en mayúsculas o minúsculas.
declared-what-follows-the-target-fd74 = Lo que sigue a la `base-url` del servicio, con su consulta si la hay; los valores insertados con `${"{"}…{"}"}` se escapan para una URL.
declared-header-names-each-with-5a03 = Nombres de cabeceras, cada una con un valor o una lista de valores; `Authorization` sustituye a las credenciales del servicio.
declared-text-to-send-exactly-1d81 = Texto que se envía tal como está escrito, como XML o campos de formulario.
declared-sends-one-http-request-f262 = Envía una solicitud HTTP con un cuerpo de cualquier tipo, como SOAP o un formulario.
declared-it-uses-the-same-aaa8 =
    Usa los mismos servicios, credenciales y límites que `rest.request`, y también se supera con **cualquier** estado.

    Salvo que `headers` indique otra cosa, el cuerpo va como `text/plain; charset=UTF-8` y `Accept` es `*/*`. Los valores insertados en el cuerpo no se escapan si no lo pide: escriba `${"{"}name|xml{"}"}`, `${"{"}name|json{"}"}` o `${"{"}name|url{"}"}`.
declared-status-headers-each-lower-8343 = `status`, `headers` (cada nombre en minúsculas con una lista de valores) y `body` como texto.
declared-checks-any-http-response-dfb5 = Comprueba con expresiones cualquier respuesta HTTP, sea JSON, XML o texto.
declared-the-request-is-the-0df2 =
    La solicitud es la misma que la de `http.request`. Cada comprobación ve los nombres del escenario y `response`, y debe dar `true`.

    | En `response` | Valor |
    |---|---|
    | `status` | El código, como número |
    | `headers` | Cada nombre en minúsculas con una lista de valores |
    | `body` | El texto |
    | `json` | El cuerpo como datos si se declara como JSON y es válido; si no, null |
    | `xml` | Lo mismo para XML, bajo el nombre de la raíz; también es null con un DOCTYPE o con más de 90 niveles |

    En `xml` se quitan los prefijos y todo valor es texto. Un elemento que solo contiene texto es ese texto. Cualquier otro es un mapa con `@attribute`, sus hijos por nombre y `#text`. Un hijo repetido es una lista y uno solo no, así que compárelos con `containsAll`, `excludesAll` o `sameMembers`, que admiten ambos. Compruebe primero `response.status`: una página de error también lo «excluye» todo.

    Con `wait`, una comprobación que es falsa o lanza un error se vuelve a intentar, y una que no da ni verdadero ni falso es un problema de configuración. También lo es un 401 al usuario y la contraseña del propio servicio, salvo que las comprobaciones lo esperen.
declared-one-js-or-a-d424 = Un `js:{"{"} … {"}"}` o una lista de ellos.
declared-the-response-that-the-a824 = La `response` que vieron las comprobaciones.
declared-sends-one-request-to-22a8 = Envía una solicitud a una API JSON.
declared-the-step-passes-on-f6da =
    El paso se supera con **cualquier** estado, incluso 500, así que continúe con un paso verify que compruebe el efecto. La solicitud se envía una vez, y una redirección se devuelve en lugar de seguirse. Una respuesta puede tener hasta 16 MB.

    El servicio aporta su acceso, y `path` no puede llevar a otro servidor. Un 401 renueva un token de OAuth; un `GET`, `HEAD` u `OPTIONS` se repite entonces una vez, y cualquier otro método da una advertencia. El cuerpo va siempre como `application/json`; para cualquier otro tipo use `http.request`.
declared-a-map-or-list-5078 = Un mapa o una lista que se envía como JSON; un texto se envía tal cual.
declared-another-name-for-body-7549 = Otro nombre de `body`; indique solo uno de los dos.
declared-status-headers-each-lower-5154 = `status`, `headers` (cada nombre en minúsculas con una lista de valores) y `body`: datos si la respuesta es JSON, null si está en blanco y texto en los demás casos.
declared-the-status-code-of-5e29 = El código de estado de la respuesta.
declared-the-keys-of-the-b7b5 = Las claves de la respuesta que importan, y el valor de cada una.
declared-checks-the-status-and-13a1 = Comprueba el estado y el JSON que devuelve una API.
declared-in-expect-body-list-91c6 =
    En `expect.body`, indique solo las claves que importan; los mapas pueden anidarse. Una lista debe coincidir entera y en orden. Los números se comparan como números y todo lo demás como texto exacto, así que `7` coincide con `"7"`. `null` exige que la clave exista y valga null. Para cualquier otra cosa, como «la lista contiene», use `http.verify`.

    Con `wait`, la solicitud se envía de nuevo en cada intento. Un 401 inesperado a la contraseña, el token o la clave del propio servicio es un problema de configuración y termina la espera, para que la cuenta no se bloquee.
declared-status-one-code-body-7a96 = `status` (un código), `body` (un mapa) o ambos.
declared-as-in-rest-request-5829 = Como en `rest.request`; `GET` si se omite.
declared-the-same-as-rest-eca0 = Lo mismo que en `rest.request`.

## Directories

declared-adds-an-entry-to-6af2 = Añade una entrada a un directorio.
declared-give-each-attribute-one-e0e6 =
    Dé a cada atributo un valor o una lista de valores. Los números se escriben como texto, y `true` y `false` como `TRUE` y `FALSE`. Un atributo sin valor se omite; una lista vacía se rechaza. Escriba un valor binario como `{"{"} base64: … {"}"}`, y un GUID o un SID de Active Directory con su texto habitual.

    Sin `objectClass`, la entrada es una persona: `top`, `person`, `organizationalPerson` e `inetOrgPerson`. No se rellena nada más, así que indique todos los atributos que exige la clase, como `cn` y `sn`.

    Es un hallazgo que la entrada ya exista, que no exista su contenedor o que el esquema del directorio la rechace. La entrada permanece hasta que la elimina un paso o la limpieza.
declared-the-new-entry-s-f2a5 = Los atributos de la nueva entrada y sus valores.
declared-the-dn-as-given-496f = El `dn` indicado, listo para un paso posterior o para la limpieza.
declared-deletes-an-entry-from-d24b = Elimina una entrada de un directorio, o las entradas que encuentra un filtro.
declared-the-dn-as-given-2cc4 = El `dn` indicado.
declared-the-attribute-has-these-bc8c = El atributo tiene estos valores y ningún otro.
declared-the-attribute-has-these-b0cf = El atributo tiene estos valores, y quizá otros.
declared-the-attribute-has-none-a635 = El atributo no tiene ninguno de estos valores.
declared-the-attribute-has-this-cb40 = El atributo tiene esta cantidad de valores; `0` si no está.
declared-this-regular-expression-matches-ba87 = Esta expresión regular coincide por entero con algún valor.
declared-makes-values-compare-in-21f5 = Compara los valores sin distinguir mayúsculas de minúsculas.
declared-the-entry-s-name-255d = El nombre de la entrada, como `cn=ana,ou=users`; se añade el DN base salvo que el nombre ya termine en él.
declared-which-directory-to-use-3139 = Qué directorio usar: si se omite, el de `default-directory`; si no, el único; si no, `default`.
declared-adds-these-values-and-91c8 = Añade estos valores y conserva los demás del atributo.
declared-removes-these-values-and-e405 = Quita estos valores y conserva los demás del atributo.
declared-changes-attributes-of-an-fff2 = Cambia atributos de una entrada.
declared-write-to-title-lead-9ae0 =
    | Escriba | Para |
    |---|---|
    | `title: Lead`, o una lista | sustituir todos los valores del atributo |
    | `title: []`, `title: null` o `title:` | quitar el atributo, si la entrada lo tiene |
    | `member: {"{"} add: …, remove: … {"}"}` | añadir unos valores, quitar después otros y conservar el resto |
    | `userAccountControl: {"{"} flags: {"{"} disabled: true {"}"} {"}"}` | cambiar solo ese bit; `groupType` también tiene indicadores |
    | `jpegPhoto: {"{"} base64: … {"}"}` | escribir un valor binario, aquí o dondequiera que pueda ir un valor |

    `add` y `remove` admiten un valor o una lista, y cualquiera de los dos puede omitirse. Ningún valor puede estar en ambos. Los números se escriben como texto, y `true` y `false` como `TRUE` y `FALSE`.

    El directorio hace todos los cambios o ninguno. Es un hallazgo que la entrada no exista, que un valor por añadir ya esté o que un valor por quitar no esté. El valor que da nombre a la entrada no puede cambiarse así: use `ldap.move`.

    Con `flags`, el valor se lee y se vuelve a escribir, salvo que ya sea el correcto. OpenLDAP rechaza el cambio si alguien modificó el valor entretanto; Active Directory no puede saberlo. Para desbloquear una cuenta, escriba `lockoutTime: 0`.
declared-at-least-one-attribute-fd3e = Al menos un atributo, con su cambio.
declared-checks-that-an-entry-1c00 = Comprueba que una entrada existe, ya no existe o tiene los valores esperados.
declared-give-either-exists-or-7164 =
    Indique `exists` o `expect`. En `expect`, nombre cada atributo en mayúsculas o minúsculas, incluidos los operativos como `memberOf`, y diga qué debe cumplirse. El orden de los valores nunca cuenta.

    | Escriba | Se cumple cuando |
    |---|---|
    | `title: Lead` | ese es el único valor del atributo |
    | `mail: [a, b]` o `{"{"} equals: [a, b] {"}"}` | tiene esos valores y ningún otro |
    | `{"{"} contains: … {"}"}` | tiene cada uno de esos valores, y quizá otros |
    | `{"{"} excludes: … {"}"}` | no tiene ninguno de esos valores |
    | `{"{"} count: 2 {"}"}` | tiene esa cantidad de valores; `0` significa que el atributo no está |
    | `{"{"} matches: … {"}"}` | cada expresión regular (con la sintaxis de Java) coincide por entero con algún valor |
    | `{"{"} present: true {"}"}` | tiene algún valor; con `false`, ninguno |
    | `userAccountControl: {"{"} flags: {"{"} disabled: true {"}"} {"}"}` | esos bits están así, estén como estén los demás; `groupType` también tiene indicadores |
    | `{"{"} time: {"{"} near: now+30d, within: 5m {"}"} {"}"}` | algún valor, FILETIME o GeneralizedTime, está así de cerca; también `near: never` |
    | `DirXML-Associations: {"{"} association: {"{"} driver: AD, state: processed {"}"} {"}"}` | la entrada tiene esa asociación con el driver |
    | `DirXML-EntitlementRef: {"{"} entitlement: {"{"} name: Group, granted: true {"}"} {"}"}` | el derecho está concedido; con `false`, revocado o nunca concedido |

    `equals`, `contains`, `excludes` y `matches` admiten un valor o una lista. Comparan valores enteros: para una parte de un valor, use `matches: ".*parte.*"`. Las claves pueden combinarse, y todas deben cumplirse.

    Los valores se comparan como texto exacto. Añada `ignoreCase: true` para relajar `equals`, `contains` y `excludes`; empiece una expresión regular con `(?i)`. Dos DN son iguales sean cuales sean sus mayúsculas y espacios, y un DN esperado puede ser relativo o completo. También son iguales dos formas de escribir un mismo GeneralizedTime. `true` y `false` coinciden con `TRUE` y `FALSE`. Los GUID y los SID se leen con su texto habitual, y los demás valores binarios como `{"{"} base64: … {"}"}`. `userPassword` no puede comprobarse.

    Una entrada solo cuenta como ausente cuando lo dice el directorio. Una remisión a otro servidor, la falta de permisos, un DN base que no existe y un atributo que no está en el esquema del directorio son problemas de configuración. Una ausencia da una advertencia si no existe el contenedor de la entrada o si no se puede leer el esquema. Un directorio no avisa cuando oculta un atributo, así que `excludes` y `count: 0` se cumplen si está oculto: compruebe el atributo una vez mientras tenga valor.
declared-attributes-and-what-each-db60 = Los atributos y lo que debe cumplir cada uno. La entrada debe existir.
declared-true-if-the-entry-3377 = `true` si la entrada debe existir, `false` si no debe existir.
declared-with-expect-the-entry-0af9 = Con `expect`, la entrada: el `dn` indicado y cada atributo, salvo `userPassword`, como un valor o como lista de varios. Un valor binario es `{"{"} base64: … {"}"}`. `${"{"}…{"}"}` encuentra los nombres en mayúsculas o minúsculas; JavaScript necesita la grafía del directorio. Con `exists`, nada.

## NetIQ

declared-the-user-s-full-25a4 = El DN completo del usuario; no se añade ningún DN base.
declared-the-reason-that-the-4858 = El motivo que queda registrado en la solicitud.
declared-asks-netiq-s-resource-001d = Pide al servicio de recursos de NetIQ que dé un recurso a un usuario.
declared-the-service-is-at-97c3 = El servicio está en `idm.test.soap.resource-url` y, por defecto, solo acepta solicitudes de un administrador de recursos. Superar el paso solo significa que aceptó la solicitud, así que compruebe el efecto con un paso verify que espere. Un error SOAP es un hallazgo.
declared-the-resource-s-full-4d2a = El DN completo del recurso.
declared-the-request-s-id-e9dc = El identificador de la solicitud, o un texto vacío si el servicio no devolvió ninguno.
declared-asks-netiq-s-resource-7449 = Pide al servicio de recursos de NetIQ que retire un recurso a un usuario.
declared-it-works-like-resources-b1ba = Funciona como `resources.grant` y no necesita nada de él: indique el usuario y el recurso.
declared-asks-netiq-s-role-e8a5 = Pide al servicio de roles de NetIQ que dé uno o más roles a un usuario.
declared-the-service-is-at-ca5d =
    El servicio está en `idm.test.soap.url`. Superar el paso solo significa que aceptó la solicitud: la aprobación y el aprovisionamiento llegan después, así que compruebe su efecto con un paso verify que espere.

    Un error SOAP es un hallazgo, y también lo es una respuesta que no nombra ninguna solicitud. Un inicio de sesión rechazado es un problema de configuración y solo se intenta una vez por ejecución.
declared-the-full-dn-of-5c0d = El DN completo de un rol, o una lista de ellos.
declared-the-list-of-request-adfe = La lista de DN de solicitud que devolvió el servicio, que es lo que recibe `roles.revoke`.
declared-asks-netiq-s-role-03a1 = Pide al servicio de roles de NetIQ que retire roles concedidos.
declared-give-it-what-roles-00c3 =
    Pásele el resultado de `roles.grant`. Pide revocar los mismos roles al mismo usuario, y nunca elimina un rol. Como al conceder, superar el paso solo significa que se aceptó la solicitud.

    Para una solicitud que no hizo este escenario, o para solo algunos de los DN de una concesión, pregunta antes al servicio a qué usuario y rol corresponde cada DN. Si algún DN queda sin aclarar, no se revoca nada y el paso es un problema de configuración.
declared-the-request-dns-that-47e8 = Los DN de solicitud que devolvió una concesión, o uno de ellos; nunca el DN de un rol.
declared-the-list-of-request-2828 = La lista de DN de solicitud que devolvió el servicio, que puede estar vacía.
declared-where-the-user-must-a5c2 = La situación en la que debe estar el usuario.
declared-checks-with-netiq-s-a129 = Comprueba con el servicio de roles de NetIQ si un usuario tiene un rol.
declared-expect-it-holds-when-764e =
    | `expect` | Se cumple cuando |
    |---|---|
    | `assigned` | el usuario tiene el rol, de forma directa o indirecta |
    | `pending` | no lo tiene, y sigue abierta una solicitud del rol |
    | `denied` | no lo tiene, y su última solicitud del rol se denegó |
    | `absent` | no lo tiene, y no hay ninguna solicitud abierta |

    El servicio puede responder igual ante un DN mal escrito que ante un usuario sin el rol. Por eso `absent` da una advertencia, salvo que el servicio haya informado tanto del usuario como del rol en esta ejecución.
declared-the-role-s-full-c042 = El DN completo del rol.
declared-where-the-user-stands-fede = La situación del usuario: `assigned`, `pending`, `denied` o `absent`.
declared-checks-with-netiq-s-eb79 = Comprueba con el servicio de recursos de NetIQ si un usuario tiene un recurso.
declared-expect-means-what-it-fe0e = `expect` significa lo mismo que en `roles.verify`. Este servicio solo encuentra una solicitud por su identificador, así que el paso consulta la indicada en `request` o, si no, el último `resources.grant` de esta ejecución para ese usuario y ese recurso. `pending` y `denied` necesitan una de las dos.
declared-the-id-of-a-bc59 = El identificador de una solicitud hecha por otra vía.

## Rows

declared-how-many-rows-there-d1ce = Cuántas filas debe haber; `0` si no debe haber ninguna.
declared-columns-and-the-value-890c = Las columnas y el valor de cada una en la única fila.

## Passwords and logins

declared-the-most-tries-spread-3f70 = El máximo de intentos, repartidos por el tiempo salvo que se indique `poll`.
declared-logs-in-as-a-4950 = Inicia sesión como un usuario, y comprueba que funciona o por qué se rechaza.
declared-the-reason-must-match-f8fb =
    El motivo debe coincidir, así que una contraseña incorrecta nunca pasa por `disabled`, y una cuenta que no existe nunca pasa por `invalid-credentials`. `expired` vale para la contraseña o para la cuenta. Un inicio de sesión de gracia, con la contraseña caducada, pasa por `success`, `expired` o `must-change`, con una advertencia.

    Active Directory y eDirectory dan todos los motivos, pero la mayoría solo con la contraseña correcta. Otros directorios dan `locked`, `expired` y `must-change` si tienen una política de contraseñas. Esperar un motivo que el directorio no da es un problema de configuración. Active Directory acepta la contraseña anterior durante una hora tras un cambio.

    Las contraseñas incorrectas bloquean cuentas. Por eso, con `wait` el paso inicia sesión dos veces: de inmediato y al agotarse el tiempo. `wait: {"{"} timeout: 2m, attempts: 5 {"}"}` permite más. Los intentos no cuentan mientras no se llegue al directorio o la cuenta aún no exista.

    Si la cuenta lleva tantas contraseñas incorrectas que una más podría bloquearla, no se intenta iniciar sesión, y eso es un problema de configuración. Con `mayLock: true`, o con `attempts` mayor que 2, se intenta de todos modos.
declared-a-login-name-in-9404 = Un nombre de inicio de sesión de Active Directory, como `ana@example.com` o `EXAMPLE\ana`.
declared-the-password-to-try-5ed3 = La contraseña que se prueba, que no puede estar vacía.
declared-how-the-login-must-ac18 = Cómo debe terminar el inicio de sesión; `success` si se omite.
declared-true-logs-in-even-ce90 = `true` inicia sesión aunque una contraseña incorrecta más pudiera bloquear la cuenta.
declared-the-dn-or-user-4656 = El `dn` o el `user` tal como se indicó.
declared-sets-a-user-s-7af3 = Establece la contraseña de un usuario, o la cambia como ese usuario.
declared-without-oldpassword-the-profile-ba1d =
    Sin `oldPassword`, la cuenta del perfil restablece la contraseña, como haría un servicio de soporte. Con él, el paso inicia sesión como el usuario y la cambia, así que se aplican reglas como la antigüedad mínima y el historial. Como en `ldap.login`, no se intenta iniciar sesión si una contraseña incorrecta más pudiera bloquear la cuenta.

    En Active Directory escribe `unicodePwd`, y no envía nada si la conexión no está cifrada. En eDirectory escribe `userPassword`. En otros directorios usa la operación de cambio de contraseña si la ofrecen, y si no, `userPassword`. El valor `type` de la configuración del directorio prevalece sobre lo que el servidor dice ser.

    Es un hallazgo que la entrada no exista, que se rechace la contraseña anterior o que la nueva incumpla la política de contraseñas. El paso no cambia nada más: no habilita ni desbloquea la cuenta. Demuestre el resultado con `ldap.login`.
declared-the-new-password-f8e4 = La contraseña nueva.
declared-the-current-password-to-7755 = La contraseña actual, para hacer el cambio como el usuario.

## Searching, moving, importing and deleting

declared-finds-entries-by-their-764a = Busca entradas por sus atributos, y las comprueba.
declared-at-least-one-entry-1adf =
    Debe encontrarse al menos una entrada, salvo que `expect` tenga `count`. `entry` debe cumplirse en todas las encontradas.

    Un valor insertado en `filter` se escapa, así que `(cn=${"{"}name{"}"})` y `(member=cn=${"{"}name{"}"},ou=users)` funcionan con `Doe, Jo (ext)`; un valor en blanco se rechaza. Una referencia que ocupa cláusulas enteras no se toca. Un DN puede ser relativo o completo, y un GUID se escribe tal como se captura.

    La búsqueda lee todas las páginas de la respuesta, hasta 100 000 entradas. No sigue remisiones a otros servidores. Son problemas de configuración, y nunca «no se encontró nada»: una respuesta cortada por un límite del servidor, una `base` que no existe, un atributo o una clase de objeto que no está en el esquema del directorio, y un valor que el directorio no puede comparar. Si no se puede leer el esquema, una búsqueda que no encuentra nada da una advertencia.
declared-a-list-of-the-48fd = Una lista de las entradas, en el orden del directorio. Cada una tiene sus atributos como en `ldap.verify`, además de `dn` y `parent`, que sirven en cualquier `dn:`, y `fullDn`: `${"{"}found.0.dn{"}"}`.
declared-which-entries-to-find-f2cb = Qué entradas buscar, como `(employeeNumber=1234)`.
declared-where-to-search-such-a19d = Dónde buscar, como `ou=users`; si se omite, desde el DN base.
declared-how-deep-to-search-ad20 = Hasta dónde buscar: `sub` es todos los niveles (lo predeterminado), `one` el nivel bajo `base`, y `base` solo esa entrada.
declared-how-many-entries-must-1b6c = Cuántas entradas deben encontrarse, y qué deben tener.
declared-how-many-entries-must-d244 = Cuántas entradas deben encontrarse; si se omite, al menos una.
declared-what-every-entry-found-7041 = Lo que debe cumplir cada entrada encontrada, escrito como en `ldap.verify`.
declared-the-attributes-to-capture-c6a2 = Los atributos que se capturan además de los comprobados; si se omite, todos menos los operativos.
declared-true-never-adds-the-2c9b = Con `true` nunca se añade el DN base, lo que permite llegar a una entrada de fuera.
declared-renames-an-entry-moves-0d9c = Cambia el nombre de una entrada, la traslada a otro contenedor, o ambas cosas.
declared-a-new-name-replaces-a1cb =
    Un nombre nuevo sustituye el valor anterior del atributo que nombra la entrada, como `cn`. Nada más cambia.

    Es un hallazgo que no existan la entrada o el contenedor nuevo, o que el nombre nuevo esté ocupado. La entrada que lo ocupaba queda entonces a salvo de la limpieza de este escenario. Lo que `ldap.delete` nunca elimina tampoco se traslada.

    En la limpieza, elimine el nombre anterior y el nuevo con `ifExists`, pues el escenario puede fallar antes o después del traslado.
declared-the-entry-s-new-09fe = El nombre nuevo de la entrada, como `cn=ana,ou=leavers`.
declared-applies-the-entries-and-73f8 = Aplica las entradas y los cambios de un archivo LDIF.
declared-the-file-may-hold-eaa1 =
    El archivo puede tener hasta 10 000 registros: entradas por añadir, y `changetype` `add`, `modify`, `delete` o `modrdn`. Un DN puede ser relativo o completo. Los valores se escriben tal cual, así que `${"{"}…{"}"}` se rechaza, igual que los controles y `:<`.

    Todo el archivo se comprueba antes de enviar el primer registro. Después se envían en orden, una vez cada uno. El primero que el directorio rechaza es un hallazgo y termina el paso; los anteriores permanecen. Una entrada que ya existe nunca se reemplaza.
declared-the-file-s-path-523b = La ruta del archivo desde la carpeta del espacio de trabajo, como `data/org.ldif`.
declared-a-list-of-the-ba55 = Una lista de las entradas que añadió, aunque fallara a medias. En la limpieza, `ldap.delete: {"{"} dn: "${"{"}org{"}"}" {"}"}` elimina esas y ninguna otra.
declared-with-dn-it-is-ccaf =
    Con `dn`, es un hallazgo, también en la limpieza, que la entrada no exista (salvo con `ifExists`) o tenga entradas por debajo (salvo con `subtree`). En la limpieza, indique el nombre que `ldap.create` asignó con `as`: así la entrada solo se elimina si la creó este escenario. `dn` también puede ser una lista, como la que asigna `ldap.import`: se eliminan las que aún existan, empezando por las más profundas.

    Con `filter`, escrito como en `ldap.search`, el paso busca al ejecutarse. Así, en la limpieza encuentra lo que creó el gestor de identidades, aunque el escenario fallara antes. Se supera si no encuentra nada.

    Con `filter` o `subtree`, se enumeran todas las entradas antes de eliminar la primera, empezando por las más profundas. No se elimina nada si hay más de `max`, si la respuesta está incompleta, si un valor del filtro está en blanco, o si una de las entradas es la raíz de un árbol o una entrada integrada de Active Directory.

    Nunca se eliminan la entrada base, el `user-dn` de la configuración ni una entrada que el escenario intentó crear pero ya existía. Tras una coincidencia así, un `filter` no elimina nada en ningún directorio, porque los valores del escenario podrían ser los de una persona real.
declared-which-entries-to-delete-b9bd = Qué entradas eliminar, como `(employeeNumber=1234)`.
declared-true-passes-if-there-c53b = Con `true` se supera si no hay nada que eliminar.
declared-true-also-deletes-every-c173 = Con `true` se eliminan también todas las entradas por debajo.
declared-the-dn-as-given-14f5 = El `dn` tal como se indicó. Con `filter` o una lista, una lista de los DN eliminados.
declared-the-new-container-such-35c3 = El contenedor nuevo, como `ou=leavers`; la entrada conserva su propio nombre.
declared-the-new-dn-eea9 = El `dn` nuevo.
declared-the-most-entries-that-ed71 = El máximo de entradas que puede encontrar `filter` (si se omite, 1), o que puede tener el `subtree` de `dn` (si se omite, 1000).

## Values with a form of their own

declared-whether-the-attribute-has-7e35 = Si el atributo tiene algún valor.
declared-one-binary-value-in-a344 = Un valor binario, en Base64.
declared-these-bits-of-useraccountcontrol-876e = Estos bits de `userAccountControl` o `groupType` están activados o desactivados.
declared-turns-these-bits-on-93cd = Activa o desactiva estos bits, y conserva los demás.
declared-the-account-is-disabled-c53e = La cuenta está deshabilitada.
declared-it-is-an-ordinary-883e = Es la cuenta de un usuario normal.
declared-the-password-never-expires-97e4 = La contraseña nunca caduca.
declared-the-account-needs-no-bbf9 = La cuenta no necesita contraseña.
declared-a-login-needs-a-722f = Para iniciar sesión hace falta una tarjeta inteligente.
declared-the-account-is-sensitive-4a96 = La cuenta es confidencial y no se puede delegar.
declared-the-account-is-trusted-f912 = Se confía en la cuenta para la delegación.
declared-kerberos-asks-for-no-821a = Kerberos no pide autenticación previa.
declared-the-password-is-stored-e85d = La contraseña se guarda con cifrado reversible.
declared-it-is-a-computer-e29a = Es la cuenta de un equipo.
declared-it-is-a-domain-901d = Es la cuenta de un controlador de dominio.
declared-in-grouptype-a-security-075b = En `groupType`: un grupo de seguridad, no de distribución.
declared-in-grouptype-a-global-059b = En `groupType`: un grupo global.
declared-in-grouptype-a-domain-036f = En `groupType`: un grupo local de dominio.
declared-in-grouptype-a-universal-39b5 = En `groupType`: un grupo universal.
declared-the-account-is-locked-8401 = La cuenta está bloqueada por contraseñas incorrectas.
declared-the-password-has-expired-d7e0 = La contraseña ha caducado o debe cambiarse.
declared-some-value-is-a-222b = Algún valor es un momento cercano a este.
declared-now-now-30d-never-3b6a = `now`, `now+30d`, `never`, una fecha, o una hora con su zona, como `2027-03-31T17:00:00+02:00`.
declared-how-much-earlier-or-0df0 = Cuánto antes o después puede ser, como `5m`, `2h` o `1d`.
declared-dirxml-associations-has-this-d7fa = `DirXML-Associations` tiene este estado para un driver.
declared-the-driver-s-dn-fb2e = El DN del driver, o solo su nombre.
declared-processed-if-left-out-977d = `processed` si se omite; `absent` si no debe haber ninguna asociación.
declared-what-the-connected-system-e8aa = Cómo llama el sistema conectado a la cuenta.
declared-dirxml-entitlementref-grants-an-d193 = `DirXML-EntitlementRef` concede un derecho, o no.
declared-the-entitlement-s-dn-5c07 = El DN del derecho, o solo su nombre.
declared-true-if-left-out-5d79 = `true` si se omite; `false` si está revocado o nunca se concedió.
declared-which-of-the-entitlement-8f70 = Cuál de los valores del derecho, como un grupo concreto.
declared-checks-that-a-driver-4ddb = Comprueba que un driver de NetIQ Identity Manager está en marcha, o detenido.
declared-put-it-first-in-67fd =
    Póngalo al principio de un escenario, para que un driver detenido falle de inmediato y no tras una larga espera.

    Lee `DirXML-State`, que no se replica: `directory` debe ser el servidor que ejecuta el driver. Un driver que no tiene estado allí, o que no existe, es un problema de configuración. Si la opción de inicio del driver está deshabilitada, el resultado lo dice, pues un driver así ni siquiera pone los eventos en cola.
declared-the-driver-s-full-48e7 = El DN completo del driver, que puede estar fuera del DN base.
declared-the-state-that-it-32bf = El estado en que debe estar; `running` si se omite.
declared-the-driver-s-dn-6a90 = El `dn` del driver, su `state` y su `startOption`: `disabled`, `manual` o `auto`.
declared-every-row-that-there-7363 = Todas las filas que debe haber, cada una como `row`, en cualquier orden.

## SCIM

declared-searches-a-scim-service-9d95 = Busca en un servicio SCIM, y comprueba cuántos recursos encuentra y qué contienen.
declared-it-reads-every-page-225b =
    Lee todas las páginas, hasta 10 000 recursos. `entry` falla si no se encuentra nada. Nombre un atributo en mayúsculas o minúsculas, como `active`, `name.givenName`, `emails[type eq "work"].value`, o `department` con o sin el URN de su extensión. `emails` y `members` equivalen a su `value`. Indique un valor, una lista, `null` si no debe tener valor, o los comparadores `equals`, `contains`, `excludes`, `count`, `present`, `matches` e `ignoreCase`.

    Un 404, una página de inicio de sesión, una lista incompleta, un servicio que ignora el filtro y un atributo que no está en su `/Schemas` son problemas de configuración, y nunca cuentan como «no se encontró ninguno». Si el servicio no tiene `/Schemas`, el paso advierte de los nombres que no pudo comprobar.
declared-the-service-s-name-300b = El nombre del servicio en `idm.test.rest`; su `base-url` termina justo antes de `/Users`.
declared-what-to-search-users-c7a1 = Dónde buscar: `Users`, `Groups` u otro punto de acceso del servicio.
declared-such-as-username-eq-1b28 = Como `userName eq "${"{"}user.email{"}"}"`; los valores insertados con `${"{"}…{"}"}` se escapan, y no pueden estar en blanco.
declared-count-entry-or-both-2aad = `count`, `entry` o ambos.
declared-how-many-resources-the-33fd = Cuántos recursos encuentra el filtro; `0` si no debe encontrar ninguno.
declared-attributes-each-with-a-5490 = Los atributos, cada uno con un valor, una lista o comparadores, que debe tener cada recurso encontrado.
declared-the-attribute-has-none-2066 = El atributo no tiene ninguno de estos valores, ni en mayúsculas ni en minúsculas.
declared-deletes-the-resources-that-83c3 = Elimina los recursos que un filtro encuentra en un servicio SCIM.
declared-it-searches-when-it-7731 =
    Busca al ejecutarse, así que en `cleanup` encuentra lo que creó el gestor de identidades aunque el escenario fallara antes. No encontrar nada es un éxito.

    No se elimina nada si el filtro encuentra más de `max`, tiene un valor en blanco o nombra un atributo que no está en el `/Schemas` del servicio, si la lista está incompleta, o si un recurso devuelto no muestra por sí mismo que cumple el filtro. Después el paso busca de nuevo, y un recurso que sigue ahí es un hallazgo: algunos servicios responden con éxito y solo lo desactivan.
declared-the-list-of-resources-ffd2 = La lista de recursos, como en `${"{"}found.0.id{"}"}`. Los atributos de una extensión están también con su nombre corto.
declared-the-most-resources-that-4ca0 = El máximo de recursos que puede eliminar, hasta 1000; 1 si se omite.
declared-the-list-of-resources-2aac = La lista de los recursos eliminados.
declared-words-by-which-a-cd80 = Palabras por las que una ejecución puede elegir el escenario u omitirlo.
declared-it-never-runs-beside-6c7c = Nunca se ejecuta a la vez que otro escenario que tenga uno de estos.
declared-a-csv-file-or-aa7a = Un archivo CSV o una lista de mapas: una ejecución por fila, como `case`.
declared-checks-that-must-hold-35b6 = Comprobaciones que deben cumplirse; si no, el escenario no es aplicable.
declared-steps-that-prepare-the-7806 = Pasos que preparan la prueba. Un fallo es un problema de configuración.
declared-what-the-flow-does-333c = Lo que hace el flujo, para un paso que no tenga descripción.
declared-more-about-the-flow-32af = Más sobre el flujo, para quien lo use.
declared-the-names-that-it-f3e4 = Los nombres que recibe, cada uno con su valor por defecto; `null` si es obligatorio.
declared-what-it-gives-back-4b63 = Lo que devuelve, bajo el `as` del paso que lo usa.
declared-the-csv-file-from-2e1a = El archivo CSV, desde la raíz del espacio de trabajo.
declared-its-encoding-if-that-7d8a = Su codificación, si no es UTF-8.
declared-the-character-between-its-81b3 = El carácter que separa sus columnas, si se deduce mal.
declared-the-language-of-a-e48b = El idioma del nombre de un `random-user`.
declared-makes-a-list-of-ec56 = Crea una lista con ese número de personas.
declared-the-as-name-of-9ec3 = El nombre `as` de un paso anterior, desde el que cuenta el tiempo.
declared-the-check-must-stay-e9a0 = La comprobación debe seguir cumpliéndose durante este tiempo desde que se cumple.
declared-records-a-finding-and-b859 = Registra el hallazgo y deja que el escenario continúe.
declared-an-expression-the-step-5afb = Una expresión; el paso se omite salvo que sea verdadera.
declared-the-system-must-refuse-5459 = El sistema debe rechazar esto; si no, es un hallazgo.
declared-the-ldap-result-code-25e1 = El código de resultado LDAP, de error SQL, de estado HTTP o de salida.
declared-text-that-the-refusal-dd42 = Texto que debe contener el rechazo, en mayúsculas o minúsculas.
declared-runs-a-flow-steps-0ca7 = Ejecuta un flujo: pasos que comparten varios escenarios, con su propia limpieza.
declared-the-flow-s-file-a168 = El archivo del flujo, desde la raíz del espacio de trabajo.
declared-values-for-the-flow-65f5 = Valores para los `inputs` del flujo.
declared-repeats-steps-for-each-c89a = Repite pasos para cada elemento de una lista. El que falla no detiene a los demás.
declared-the-list-an-empty-a3e6 = La lista. Una vacía es un problema de configuración.
declared-the-name-of-the-1010 = El nombre del elemento dentro del bucle.
declared-what-to-do-and-d99b = Qué hacer y comprobar para cada elemento.
declared-one-deadline-for-the-5c04 = Un único plazo para las comprobaciones de todos los elementos.
declared-picks-a-value-out-3c90 = Extrae un valor de un resultado anterior, con JSONPath.
declared-the-data-or-json-973b = Los datos, o JSON como texto.
declared-a-jsonpath-that-finds-1516 = Un JSONPath que encuentra exactamente un valor.
declared-gives-a-list-of-f76f = Da una lista de todo lo que encuentre.
declared-checks-values-that-the-f96d = Comprueba valores que el escenario ya tiene.
declared-an-expression-that-must-6b7b = Una expresión que debe ser verdadera, o una lista de ellas.
declared-asks-a-person-to-fa38 = Pide a una persona que compruebe algo y registre el resultado en la aplicación tras la ejecución.
declared-what-to-look-at-1e58 = Qué hay que mirar y qué debe cumplirse.
