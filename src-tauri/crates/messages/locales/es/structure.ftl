## Where a step stands

given-label = condición { $number } ({ $what })
setup-label = paso de preparación { $number } ({ $what })
item-label = elemento { $number } ({ $what })
nested-label = { $outer } › { $inner }
label-in-flow = { $label } de { $flow }
misplaced-key = `{ $key }` no significa nada aquí
action-in-given = `given` solo observa, pero { $step } cambia el laboratorio
move-to-setup = muévalo a `setup`
move-to-steps = muévalo a `steps`
manual-outside-steps = una comprobación manual debe ir entre los pasos
steps-too-deep = aquí los flujos y bucles se anidan más de { $levels } niveles
too-many-steps = el escenario ha dado más de { $most } pasos
given-not-met = no se cumple una condición de `given`: { $problem }
every-check-left-out = `if` omitió todas las comprobaciones, así que no se demostró nada
not-a-word = una entrada de `{ $key }` no es una palabra y se ignora
words-outline = escriba una lista como `[altas, humo]`

## Names

name-never-bound = `{ $name }` no tiene valor, porque su paso se omitió o no se superó
name-ended-with-loop = `{ $name }` solo existe dentro de su bucle
move-into-loop = mueva esto a los `steps` del bucle; para deshacer lo que crea cada elemento, créelo en un flujo con su propio `cleanup`
case-comes-from = `case` es la fila de los `cases` de un escenario; un flujo recibe valores mediante `with`
vars-come-from = `vars` es `idm.test.vars` del perfil

## Files

path-is-computed = la ruta de un archivo se lee antes de la ejecución, así que no puede llevar una referencia ni una expresión
path-outside = `{ $path }` no es una ruta dentro del espacio de trabajo; ponga el archivo allí y escriba su ruta desde la carpeta del espacio de trabajo, con `/` entre las partes
path-wrong-kind = `{ $path }` no es un archivo .{ $extension }; guárdelo como tal
path-not-found = no existe el archivo `{ $path }`; { $advice }
path-starts-at-workspace = una ruta empieza en la carpeta del espacio de trabajo, como en `flows/hire.yaml` o `data/hires.csv`

## Flows

not-a-flow = este archivo no es un flujo
flow-outline = un flujo tiene una lista de `steps:`, y puede tener `inputs:`, `outputs:` y `cleanup:`
flow-among-scenarios = si es un flujo, muévalo de `scenarios/` a `flows/`
flow-cycle = un flujo no puede usarse a sí mismo: { $chain }
flow-unknown-input = { $flow } no tiene la entrada `{ $name }`
flow-missing-input = { $flow } necesita la entrada `{ $name }`
add-under-with = añada `{ $name }:` bajo `with`
flow-no-outputs = { $flow } no devuelve nada a lo que `as` pueda dar nombre
add-outputs = añada `outputs:` al flujo, o quite `as`
flow-used-here = el flujo se usa aquí
flow-ran = { $count ->
        [one] se ejecutó un paso
       *[other] se ejecutaron { $count } pasos
    } de { $flow }

## Tables

cases-outline = `cases` es la ruta de un archivo CSV o una lista de mapas
table-empty = la tabla no tiene filas, así que el escenario no probaría nada
table-open-quote = una comilla de la línea { $line } no se cierra nunca
table-stray-cell = la línea { $line } tiene un valor en una columna sin encabezado; póngale uno, o entrecomille el valor que contenga `{ $separator }`
table-lone-cell = la línea { $line } tiene un solo valor, pero hay { $columns } columnas; revise sus separadores
table-repeated-column = la columna `{ $name }` aparece dos veces
table-too-large = una tabla puede tener hasta { $rows } filas y { $columns } columnas
table-other-encoding = la línea { $line } no es texto { $encoding }; guárdelo en Excel como "CSV UTF-8", o indique su codificación: `cases: {"{"} file: { $file }, encoding: windows-1252 {"}"}`
table-unknown-encoding = no existe la codificación `{ $name }`; un Excel de Europa occidental guarda en `windows-1252`
table-bad-separator = `separator` debe ser un solo carácter, como ";"

## Loops

list-outline = escriba `[a, b]`, o una referencia a una lista
loop-empty = la lista no tiene elementos, así que no se comprobaría nada; si eso puede ocurrir, ponga un `if` al bucle
loop-nothing-to-undo = omitido, porque la lista no tiene elementos
loop-too-long = la lista tiene más de { $most } elementos
loop-ran = { $failed ->
        [0] { $count ->
        [one] se recorrió un elemento
       *[other] se recorrieron { $count } elementos
    }
       *[other] elementos sin superar: { $failed } de { $count }
    }
item-ran = { $count ->
        [one] se ejecutó un paso
       *[other] se ejecutaron { $count } pasos
    }

## Conditions

not-a-condition = `{ $name }` debe ser una expresión, o una referencia a verdadero o falso
condition-outline = escríbalo como "js:{"{"} case.country != 'ES' {"}"}"
if-in-set = en `set`, `if` es un nombre como cualquier otro, no una condición
choose-in-expression = elija el valor en su expresión, con `condición ? a : b`
left-out-by-if = omitido, porque su `if` es falso
condition-false = { $that } es falso
check-false = la condición es falsa
conditions-true = { $count ->
        [one] la condición se cumple
       *[other] se cumplen las { $count } condiciones
    }
softly-on-action = solo una comprobación admite `softly`, y { $step } es una acción
softly-before-steps = antes de `steps` nada es un hallazgo, así que `softly` no tiene sentido aquí

## extract

query-malformed = `{ $query }` no es JSONPath a partir del carácter { $place }
query-too-large = una consulta puede tener hasta { $characters } caracteres y { $levels } niveles de paréntesis
query-outline = una consulta empieza por `$`, como en `$.accounts[0].id`
extract-not-json = `from` es un texto que no es JSON
extract-nothing = `{ $query }` no encuentra nada
extract-several = `{ $query }` encuentra { $count } valores, no uno; añada `all: true` si quiere una lista
extract-found = `{ $query }` encontró { $count ->
        [one] un valor
       *[other] { $count } valores
    }

## hold and wait

hold-is-zero = un `hold` de duración cero no demuestra nada
hold-could-lock = { $step } no admite `hold`, porque repetirlo podría bloquear la cuenta
hold-so-far = se cumple por ahora, y debe hacerlo durante { $time }
hold-kept = { $outcome }, y se mantuvo durante { $time } ({ $looks } consultas)
hold-broken = { $problem } (la comprobación debía cumplirse durante { $time }, pero falló a los { $held })
wait-looked-late = el plazo había vencido antes de la primera consulta, así que no demuestra que el cambio llegara a tiempo

## expectError

expect-error-on-check = { $step } es una comprobación, y `expectError` es para acciones
say-it-with-expect = indique lo que debe cumplirse con `expect` o `exists`
expect-error-empty = `expectError` debe indicar qué error
expect-error-outline = déle un `code`, como 68 para una entrada que ya existe, o un texto en `contains`
rejection-missing = esto debía rechazarse, pero se aceptó: { $outcome }
rejection-as-expected = rechazado, como se esperaba: { $problem }
rejection-differs = rechazado, pero no como se esperaba: { $problem }

## Fixtures and dates

fixture-no-locale = { $generator } no tiene el idioma `{ $locale }`
fixture-bad-count = `count` debe ser un número entero de 1 a { $most }
pattern-unknown-key = esta clave no admite un patrón; { $advice }
pattern-malformed = un patrón debe llevar `{"{"}n{"}"}`, puede llevar `{"{"}run{"}"}` y no admite otras llaves
date-unknown-zone = no existe la zona horaria `{ $name }`; escriba una como `Europe/Madrid`
date-malformed-offset = `{ $offset }` no es un desplazamiento para date(); escriba uno como `+30d`, `-1y` o `+2mo`, con y, mo, w, d, h, m o s
date-malformed-format = date() no conoce `{ $letters }` en el formato `{ $format }`; use iso, generalized, filetime o un patrón como `yyyy-MM-dd HH:mm`

## Choosing scenarios

no-such-row = `{ $selection }` no coincide con ninguna fila de una tabla
no-such-tag = ningún escenario tiene la etiqueta `{ $tag }`
nothing-has-those-tags = con esas etiquetas no queda ningún escenario
nothing-failed = ninguno de estos escenarios falló en su última ejecución con este perfil
list-does-not-load = no se carga; vea `idmtest validate`
list-rows = { $count ->
        [one] 1 fila
       *[other] { $count } filas
    }
tree-narrow = Filtrar por etiqueta o resultado
tree-only-failed = Fallaron la última vez
tree-only-tag = Con la etiqueta { $tag }
tree-skip-tag = Sin la etiqueta { $tag }
tree-run-shown = { $count ->
        [one] Ejecutar este escenario
       *[other] Ejecutar estos { $count } escenarios
    }

## Results

tree-more = y { $count } más
not-applicable-totals = { $totals }, { $count } sin aplicar
results-not-applicable-count = { $count } sin aplicar
results-show-every-step = Mostrar los { $count }
results-go-to-flow = Ir a la línea { $line } de { $flow }
report-given = Condiciones
report-setup = Preparación
report-steps = Pasos
report-cleanup-of = Limpieza de { $flow }
report-item = elemento
report-not-applicable = No aplicables
report-verdict-applicable = Superados: { $passed }; no aplicables: { $count }
report-verdict-none-applicable = Ningún escenario era aplicable
reference-construct = estructura
authoring-input = entrada del flujo
authoring-case = la fila de la tabla
table-no-header = su primera fila no nombra ninguna columna que lea el escenario, como `{ $name }`; la primera fila debe llevar los nombres de las columnas
vars-lack = `vars` del perfil no tiene `{ $name }`
