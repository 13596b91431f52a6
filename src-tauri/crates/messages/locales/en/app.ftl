## The shell

app-usage =
    Opens a workspace in a window, to run its scenarios and read the results.
    Usage: idmtest-app [WORKSPACE]
app-no-display = idmtest-app needs a desktop, and this terminal has none; `idmtest` runs scenarios without one
app-no-window = the window could not be opened: { $cause }
app-choose-folder = Open a workspace
app-no-workspace = no workspace is open
app-run-under-way = a run is still under way; try again once its cleanup has finished
app-no-report = the report is no longer in the workspace's `reports` folder
app-cannot-open-report = { $path } could not be opened in a browser: { $cause }

## The start page

app-tagline = Run your identity scenarios against the lab, and see at once what is a finding and what is a setup problem.
app-open = Open a workspace…
app-open-hint = A folder that holds your scenarios and settings
app-demo = Try the demo
app-demo-hint = Joiners, movers and leavers, in a small lab that runs inside idmtest
app-demo-broken = Try the demo with a fault
app-demo-broken-hint = The same lab forgets to disable a leaver, so you see a finding
app-opening = Checking the scenarios…
app-cannot-open = The workspace could not be opened

## The frame

app-open-another = Open another workspace
app-choose-profile = Choose…
app-profile-needed = Choose the profile to run against, at the top of the window.
app-no-profile = This workspace has no profile. Add one as `config/application-lab.yml`, with the addresses of your lab.
app-run-all = Run all
app-run-one = Run this scenario
app-stop = Stop
app-abandon = Abandon cleanup
app-reload = Read the files again
app-dismiss = Dismiss
app-refused = Nothing was run
app-went-wrong = That did not work

## Scenarios

app-no-scenarios = No scenarios yet
app-no-scenarios-hint = Add a .yaml file to the scenarios folder of { $path }, and it will appear here.
app-status-idle = not run
app-status-queued = queued
app-status-running = running
app-status-invalid = does not load
app-not-run = Not run yet
app-not-run-hint = Its steps appear here as they run.
app-queued = Waiting for its turn
app-steps = Steps
app-steps-left = { $count ->
        [one] One more step follows.
       *[other] { $count } more steps follow.
    }
app-steps-not-run = { $count ->
        [one] One more step was
       *[other] { $count } more steps were
    } not run.
app-waiting = Waiting: attempt { $attempt }, { $elapsed } of { $timeout }

## The run

app-ready = { $count ->
        [0] No scenarios
        [one] One scenario
       *[other] { $count } scenarios
    }
app-invalid-count = { $count ->
        [one] one does not load
       *[other] { $count } do not load
    }
app-starting = Starting…
app-running = Running { $number } of { $count }
app-stopping = Stopping, once cleanup has finished…
app-abandoning = Abandoning cleanup…
app-passed-count = { $count } passed
app-finding-count = { $count } { $count ->
        [one] finding
       *[other] findings
    }
app-setup-count = { $count } setup { $count ->
        [one] problem
       *[other] problems
    }
app-stopped-count = { $count } stopped
app-not-run-count = { $count } not run
app-open-report = Open report
app-data-may-remain = Cleanup did not finish, so test data may remain in the lab. The report lists what to remove.
