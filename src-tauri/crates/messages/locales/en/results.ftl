## Starting and stopping

results-menu = Run menu
results-watch-help = Watch runs a scenario again whenever it, or something it depends on, is saved. Those runs write to the lab.
results-watching = Watching: each save reruns what it affects, against { $profile }.
results-commands-title = This run starts { $count ->
        [one] a command
       *[other] { $count } commands
    } on this computer
results-commands-help = The Lab view shows what each command runs. You are asked once while this workspace is open.
results-commands-confirm = Run
results-commands = Commands that this run starts: { $names }
results-refused = Nothing was run
results-not-stored = The run's results could not be stored
results-open-settings = Open the system's settings
results-abandon-title = Abandon cleanup?
results-abandon-help = The run is stopping, and ends by itself once it has cleaned up. If you abandon that, test data may remain in the lab; the skipped entries are then listed, for you to remove.
results-abandon = Abandon cleanup
results-pause-title = You can look at the lab now
results-pause-help = Its test data stays there until cleanup has run. Look with your own tools, or open a step below.
results-run-the-rest = Run the { $count ->
        [one] last step
       *[other] other { $count } steps
    }
results-clean-up = Clean up and go on
results-stop-and-clean-up = Stop and clean up

## A run

results-none = Nothing has run yet
results-none-hint = Each step appears here as it runs, and a failure opens on what went wrong.
results-reading = Reading the results…
results-latest = Latest run
results-starting = Starting…
results-running = Running { $number } of { $count }
results-paused = paused
results-paused-after = Paused after step { $number }
results-paused-before-cleanup = Paused before cleanup
results-stopping = Stopping after cleanup…
results-abandoning = Abandoning cleanup…
results-at-step = step { $number } of { $count }
results-at-try = step { $number } of { $count }, try { $attempt }
results-at-cleanup = cleanup entry { $number }
results-passed-count = { $count } passed
results-finding-count = { $count } { $count ->
        [one] finding
       *[other] findings
    }
results-setup-count = { $count } setup { $count ->
        [one] problem
       *[other] problems
    }
results-stopped-count = { $count } stopped
results-not-run-count = { $count } not run
results-show-only = List only these
results-show-all = List all again
results-scenarios = Scenarios in this run
results-open-report = Open report
results-leaves-data = Test data may remain in the lab

## Past runs

results-run-count = { $count } { $count ->
        [one] run
       *[other] runs
    }
results-no-runs = No runs yet
results-no-runs-hint = Every run is kept in the workspace's `reports` folder, and listed here.
results-runs-unread = The runs could not be listed
results-unreadable = no results to show

## A scenario

results-rerun = Run again
results-rerun-other = To run it again, choose the profile { $profile }
results-go-to-file = Show in the editor
results-go-to-line = Go to line { $line }
results-copy = Copy summary
results-copied = The summary is on the clipboard, with its secrets masked
results-not-copied = The summary could not be copied: { $cause }
results-recent = Last runs
results-last-passed = Last passed { $time }
results-never-passed = No pass on record
results-other-run = From the run of { $time }
results-open-its-report = Open that run's report
results-queued = Waiting for its turn
results-never-run = Not run yet
results-steps = Steps
results-steps-left = { $count ->
        [one] One more step follows.
       *[other] { $count } more steps follow.
    }
results-steps-not-run = { $count ->
        [one] One more step was
       *[other] { $count } more steps were
    } not run.
results-request-headers = Request headers
results-response-headers = Response headers
results-pick = Turn this value into a check

## A wait

results-waiting = Try { $attempt }, after { $elapsed } of at most { $timeout }.
results-try-at = Try { $attempt }, { $time }
results-tries = { $attempts } tries in { $time }, on average { $interval } apart.
results-wait-passed = { $tries } It matched on try { $attempts }.
results-wait-still = { $tries } The value never changed.
results-wait-moved = { $tries } The value changed { $count ->
        [one] on try { $attempt }
       *[other] several times, last on try { $attempt }
    }.

## Differences that are hard to see

results-hint-extra = The found value has { $character } { $place ->
        [start] at its start
        [end] at its end
       *[middle] that is not expected
    }.
results-hint-lacks = The found value lacks { $character }{ $place ->
        [start] {" "}at its start
        [end] {" "}at its end
       *[middle] {""}
    }.
results-hint-instead = The found value has { $found } in place of { $expected }.
results-hint-case = Upper and lower case differ.
results-hint-accents = The accents differ.
results-hint-composed = “{ $character }” looks the same, but one value stores it as a letter and a separate accent.
results-hint-hidden = The difference is in a part that is masked or cut short.
results-char-space = a space
results-char-tab = a tab
results-char-line-break = a line break
results-char-return = a carriage return
results-char-no-break = a no-break space ({ $code })
results-char-zero-width = a zero-width space ({ $code })
results-char-byte-order = a byte order mark ({ $code })
results-char-unseen = an invisible character ({ $code })
results-char-cyrillic = the Cyrillic “{ $character }” ({ $code })
results-char-greek = the Greek “{ $character }” ({ $code })
results-char-digit = the digit { $character }
results-char-other = “{ $character }” ({ $code })

## The summary that is copied

results-summary-scenario = Scenario: { $name } ({ $id })
results-summary-outcome = Outcome: { $outcome }
results-summary-profile = Profile: { $profile }
results-summary-run = Run: { $run }, { $time }
results-summary-step = Step { $number } ({ $what })
results-summary-check = { $name }: expected { $expected }, found { $found } ({ $outcome })
results-summary-history = Last runs, newest first: { $outcomes }
results-summary-report = Report: { $path }
