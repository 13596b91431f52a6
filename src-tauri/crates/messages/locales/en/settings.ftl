settings-not-a-map = settings must be indented `key: value` lines
profile-expression = a profile condition cannot use parentheses; split it into several documents
settings-cannot-edit = `{ $key }` cannot be changed here without changing something else, such as a setting that shares it through an anchor; change it in the file
malformed-secrets-line = secrets.env:{ $line }: each line must have the form NAME=value, or start with `#`

secret-with-comment = secrets.env: the `#` and what follows it count as part of the value of { $name }; put a comment on a line of its own
secret-taken-literally = secrets.env: the quotes or spaces around the value of { $name } count as part of it

setting-in-file = `{ $key }` ({ $place }, or the variable { $variable })
setting-from-variable = `{ $key }` (set by the variable { $variable })
setting-missing = { $setting } is not set
setting-misspelt = { $setting } is not set; is `{ $near }` a misspelling of it?
sample-value = { $setting } still has a sample value; replace it with your lab's
setting-invalid = { $setting } must be { $wanted }

placeholder-missing = { $setting } uses { $name }, which has no value; add it to secrets.env or to the environment
placeholder-empty = { $setting } uses { $name }, which is empty; fill it in, in secrets.env or the environment
placeholder-misspelt = { $setting } uses { $name }, which has no value; secrets.env has `{ $near }` instead
placeholder-circular = { $setting } has placeholders that refer to each other without end

wanted-one-value = one value, not a list
wanted-boolean = true or false
wanted-integer = a whole number
wanted-duration = a duration such as 500ms, 30s or 2m
wanted-timeout = a duration above zero, such as 10000 (milliseconds) or 30s
wanted-seconds = a number of seconds
wanted-size = a size such as 64KB or 2MB

unknown-connection = the profile has no { $what } `{ $name }` ({ $advice }); to add it, set { $setting }
