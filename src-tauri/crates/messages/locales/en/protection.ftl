protection-wanted = `none`, `confirm` or `read-only`
protection-is-read-only = { $setting } is `read-only`
protection-not-confirmed = { $setting } is `confirm`, and no one has agreed to it
protection-refused-scenario = not run: its `{ $step }` could write, but { $reason }
protection-refused-step = not sent: it could write, but { $reason }
protection-refused-cleanup = cleanup would write, but { $reason }
protection-unconfirmed = nothing ran: the profile { $profile } is protected, and no one has agreed to the writes
protection-how-to-confirm = Start the run yourself and agree to them, or add `--yes` on the command line.
protection-ask = { $profile } is protected. Go ahead? [y/N]
protection-banner-read-only = The profile { $profile } is read-only. A scenario that could write is not run.
protection-banner-confirm = The profile { $profile } is protected. Each run lists its writes and asks first.
protection-title = Write to { $profile }?
protection-agree = Run and write
write-in-cleanup = cleanup
write-perhaps = perhaps
writes-more =
    { $count ->
        [one] and 1 more scenario
       *[other] and { $count } more scenarios
    }
writes-totals =
    { $count ->
        [one] 1 step could write, in { $writing } of { $all } scenarios
       *[other] { $count } steps could write, in { $writing } of { $all } scenarios
    }
dry-run-over = Nothing was contacted. A run with `--seed { $seed }` generates the same people.
dry-run-read-only = { $profile } is read-only, so the scenarios that could write would not run
protection-misplaced = { $setting } protects nothing there; write it directly under `idm.test`, beside `ldap`
protection-misspelt = { $setting } protects nothing; did you mean `protection`?
protection-without-value = { $setting } is given, but not as `none`, `confirm` or `read-only`
