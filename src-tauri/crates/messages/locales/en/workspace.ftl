## The folder

no-such-folder = there is no folder { $path }
not-a-workspace = { $path } is not a workspace, because it has no `scenarios` folder
find-or-create-workspace = name your workspace with --workspace, create one with `idmtest init`, or try `idmtest demo`
cannot-read = { $path } cannot be read: { $cause }
cannot-write = { $path } cannot be written: { $cause }
no-home-folder = that cannot be kept, because this account has no home folder
outside-workspace = `{ $path }` leads out of the workspace, so the app leaves it alone
secrets-file-never-opens = secrets.env holds passwords, so the app never opens it

## Choosing what to run

malformed-profile-name = `{ $name }` cannot be a profile's name: for config/application-lab.yml write just `lab`
unknown-profile = there is no profile `{ $name }`: config/application-{ $name }.yml does not exist
profile-ends-in-yaml = a profile must end in .yml: rename config/application-{ $name }.yaml to application-{ $name }.yml
profile-named-test = the profile name `test` is reserved
rename-test-profile = rename config/application-test.yml, for example to application-lab.yml
malformed-glob = the pattern `{ $glob }` has a bracket or brace that is not closed
no-scenarios = the workspace has no scenarios
add-a-scenario = add a .yaml file to its `scenarios` folder
no-scenario-matches = no scenario matches `{ $glob }`
unknown-locale = { $source } must be `en` or `es`

## Runs

secrets-in-git = Git tracks secrets.env; take it out with `git rm --cached secrets.env` and change its passwords
run-recovered = the run { $run } did not finish, and its report has been rebuilt; `idmtest cleanup --profile { $profile }` shows whether it still owes any cleanup
report-not-made = the report could not be made: { $cause }
used-by = { $scenario } needs it

## Commands

no-such-command = the profile has no command `{ $name }`

## The demo

demo-lab-failed = the demo lab could not start: { $cause }
demo-folder-in-use = { $path } already holds a workspace that is not the demo
choose-demo-folder = name a new folder, or none to use a temporary one
cannot-prepare-demo = the demo could not be prepared: { $cause }
disk-full = the disk is full, so { $path } cannot be written; free some space and run again
