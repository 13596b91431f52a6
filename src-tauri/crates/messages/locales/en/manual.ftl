status-to-check = to check by hand
manual-to-do = no outcome is recorded yet
manual-passed = checked by hand, and passed
manual-failed = checked by hand, and failed
manual-recorded = Recorded by { $by }, { $time }
manual-in-brief = manual check "{ $instructions }": { $outcome }
manual-instruction = to check by hand: { $text }
manual-outstanding = { $count ->
        [one] One manual check has no recorded outcome.
       *[other] { $count } manual checks have no recorded outcome.
    }
manual-record-in-app = { $count ->
        [one] One scenario has
       *[other] { $count } scenarios have
    } manual checks. Record their outcomes in the app.
manual-file-damaged = its manual.json is damaged; mend it, or delete it to lose the recorded checks
manual-comment-too-long = a comment may have up to { $characters } characters
manual-needs-comment = say in the comment what you found instead
manual-no-such-check = this run has no such manual check
manual-comment = Comment
manual-comment-help = Shown in the reports. A failure needs one.
manual-record-pass = Record a pass
manual-record-fail = Record a failure
manual-change = Change the outcome
manual-after-run = You can record the outcome once the run has ended.
results-manual-count = { $count } to check by hand
app-status-manual-short = to check
