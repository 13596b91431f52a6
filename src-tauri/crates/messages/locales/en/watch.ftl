## Following the workspace's files

watch-cannot-start = changes to the workspace's files will not be noticed: { $cause }
watch-polling = { $cause }, so they will be noticed a second or more late
watch-unannounced = changes on this drive are not announced
watch-limit-reached = the system announces changes for only so many folders, and that limit is reached
watch-refused = the system will not announce changes ({ $cause })
watch-too-many-files = the workspace holds more than { $limit } files and folders, and changes to the rest will not be noticed; move out what the tests do not need

## Watch

watch-waiting = Watching { $count } { $count ->
        [one] scenario
       *[other] scenarios
    }, { $passed } passing. Save a file to run what it affects; Ctrl-C ends.
watch-rerunning = Running the { $count ->
        [one] scenario
       *[other] { $count } scenarios
    } affected
watch-unaffected = That change affects no watched scenario.
watch-held = watched files changed during each of the last { $runs } runs, so the runs may be setting each other off; nothing runs until the next edit
watch-login-refused = a login was refused in the last run, and trying it again could lock the account; saving runs nothing until you correct that connection or start a run yourself
watch-ended-refused = watching has ended, and the last run could not start

## Pausing

pause-needs-one-scenario = only one scenario at a time can run up to a step
pause-no-such-step = { $scenario } has no step { $number }; save the file and choose the step again
