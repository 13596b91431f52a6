## The run. The window shares these texts, so that both say the same.

report-language = en
report-title = Test report
report-verdict-passed = { $scenarios ->
        [one] The scenario passed
       *[other] All { $scenarios } scenarios passed
    }
report-verdict-failed = { $scenarios ->
        [one] The scenario failed
       *[other] { $failed } of { $scenarios } scenarios failed
    }
report-verdict-stopped = The run was stopped before its end
report-unfinished = idmtest ended in the middle of this run, so test data may remain in the lab.
report-also-stopped = The run was also stopped before its end.
report-never-reached = Not run: { $scenarios }.
report-steps-not-run = { $count ->
        [one] one later step was
       *[other] { $count } later steps were
    } not run
report-end-unknown = This run does not record its end, so there may be scenarios that it never reached.
report-run-leaves-data = Cleanup did not finish in { $count ->
        [one] one scenario
       *[other] { $count } scenarios
    }, so test data may remain in the lab.
report-scenarios = Scenarios
report-passed = Passed
report-failures = Failed
report-findings = Findings
report-setup-problems = Setup problems
report-stopped = Stopped
report-not-run = Not run
report-duration = Duration
report-run = Run
report-started = Started
report-finished = Finished
report-operator = Run by
report-client = Client
report-project = Project
report-author = Author
report-tool = Run with
report-profile = Profile
report-filter = Filter
report-seed = Seed
report-systems = Systems
report-expand = Expand all
report-collapse = Collapse all
report-failed-only = Failed only
report-finding-means = A finding: the lab answered, but not as the scenario expects.
report-setup-means = A setup problem: the test could not be carried out, so it says nothing about the lab's behaviour.
report-footer = Written by idmtest { $version }. Passwords and other secrets are masked.
report-no-logo = the report will have no logo, because { $setting } names a file that cannot be used: { $problem }
report-logo-format = a logo must be a PNG, JPEG or SVG file
report-run-reaches-end = The run reaches its end
report-cut-short = The run was stopped before its end: { $stopped } stopped, { $not_run } not run

## A scenario

report-failure-at = { $within }: { $problem }
report-cleanup = Cleanup
report-leaves-data = Cleanup did not finish, so test data may remain in the lab. The entries under Cleanup show what to remove.
report-attempts-in = { $attempts } attempts in { $time }
report-check = Check
report-expected = Expected
report-found = Found
report-matches = matches
report-differs = differs
report-differs-after-cut = Both values were cut short here, and they differ further on.
report-first-difference = The first difference is at character { $place }: expected { $expected }, found { $found }.
report-no-value = no value
report-empty = empty
report-parameters = Parameters
report-wait = While waiting
report-attempt = Attempt
report-after = After
report-seen = Seen
report-never-changed = Nothing changed in { $attempts } attempts over { $time }.
report-never-agreed = Still not as expected after { $attempts } attempts over { $time }.
report-waits-ran-out = { $count ->
        [one] One wait ran out before its change arrived.
       *[other] { $count } waits ran out before their changes arrived.
    }
report-arrived = Arrived within { $time }, seen on attempt { $attempts }.
report-arrived-between = Arrived between { $missed } and { $time }, seen on attempt { $attempts }.

## Evidence

report-request = Request
report-response = Response
report-http-status = HTTP { $status } in { $time }
report-no-response = No response
report-database = Database { $name }
report-rows = { $count ->
        [0] No rows.
        [one] One row.
       *[other] { $count } rows.
    }
report-rows-shown = { $shown } of { $count } rows shown.
report-rows-changed = { $count ->
        [one] One row
       *[other] { $count } rows
    } changed.
report-entry = Directory entry ({ $operation })
report-entry-in = Entry in { $name } ({ $operation })
report-no-entry = The entry does not exist.
report-file = File in { $name } ({ $operation })
report-no-file = The file does not exist.
report-row = Row
report-command = Command { $name }
report-exit-code = Ended with exit code { $code } after { $time }.
report-timed-out = Timed out after { $time }.
report-output = Output
report-error-output = Error output
report-warnings = { $count ->
        [one] one warning
       *[other] { $count } warnings
    }
report-caveat = Warning: { $warnings }
