## Why an expression does not compile

js-ends-early = it ends too early; look for a missing bracket, quote or value
js-unexpected = `{ $found }` is not expected here
js-expected = `{ $wanted }` is expected instead of `{ $found }`

## Why an expression failed

js-no-value = it reads a property of something that is missing or null; check the spelling, and that the value is there
js-no-property = something near `.{ $property }` is missing or null; check the spelling, and that the value is there
js-not-json = the text given to JSON.parse is not JSON ({ $cause })
js-not-callable = it calls something that is not a function; check the spelling, and that the value is of the right kind
js-engine-fault = the JavaScript engine cannot handle it; try writing it another way
js-repeat-count = `repeat` needs a count of zero or more, and not a huge one
js-not-a-worker = { $program } did not answer

## What a result may not hold

js-kind-date = a Date
js-kind-regexp = a regular expression
js-kind-function = a function
js-kind-bigint = a BigInt
js-kind-symbol = a Symbol
js-kind-cycle = a value that contains itself
js-kind-special = a special object, such as a Map, a Set or an Error
js-kind-rounded = a rounded copy of { $exact } (too long a number for JavaScript; read it with a plain reference instead)

## Helpers

js-helper-no-values = { $helper }: the values to look for are missing or null; check their spelling
js-helper-cannot-compare = { $helper } cannot compare { $what }
js-note-missing = { $helper }: missing [{ $items }]
js-note-found = { $helper }: found [{ $items }]
js-note-unexpected = { $helper }: unexpected [{ $items }]
js-note-more = and { $count } more
