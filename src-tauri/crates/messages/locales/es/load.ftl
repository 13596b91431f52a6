## Files

unreadable-file = no se puede leer el archivo: { $cause }
file-too-large = el archivo ocupa más de { $megabytes } MB
not-utf8 = la línea { $line } no es texto UTF-8; vuelva a guardar el archivo con la codificación UTF-8
invalid-yaml = esto no es YAML válido: { $cause }
yaml-stray-text = hay una línea que no tiene la forma `nombre: valor`
yaml-second-colon = hay un signo `:` fuera de lugar
yaml-out-of-line = algo no está alineado con lo que lo precede
yaml-stray-dash = hay un signo `-` fuera de lugar
yaml-stray-tab = hay una tabulación fuera de lugar
yaml-stray-backslash = hay una barra invertida seguida de algo que no es un escape válido
yaml-open-bracket = falta una `,` o el `{ $closer }` de cierre
yaml-open-quote = hay unas comillas que no se cierran en su línea
yaml-text-after-quote = hay texto después de unas comillas de cierre
alias-inside-anchor = un alias no puede estar dentro del valor al que se refiere
value-starts-with-sign = YAML descarta una palabra que empieza por `!` o `&`, así que este valor se perdería
key-not-text = una clave debe ser texto simple, no una lista ni un mapa
merge-needs-map = `<<` necesita un mapa, o una lista de mapas, que combinar
too-many-aliases = los alias de este archivo copiarían más de { $megabytes } MB
nested-too-deeply = el archivo anida más de { $levels } niveles
indent-with-spaces = haga la sangría con espacios normales, no con tabulaciones ni espacios de no separación
non-breaking-space = en esta línea o más arriba hay un espacio de no separación tras los dos puntos, como ocurre al pegar texto; vuelva a escribir ese espacio
remove-the-fence = quite las líneas de acentos graves que rodean el texto pegado
use-straight-quotes = cambie las comillas tipográficas por comillas rectas (")
backslash-in-quotes = entre comillas dobles, escriba dos veces cada barra invertida, o use comillas simples
close-the-quote = en esta línea hay unas comillas dobles sin cerrar
write-it-simpler = guarde los datos grandes en una tabla, y los pasos repetidos en un flujo
put-in-quotes = ponga el valor entre comillas dobles
check-indentation = revise la sangría, las comillas, los corchetes y las llaves de esta línea y de la anterior

## Advice

did-you-mean = ¿quiso decir `{ $name }`?
choices = las opciones son { $names }
quoted-name = `{ $name }`
listed-names = { $first }, { $rest }
no-choices = no hay ninguna opción

## Kinds of value. Each follows «es» or «ser».

kind-null = un valor vacío
kind-boolean = true o false
kind-decimal = un número con decimales
kind-number = un número
kind-integer = un número entero
kind-count = un número entero no negativo
kind-text = texto
kind-list = una lista
kind-map = un mapa de claves y valores
wrong-kind = `{ $name }` debe ser { $wanted }, pero es { $found }
boolean-as-text = `{ $name }` debe ser true o false, pero es texto
write-bare-word = escriba `{ $word }`, en minúsculas y sin comillas
empty-value = `{ $name }` no puede quedar en blanco
unknown-key = `{ $name }` no tiene la clave `{ $key }`
invalid-pattern = `{ $pattern }` no es una expresión regular válida: { $cause }
runaway-pattern = la expresión regular `{ $pattern }` tarda demasiado con este valor; simplifíquela

## The top level

empty-file = el archivo está vacío
not-a-scenario = este archivo no es un escenario
scenario-outline = un escenario tiene un `name:` y una lista de `steps:`
missing-name = el escenario no tiene nombre
add-a-name = añada una línea como `name: Un alta recibe su cuenta`
no-steps = el escenario no tiene pasos
no-assertion = el escenario no comprueba nada, así que se supera haga lo que haga el laboratorio
add-an-assertion = añada un paso como `ldap.verify` o `db.verify`
second-document = se ignora todo lo que sigue al primer documento YAML
one-scenario-a-file = muévalo a un archivo aparte
repeated-key = `{ $key }` aparece dos veces, y solo cuenta esta
remove-one-key = quite una de las dos
step-without-dash = este `{ $key }` reemplazaría al paso anterior
ignored-key = `{ $key }` no significa nada aquí y se ignora
start-with-dash = empiece cada elemento con `- `
write-key-value = escríbalo como líneas `clave: valor` con sangría
unknown-generator = no existe el generador `{ $name }`

## Steps

not-a-step = este elemento no es un paso
step-outline = escriba el tipo de paso seguido de dos puntos, como en `- ldap.verify:`, y debajo sus parámetros con sangría
several-step-keys = `{ $key }` está junto al paso, no dentro de él
indent-parameters = póngale más sangría que a `{ $step }`, o empiece un paso nuevo con `- `
unknown-step = no existe el paso `{ $name }`
unknown-parameter = { $step } no tiene el parámetro `{ $name }`
quote-the-comma = ponga entre comillas los valores que contengan una coma
undo-is-cleanup = indique lo que hay que deshacer en `cleanup:`, al final del archivo
missing-parameter = { $step } necesita `{ $name }`
add-parameter = añada `{ $name }:` ({ $doc })
see-the-step = `idmtest steps { $step }` muestra cómo se escribe
wait-on-action = { $step } se ejecuta una sola vez y no puede esperar
wait-on-verify = ponga `wait` en el paso verify que comprueba su efecto
malformed-duration = `{ $text }` no es una duración
duration-outline = escriba números enteros con su unidad, como `500ms`, `30s`, `2m` o `1m30s`
empty-set = `set` no define ningún nombre
set-outline = indique al menos un `nombre: valor`
literal-password = `{ $name }` contiene una contraseña que puede leer cualquiera que tenga este archivo
derive-the-password = fórmela con datos generados, como "Pw-${"{"}user.employeeId{"}"}"
reference-in-sql-string = { $reference } se inserta entre comillas en el SQL, donde un valor como O'Neil rompe la sentencia
use-sql-params = escriba `?` sin comillas e indique el valor en `params`

## Names

reserved-name = `{ $name }` es el nombre de una función integrada
name-bound-twice = `{ $name }` ya recibió su valor en la línea { $line }
choose-another-name = elija otro nombre
name-read-too-early = `{ $name }` se usa antes de tener valor
move-below-binding = mueva esto debajo del paso que se lo asigna
unbound-name = no hay nada que se llame `{ $name }`
how-to-bind = los nombres se definen con `fixtures`, `set` y `as`
step-will-fail = este paso fallará cuando se llegue a él
blank-value = `{ $key }` no tiene valor
quote-or-write-null = ponga todo el texto entre comillas si contiene una coma o empieza por `#`, o escriba `null` si esa es la intención
reference-without-dollar = esto es texto literal y no lee `{ $name }`
write-a-reference = una referencia se escribe ${"{"}{ $name }…{"}"}
malformed-as = `as` debe ser un nombre simple
as-outline = use letras, dígitos y `_`, empezando por una letra, como en `as: nuevaEntrada`
unknown-escape = no existe el escape `{ $name }`

## Expressions

misplaced-expression = `js:{"{"}` debe ir al principio del valor
text-after-expression = hay texto después de la llave que cierra la expresión
unclosed-expression = a la expresión le falta la llave de cierre
blank-expression = la expresión está vacía
expression-outline = una expresión ocupa todo el valor, como en "js:{"{"} user.lastName.toLowerCase() {"}"}"
check-not-expression = cada `{ $name }` debe ser una expresión
check-outline = escríbala como "js:{"{"} response.status === 200 {"}"}"
expression-in-description = una descripción no puede contener una expresión
set-then-refer = calcule el valor con `set` y escriba aquí ${"{"}nombre{"}"}
