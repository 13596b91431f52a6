## Where a step stands

given-label = condition { $number } ({ $what })
setup-label = setup step { $number } ({ $what })
item-label = item { $number } ({ $what })
nested-label = { $outer } › { $inner }
label-in-flow = { $label } of { $flow }
misplaced-key = `{ $key }` means nothing here
action-in-given = `given` only looks, but { $step } changes the lab
move-to-setup = move it to `setup`
move-to-steps = move it to `steps`
manual-outside-steps = a manual check belongs among the steps
steps-too-deep = flows and loops nest more than { $levels } levels deep here
too-many-steps = the scenario has taken more than { $most } steps
given-not-met = a condition under `given` does not hold: { $problem }
every-check-left-out = `if` left out every check, so nothing was proved
not-a-word = an entry of `{ $key }` is not a word, and is ignored
words-outline = write a list such as `[joiner, smoke]`

## Names

name-never-bound = `{ $name }` has no value, because its step was left out or did not pass
name-ended-with-loop = `{ $name }` exists only inside its loop
move-into-loop = move this among the loop's `steps`; to undo what each item makes, make it in a flow that has its own `cleanup`
case-comes-from = `case` is the row of a scenario's `cases`; a flow gets values through `with`
vars-come-from = `vars` is `idm.test.vars` of the profile

## Files

path-is-computed = a file's path is read before the run, so it cannot hold a reference or an expression
path-outside = `{ $path }` is not a path inside the workspace; put the file there, and write its path from the workspace's folder, with `/` between the parts
path-wrong-kind = `{ $path }` is not a .{ $extension } file; save it as one
path-not-found = there is no file `{ $path }`; { $advice }
path-starts-at-workspace = a path starts at the workspace's folder, as in `flows/hire.yaml` or `data/hires.csv`

## Flows

not-a-flow = this file is not a flow
flow-outline = a flow has a list of `steps:`, and may have `inputs:`, `outputs:` and `cleanup:`
flow-among-scenarios = if this is a flow, move it from `scenarios/` to `flows/`
flow-cycle = a flow cannot use itself: { $chain }
flow-unknown-input = { $flow } has no input `{ $name }`
flow-missing-input = { $flow } needs the input `{ $name }`
add-under-with = add `{ $name }:` under `with`
flow-no-outputs = { $flow } gives nothing back for `as` to name
add-outputs = add `outputs:` to the flow, or remove `as`
flow-used-here = the flow is used here
flow-ran = ran { $count ->
        [one] one step
       *[other] { $count } steps
    } of { $flow }

## Tables

cases-outline = `cases` is the path of a CSV file, or a list of maps
table-empty = the table has no rows, so the scenario would test nothing
table-open-quote = a quote on line { $line } is never closed
table-stray-cell = line { $line } has a value in a column with no heading; give the column one, or put quotes around a value that holds `{ $separator }`
table-lone-cell = line { $line } has one value, but there are { $columns } columns; check its separators
table-repeated-column = the column `{ $name }` is there twice
table-too-large = a table may have up to { $rows } rows and { $columns } columns
table-other-encoding = line { $line } is not { $encoding } text; in Excel save it as "CSV UTF-8", or name its encoding: `cases: {"{"} file: { $file }, encoding: windows-1252 {"}"}`
table-unknown-encoding = there is no encoding `{ $name }`; a western European Excel saves as `windows-1252`
table-bad-separator = `separator` must be one character, such as ";"

## Loops

list-outline = write `[a, b]`, or a reference to a list
loop-empty = the list has no items, so nothing would be checked; if that may happen, give the loop an `if`
loop-nothing-to-undo = skipped, because the list has no items
loop-too-long = the list has more than { $most } items
loop-ran = { $failed ->
        [0] went through { $count ->
        [one] one item
       *[other] { $count } items
    }
       *[other] { $failed } of { $count } items did not pass
    }
item-ran = ran { $count ->
        [one] one step
       *[other] { $count } steps
    }

## Conditions

not-a-condition = `{ $name }` must be an expression, or a reference to true or false
condition-outline = write it as "js:{"{"} case.country != 'ES' {"}"}"
if-in-set = in `set`, `if` is a name like any other, and no condition
choose-in-expression = choose the value in its expression, with `condition ? a : b`
left-out-by-if = left out, because its `if` is false
condition-false = { $that } is false
check-false = the condition is false
conditions-true = { $count ->
        [one] the condition holds
       *[other] all { $count } conditions hold
    }
softly-on-action = only a check can be soft, and { $step } is an action
softly-before-steps = nothing is a finding before `steps`, so `softly` has no meaning here

## extract

query-malformed = `{ $query }` is not JSONPath, from character { $place } on
query-too-large = a query may have up to { $characters } characters and { $levels } levels of brackets
query-outline = a query starts with `$`, as in `$.accounts[0].id`
extract-not-json = `from` is text that is not JSON
extract-nothing = `{ $query }` finds nothing
extract-several = `{ $query }` finds { $count } values, not one; add `all: true` if a list is meant
extract-found = `{ $query }` found { $count ->
        [one] one value
       *[other] { $count } values
    }

## hold and wait

hold-is-zero = a `hold` of no time proves nothing
hold-could-lock = { $step } cannot take `hold`, since repeating it could lock the account
hold-so-far = it holds so far, and must for { $time }
hold-kept = { $outcome }, and that held for { $time } ({ $looks } looks)
hold-broken = { $problem } (the check had to keep passing for { $time }, but failed after { $held })
wait-looked-late = the time had run out before this check first looked, so it does not prove that the change came in time

## expectError

expect-error-on-check = { $step } is a check, and `expectError` is for actions
say-it-with-expect = say what must be so with `expect` or `exists`
expect-error-empty = `expectError` must say which error
expect-error-outline = give it a `code`, such as 68 for an entry that exists, or text that it `contains`
rejection-missing = this should have been refused, but was accepted: { $outcome }
rejection-as-expected = refused, as expected: { $problem }
rejection-differs = refused, but not as expected: { $problem }

## Fixtures and dates

fixture-no-locale = { $generator } has no locale `{ $locale }`
fixture-bad-count = `count` must be a whole number from 1 to { $most }
pattern-unknown-key = this key cannot have a pattern; { $advice }
pattern-malformed = a pattern must hold `{"{"}n{"}"}`, may hold `{"{"}run{"}"}`, and has no other braces
date-unknown-zone = there is no time zone `{ $name }`; write one such as `Europe/Madrid`
date-malformed-offset = `{ $offset }` is not an offset for date(); write one such as `+30d`, `-1y` or `+2mo`, with y, mo, w, d, h, m or s
date-malformed-format = date() does not know `{ $letters }` in the format `{ $format }`; use iso, generalized, filetime or a pattern such as `yyyy-MM-dd HH:mm`

## Choosing scenarios

no-such-row = `{ $selection }` matches no row of a table
no-such-tag = no scenario has the tag `{ $tag }`
nothing-has-those-tags = those tags leave no scenario
nothing-failed = none of these scenarios failed when it last ran with this profile
list-does-not-load = does not load; see `idmtest validate`
list-rows = { $count ->
        [one] 1 row
       *[other] { $count } rows
    }
tree-narrow = Filter by tag or outcome
tree-only-failed = Failed last time
tree-only-tag = Tagged { $tag }
tree-skip-tag = Not tagged { $tag }
tree-run-shown = { $count ->
        [one] Run this scenario
       *[other] Run these { $count } scenarios
    }

## Results

tree-more = and { $count } more
not-applicable-totals = { $totals }, { $count } not applicable
results-not-applicable-count = { $count } not applicable
results-show-every-step = Show all { $count }
results-go-to-flow = Go to line { $line } of { $flow }
report-given = Given
report-setup = Setup
report-steps = Steps
report-cleanup-of = Cleanup of { $flow }
report-item = item
report-not-applicable = Not applicable
report-verdict-applicable = { $passed } passed, { $count } not applicable
report-verdict-none-applicable = No scenario was applicable
reference-construct = structure
authoring-input = input of the flow
authoring-case = the row of the table
table-no-header = its first row names no column that the scenario reads, such as `{ $name }`; the first row must hold the names of the columns
vars-lack = the profile's `vars` has no `{ $name }`
