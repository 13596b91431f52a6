## Expressions

script-syntax = la expresión no compila: { $cause }
script-thrown = la expresión falló: { $cause }
script-undefined = la expresión devolvió `undefined` en { $at }; compruebe cómo están escritas sus propiedades
script-unsupported = la expresión devolvió { $what } en { $at }; solo se admiten texto, números, booleanos, null, listas y objetos simples
script-limit-work = la expresión se detuvo porque un bucle da demasiadas vueltas
script-limit-calls = la expresión se detuvo porque anida demasiadas llamadas
script-limit-time = la expresión se detuvo porque tarda demasiado
script-limit-memory = la expresión se detuvo porque necesita demasiada memoria o anida demasiados niveles
script-limit-value = el valor de la expresión es demasiado grande: el máximo es de 100 niveles y un millón de elementos
script-unavailable = no se pudo iniciar el proceso que evalúa las expresiones: { $cause }

## Sentences made of others

verbatim = { $text }
joined = { $first }; { $rest }
and-more = { $first }; y { $count } más
problem-at = { $place }: { $problem }
problem-within = { $file }, { $within }: { $problem }
problem-in-parameter = en `{ $name }`, { $problem }
step-label = paso { $number } ({ $what })
cleanup-label = paso de limpieza { $number } ({ $what })

## References

missing-key = { $reference } no encuentra `{ $key }`; { $advice }
list-has-items = la lista { $count ->
        [0] está vacía
        [one] tiene un solo elemento, el número 0
       *[other] tiene { $count } elementos, numerados desde 0
    }
parent-is = lo que precede es { $kind }
text-too-long = el texto ocuparía más de { $megabytes } MB
values-too-large = los valores del escenario ocuparían más de { $megabytes } MB o anidarían más de { $levels } niveles
reference-leaves-path = el valor de { $reference } está vacío o es `.` o `..`, lo que enviaría la solicitud a otra ruta; añada `|raw` si es intencionado

## Steps

names-set = se asignó valor a { $names }
mismatch = { $name } debería ser "{ $expected }", pero es "{ $found }"
mismatch-absent = { $name } debería ser "{ $expected }", pero no tiene valor
nothing-to-capture = este paso no da ningún resultado que `as: { $name }` pueda guardar
step-crashed = idmtest no pudo procesar la respuesta del sistema
wait-expired = { $problem } (último valor observado tras los reintentos)
wait-cannot-help = { $problem } (sin reintentos: esperar no cambiaría nada)
gave-up = { $problem } — se desistió tras { $attempts } { $attempts ->
        [one] intento
       *[other] intentos
    } en { $millis } ms
cleanup-not-needed = omitido porque `{ $name }` no llegó a tener valor
cleanup-abandoned = abandonado por una segunda orden de detener; sus datos pueden quedar en el laboratorio
engine-run-stopped = la ejecución se detuvo
run-interrupted = idmtest se cerró en mitad de este escenario; sus datos pueden quedar en el laboratorio

## Outcomes

status-passed = superado
status-passed-manual = superado, con una comprobación manual pendiente
status-not-applicable = no aplicable
status-skipped = omitido
status-finding = hallazgo
status-setup-problem = problema de configuración
status-stopped = detenido
duration-millis = { $millis } ms
duration-seconds = { $seconds },{ $tenths } s
duration-minutes = { $minutes } min { $seconds } s
error-label = error
warning-label = advertencia
internal-error = idmtest falló por un error interno, en { $place }

## Browser mode

browser-serving = idmtest está en { $address }
browser-how-to-end = Quien tenga esta dirección puede usar sus espacios de trabajo. Ctrl-C lo cierra, tras la limpieza pendiente.
browser-not-opened = no se pudo abrir ningún navegador ({ $cause }); pegue la dirección en uno
browser-cannot-listen = no se puede usar el puerto { $port }: { $cause }
browser-foreign = idmtest solo responde a su propia página en este equipo.
browser-token-needed = Abra la dirección completa que mostró `idmtest ui`, con su token.
browser-not-built = esta copia de idmtest se compiló sin el modo de navegador
browser-how-to-build = use la aplicación de escritorio, o el idmtest de un instalador o de `cargo xtask dist`
