## Settings

exec-command-kind = command
exec-wanted-executable = a full path, or the bare name of a program on the PATH
exec-wanted-exit-codes = a list of whole numbers, such as [0, 2]
exec-undeclared-slot = an argument takes the parameter `{ $name }`, so { $setting } must give a pattern for its values
exec-unused-parameter = the parameter `{ $name }` is declared, but no item of { $setting } is exactly "{"{"}{ $name }{"}"}"
exec-not-approved = the command `{ $name }` is not approved on this computer; review it with `idmtest commands approve { $name } --profile { $profile }` in the workspace
exec-changed = the command `{ $name }` has changed since it was approved; review it with `idmtest commands approve { $name } --profile { $profile }` in the workspace

## Parameters

exec-unknown-parameter = the command `{ $command }` has no parameter `{ $name }`; { $advice }
exec-missing-parameter = the command `{ $command }` needs `{ $name }` under `params`
exec-bad-parameter = the value of `{ $name }` is not allowed: all of it must match `{ $pattern }`, from { $setting }
exec-bare-output = `{ $name }` must say how to compare; put the text under `equals`, `contains` or `matches`
exec-nothing-to-compare = `ignoreCase` needs `equals` or `contains` beside it

## Starting

exec-cannot-start = the command `{ $name }` cannot start: { $problem }
exec-no-program = { $program } was not found, or is not a program that you may run; check { $setting }
exec-no-folder = there is no folder { $path }; check { $setting }
exec-batch-file = a batch file cannot take arguments safely; set { $setting } to the program that it starts
exec-quote-in-argument = on Windows an argument cannot hold a double quote
exec-system-error = { $cause }; check { $setting }
exec-timed-out = the command `{ $name }` was ended after { $millis } ms; if it needs longer, raise { $setting }

## Outcomes

exec-ended = { $name } ended with exit code { $code }
exec-as-expected = { $subject }, as expected
exec-wrong-code = { $name } ended with exit code { $code } instead of { $expected }
exec-and-printed = { $problem }, and printed: { $output }
exec-output-differs = { $stream } should { $wanted } but is "{ $found }"
exec-should-be = be "{ $text }"
exec-should-contain = contain "{ $text }"
exec-should-match = match `{ $pattern }`
exec-output-cut = { $problem } (only its start was kept; to compare more, raise { $setting })
exec-output-too-large = the command { $command } printed more than { $megabytes } MB, and was ended
exec-output-misread = { $problem } (the output is not { $encoding } text, so check { $setting }; Windows programs often print cp850 or cp437)
