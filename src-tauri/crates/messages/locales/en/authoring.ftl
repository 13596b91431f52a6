## Problems while typing

authoring-password-to-lab = remove it here and type it in the Lab view, which keeps it out of the file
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
