## Why an expression does not compile

js-ends-early = termina antes de tiempo; mire si falta un paréntesis, unas comillas o un valor
js-unexpected = no se esperaba `{ $found }` aquí
js-expected = se esperaba `{ $wanted }` en lugar de `{ $found }`

## Why an expression failed

js-no-value = lee una propiedad de algo que no existe o es null; compruebe cómo está escrito y que el valor existe
js-no-property = algo cerca de `.{ $property }` no existe o es null; compruebe cómo está escrito y que el valor existe
js-not-json = el texto que recibe JSON.parse no es JSON ({ $cause })
js-not-callable = llama a algo que no es una función; compruebe cómo está escrito y que el valor es del tipo correcto
js-engine-fault = el motor de JavaScript no puede procesarla; pruebe a escribirla de otra forma
js-repeat-count = `repeat` necesita un número que no sea negativo ni enorme
js-not-a-worker = { $program } no respondió

## What a result may not hold

js-kind-date = un objeto Date
js-kind-regexp = una expresión regular
js-kind-function = una función
js-kind-bigint = un BigInt
js-kind-symbol = un Symbol
js-kind-cycle = un valor que se contiene a sí mismo
js-kind-special = un objeto especial, como un Map, un Set o un Error
js-kind-rounded = una copia redondeada de { $exact } (un número demasiado largo para JavaScript; léalo con una referencia simple)

## Helpers

js-helper-no-values = { $helper }: los valores que se buscan no existen o son null; compruebe cómo están escritos
js-helper-cannot-compare = { $helper } no puede comparar { $what }
js-note-missing = { $helper }: falta [{ $items }]
js-note-found = { $helper }: se encontró [{ $items }]
js-note-unexpected = { $helper }: sobra [{ $items }]
js-note-more = y { $count } más
