## A scenario's `requirements`

requirement-not-an-id = this is not a requirement's id, and is ignored
requirements-outline = write a list of ids, such as `requirements: [REQ-12, REQ-15]`
requirement-unknown = { $scenario } names the requirement `{ $id }`, which is not in requirements.csv

## requirements.csv

requirements-unusable = requirements.csv cannot be used: { $problem }
requirements-not-utf8 = line { $line } is not UTF-8 text. In Excel, save it as "CSV UTF-8"
requirements-no-header = no row names its columns. Start it with the row `id,title`
requirements-no-id = line { $line } has no id
requirements-open-quote = a quotation mark on line { $line } is never closed
requirements-stray-cell = line { $line } has more columns than the header. Put a title that holds the separator in quotation marks
requirements-repeated = `{ $id }` is on line { $first } and again on line { $line }
requirements-too-many = it has more than { $most } requirements

## The matrix

requirement-met = met
requirement-incomplete = not fully tested
requirement-gap = gap: no scenario
requirement-not-listed = Not in requirements.csv
requirement-scenario-not-run = not run
requirements-met = { $met } of { $count } { $count ->
        [one] requirement
       *[other] requirements
    } met
requirements-with-findings = { $count } with findings
requirements-with-setup-problems = { $count } with setup problems
requirements-doubtful = this count may be incomplete, as noted under Requirements
requirement-scenario-checks-nothing = checks nothing
requirements-open = { $count } not fully tested
requirements-gaps = { $count } with no scenario
requirements-gaps-unknown = gaps are not shown, because { $problem }.
requirements-filtered = only some scenarios were chosen for this run. Others may cover these requirements too.
requirements-of-unread-files = { $count ->
        [one] one scenario did not load, and any requirements that it names are
       *[other] { $count } scenarios did not load, and any requirements that they name are
    } not counted here.
