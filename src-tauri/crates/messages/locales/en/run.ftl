## Expressions

script-syntax = the expression does not compile: { $cause }
script-thrown = the expression failed: { $cause }
script-undefined = the expression gave `undefined` at { $at }; check the spelling of its properties
script-unsupported = the expression gave { $what } at { $at }; only text, numbers, booleans, null, lists and plain objects can be used
script-limit-work = the expression was stopped because it loops too long
script-limit-calls = the expression was stopped because its calls nest too deeply
script-limit-time = the expression was stopped because it takes too long
script-limit-memory = the expression was stopped because it needs too much memory or nests too deeply
script-limit-value = the expression's value is too large: at most 100 levels and 1,000,000 items
script-unavailable = the process that evaluates expressions could not start: { $cause }

## Sentences made of others

verbatim = { $text }
joined = { $first }; { $rest }
and-more = { $first }; and { $count } more
problem-at = { $place }: { $problem }
problem-within = { $file }, { $within }: { $problem }
problem-in-parameter = in `{ $name }`, { $problem }
step-label = step { $number } ({ $what })
cleanup-label = cleanup entry { $number } ({ $what })

## References

missing-key = { $reference } finds no `{ $key }`; { $advice }
list-has-items = the list has { $count ->
        [0] no items
        [one] one item, numbered 0
       *[other] { $count } items, numbered from 0
    }
parent-is = what comes before it is { $kind }
text-too-long = the text would be longer than { $megabytes } MB
values-too-large = the scenario's values would take more than { $megabytes } MB, or nest more than { $levels } levels deep
reference-leaves-path = { $reference } is empty, `.` or `..`, which would send the request to another path; add `|raw` if that is meant

## Steps

names-set = set { $names }
mismatch = { $name } should be "{ $expected }" but is "{ $found }"
mismatch-absent = { $name } should be "{ $expected }" but has no value
nothing-to-capture = this step has no result for `as: { $name }` to keep
step-crashed = idmtest could not handle the system's reply
wait-expired = { $problem } (last observed value after retrying)
wait-cannot-help = { $problem } (not retried: waiting cannot change this)
gave-up = { $problem } — gave up after { $attempts } { $attempts ->
        [one] attempt
       *[other] attempts
    } over { $millis }ms
cleanup-not-needed = skipped, because `{ $name }` never got a value
cleanup-abandoned = abandoned by a second stop; its data may remain in the lab
engine-run-stopped = the run was stopped
run-interrupted = idmtest ended in the middle of this scenario; its data may remain in the lab

## Outcomes

status-passed = passed
status-passed-manual = passed, with a manual check to do
status-not-applicable = not applicable
status-skipped = skipped
status-finding = finding
status-setup-problem = setup problem
status-stopped = stopped
duration-millis = { $millis } ms
duration-seconds = { $seconds }.{ $tenths } s
duration-minutes = { $minutes }m { $seconds }s
