## Files

unreadable-file = the file cannot be read: { $cause }
file-too-large = the file is larger than { $megabytes } MB
not-utf8 = line { $line } is not UTF-8 text; save the file again with the encoding UTF-8
invalid-yaml = this is not valid YAML: { $cause }
yaml-stray-text = a line is not written as `name: value`
yaml-second-colon = a `:` is out of place
yaml-out-of-line = something does not line up with what comes before it
yaml-stray-dash = a `-` is out of place
yaml-stray-tab = a tab is out of place
yaml-stray-backslash = a backslash is followed by something that it cannot escape
yaml-open-bracket = a `,` or a closing `{ $closer }` is missing
yaml-open-quote = a quote is not closed on its line
yaml-text-after-quote = there is text after a closing quote
alias-inside-anchor = an alias cannot stand inside the value that it names
value-starts-with-sign = YAML drops a word that starts with `!` or `&`, so this value would be lost
key-not-text = a key must be plain text, not a list or map
merge-needs-map = `<<` needs a map, or a list of maps, to merge
too-many-aliases = the aliases in this file would copy more than { $megabytes } MB
nested-too-deeply = the file nests more than { $levels } levels deep
indent-with-spaces = indent with ordinary spaces, not tabs or non-breaking spaces
non-breaking-space = a colon on this line or above is followed by a non-breaking space, as pasted text can be; retype that space
remove-the-fence = remove the lines of backticks around the pasted text
use-straight-quotes = replace the curly quotes with straight ones (")
backslash-in-quotes = inside double quotes write each backslash twice, or use single quotes
close-the-quote = a double quote on this line has no partner
write-it-simpler = keep large data in a table, and repeated steps in a flow
put-in-quotes = put the value in double quotes
check-indentation = check the indentation, quotes and brackets of this line and the one above

## Advice

did-you-mean = did you mean `{ $name }`?
choices = the choices are { $names }
quoted-name = `{ $name }`
listed-names = { $first }, { $rest }
no-choices = there are none

## Kinds of value

kind-null = empty
kind-boolean = true or false
kind-decimal = a number with decimals
kind-number = a number
kind-integer = a whole number
kind-count = a whole number from 0 up
kind-text = text
kind-list = a list
kind-map = a map of keys and values
wrong-kind = `{ $name }` must be { $wanted }, but it is { $found }
boolean-as-text = `{ $name }` must be true or false, but it is text
write-bare-word = write `{ $word }`, in lower case and without quotes
empty-value = `{ $name }` must not be empty
unknown-key = `{ $name }` has no key `{ $key }`
invalid-pattern = `{ $pattern }` is not a valid regular expression: { $cause }
runaway-pattern = the regular expression `{ $pattern }` takes too long on this value; make it simpler

## The top level

empty-file = the file is empty
not-a-scenario = this file is not a scenario
scenario-outline = a scenario has a `name:` and a list of `steps:`
missing-name = the scenario has no name
add-a-name = add a line such as `name: A joiner gets an account`
no-steps = the scenario has no steps
no-assertion = the scenario checks nothing, so it passes whatever the lab does
add-an-assertion = add a step such as `ldap.verify` or `db.verify`
second-document = everything after the first YAML document is ignored
one-scenario-a-file = move it to a file of its own
repeated-key = `{ $key }` is written twice, and only this one counts
remove-one-key = remove one of the two
step-without-dash = this `{ $key }` would replace the step above it
ignored-key = `{ $key }` means nothing here and is ignored
start-with-dash = start each entry with `- `
write-key-value = write it as indented `key: value` lines
unknown-generator = there is no generator `{ $name }`

## Steps

not-a-step = this entry is not a step
step-outline = write the step's type and a colon, as in `- ldap.verify:`, with its parameters indented below
several-step-keys = `{ $key }` stands beside the step instead of inside it
indent-parameters = indent it further than `{ $step }`, or start a new step with `- `
unknown-step = there is no step `{ $name }`
unknown-parameter = { $step } has no parameter `{ $name }`
quote-the-comma = put a value that has a comma in quotes
undo-is-cleanup = list what must be undone under `cleanup:` at the end of the file
missing-parameter = { $step } needs `{ $name }`
add-parameter = add `{ $name }:` ({ $doc })
see-the-step = `idmtest steps { $step }` shows how to write it
wait-on-action = { $step } runs once and cannot wait
wait-on-verify = put `wait` on the verify step that checks its effect
malformed-duration = `{ $text }` is not a duration
duration-outline = write whole numbers with a unit, such as `500ms`, `30s`, `2m` or `1m30s`
empty-set = `set` binds no name
set-outline = give it at least one `name: value`
literal-password = `{ $name }` holds a password that anyone with this file can read
derive-the-password = build it from generated data, such as "Pw-${"{"}user.employeeId{"}"}"
reference-in-sql-string = { $reference } is pasted into quoted SQL, where a value such as O'Neil breaks the statement
use-sql-params = write `?` without quotes, and list the value under `params`

## Names

reserved-name = `{ $name }` is the name of a built-in helper
name-bound-twice = `{ $name }` already got its value on line { $line }
choose-another-name = choose another name
name-read-too-early = `{ $name }` is used before it has a value
move-below-binding = move this below the step that gives it one
unbound-name = nothing is called `{ $name }`
how-to-bind = names come from `fixtures`, `set` and `as`
step-will-fail = this step will fail when it is reached
blank-value = `{ $key }` has no value
quote-or-write-null = put the whole text in quotes if it has a comma or starts with `#`, or write `null` if that is meant
reference-without-dollar = this is plain text, and does not read `{ $name }`
write-a-reference = write a reference as ${"{"}{ $name }…{"}"}
malformed-as = `as` must be a plain name
as-outline = use letters, digits and `_`, starting with a letter, such as `as: newEntry`
unknown-escape = there is no escape `{ $name }`

## Expressions

misplaced-expression = `js:{"{"}` must be at the start of the value
text-after-expression = there is text after the expression's closing brace
unclosed-expression = the expression has no closing brace
blank-expression = the expression is empty
expression-outline = an expression fills the whole value, as in "js:{"{"} user.lastName.toLowerCase() {"}"}"
check-not-expression = each `{ $name }` must be an expression
check-outline = write it as "js:{"{"} response.status === 200 {"}"}"
expression-in-description = a description cannot hold an expression
set-then-refer = compute the value with `set`, and write ${"{"}name{"}"} here
