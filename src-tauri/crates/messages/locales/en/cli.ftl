error-label = error
warning-label = warning
internal-error = idmtest failed through a fault of its own, at { $place }

## Browser mode

browser-serving = idmtest is at { $address }
browser-how-to-end = Whoever has this address can use your workspaces. Ctrl-C ends it, after any cleanup.
browser-not-opened = no browser could be opened ({ $cause }); paste the address into one
browser-cannot-listen = port { $port } cannot be used: { $cause }
browser-foreign = idmtest only answers its own page on this machine.
browser-token-needed = Open the whole address that `idmtest ui` printed, with its token.
browser-not-built = this copy of idmtest was built without browser mode
browser-how-to-build = use the desktop app, or the idmtest of an installer or of `cargo xtask dist`

## init and demo

file-created = created { $file }
file-skipped = skipped { $file } (already exists)
workspace-ready = workspace ready: { $path }
after-init = Next: describe your lab in config/application-lab.yml, then `idmtest run --profile lab` in that folder.
demo-ready = demo workspace: { $path }
try-broken-demo = Open the report in a browser. To see a finding, try `idmtest demo --broken`.
demo-was-broken = Those findings are real: this identity manager forgets to disable a leaver, and makes a contractor an administrator. The report has the evidence.

## validate and run

validation-totals = { $count } { $count ->
        [one] scenario
       *[other] scenarios
    }: { $valid } valid, { $invalid } invalid
run-totals = { $count } { $count ->
        [one] scenario
       *[other] scenarios
    }: { $passed } passed, { $failed } failed
stopped-totals = { $totals }, { $stopped } stopped; { $not_run } not run
report-at = report: { $path }
expected-label = expected
found-label = found
no-value = no value
waiting-for-step = step { $number }, waiting { $elapsed } of { $timeout }: { $seen }
cannot-start-run = the run could not start: { $cause }
stopping-run = Stopping after this scenario's cleanup. Press Ctrl-C again to abandon the cleanup.
abandoning-cleanup = Abandoning the cleanup.
cleanup-left = not cleaned up: { $entry } { $params }
cleanup-incomplete = some cleanup did not succeed, so test data may remain in the lab

## commands

no-commands = the profile { $profile } registers no commands
approval-given = approved
approval-missing = not approved
approval-outdated = changed since it was approved
ask-approval = Let scenarios run `{ $name }` on this machine? [y/N]
already-approved = { $name } is already approved
now-approved = approved { $name }
left-unapproved = { $name } is not approved
now-revoked = revoked { $name }
nothing-to-revoke = no approval to revoke
