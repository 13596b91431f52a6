## Problems while typing

authoring-password-to-lab = remove it here and type it in the Lab view, which keeps it out of the file
authoring-hover-for-help = point at the step's name to see an example
authoring-fix = Change to { $name }

## Running up to a step

authoring-run-to-step = Run up to step { $number }, then pause
authoring-cursor-in-step = Put the cursor in the step that the run should pause after.

## Completion and help

authoring-action = action
authoring-check = check
authoring-required = required
authoring-from-step = from step { $number } ({ $step })
authoring-generated = generated, such as { $example }
authoring-fixed = fixed value
authoring-whole-fixture = the whole fixture

## Changing the text

authoring-fix-yaml-first = the scenario is not valid YAML at line { $line }; correct that first
authoring-no-place = the way this scenario is written leaves no safe place for that; type it in yourself

## Making a check of a value

authoring-changed-since-run = the scenario has changed since this run; run it again, then choose the value
authoring-value-masked = this value is secret, so it cannot become a check
authoring-value-incomplete = the evidence does not hold this value exactly, so it cannot become a check
authoring-pick-one-value = choose a single value to check
authoring-needs-one-row = a column can be checked only if the step finds exactly one row, and it found { $count }; narrow the search, then run it again
authoring-row-not-selected = the step's `where` does not select this row, so it cannot be checked here
authoring-not-a-check = `{ $step }` cannot check this, and repeating it might change the lab; add a verify step that looks at its effect
authoring-check-would-not-load = this check does not fit the step
authoring-may-differ = This value may be different on every run. If it is, loosen the check or use a reference.
authoring-check-added = Step { $step } now checks `{ $written }`. Save to keep it.
authoring-check-step-added = A new step { $step } checks `{ $written }`. Save to keep it.
authoring-checked-already = Step { $step } checks this already.
authoring-replace-title = Expect this value instead?
authoring-replace-body = Step { $step } expects `{ $old }`, and would expect `{ $written }`. Replace it only if the lab is right and the scenario is wrong.
authoring-replace = Replace

## Add step

authoring-add-step-title = Add a step
authoring-search-steps = What should the new step do?
authoring-group-directory = Directory (LDAP)
authoring-group-database = Database
authoring-group-folder = Files (CSV)
authoring-group-command = Commands
authoring-group-netiq = NetIQ roles and resources
authoring-group-rest = Web services (REST, SOAP)
authoring-group-other = Other
authoring-add-named = Add { $name }
authoring-other-step = Choose another step
authoring-add = Add step
authoring-add-anyway = Add anyway
authoring-preview = What will be added
authoring-where = Where
authoring-steps = Steps
authoring-cleanup = Cleanup
authoring-first-step = As the first step
authoring-after-step = After step { $number }: { $name }
authoring-first-cleanup = First in cleanup
authoring-after-cleanup = In cleanup, after { $number }: { $name }
authoring-no-connections = This profile has none yet; add one in the Lab view.
authoring-such-as = e.g. { $example }
authoring-insert-name = Insert test data or an earlier result
authoring-names = Names and their values
authoring-name = name
authoring-value = value
authoring-row = Row { $number }
authoring-add-row = Add a row
authoring-write-as-text = Write it as text
authoring-line-name = { $field }: name { $number }
authoring-line-matcher = { $field }: rule { $number }
authoring-line-value = { $field }: value { $number }
authoring-line-reading = { $field }: kind of value { $number }
authoring-line-remove = { $field }: remove line { $number }
authoring-as-text = as text
authoring-as-number = as a number
authoring-as-switch = as true or false
authoring-as-null = as no value
