journal-leftovers =
    { $count ->
        [one] a scenario of an earlier run has not cleaned up; see `idmtest cleanup --profile { $profile }`
       *[other] { $count } scenarios of earlier runs have not cleaned up; see `idmtest cleanup --profile { $profile }`
    }
journal-try-later = to finish the cleanup, run `idmtest cleanup --profile { $profile }`
journal-nothing-owed = No earlier run of { $profile } has cleanup left to do.
journal-nothing-to-write = nothing is left to undo
journal-ask = Do this in { $profile }? [y/N]
journal-ask-forget = Forget this cleanup without doing it? [y/N]
journal-left-alone = Nothing was changed. `--yes` goes ahead without asking.
journal-forgotten = Forgotten. The lab was not touched.
journal-all-done = The cleanup is done.
journal-still-owed = Some cleanup is left. Try again, or do it by hand and then add `--forget`.
journal-other-system = the profile now points at another system: the run used { $then }, and it is now { $now }
journal-point-back = Nothing was done. Point the profile back, or clean up by hand and then forget this cleanup.
journal-not-ours = { $name } seems older than the request that would have made it, so it is left alone
journal-secret-by-hand = this needs a secret that only the run had, so do it by hand
journal-function-by-hand = only the program could tell what its cleanup function on line { $line } does, so do that by hand
journal-answer-by-hand = `{ $step }` was sent and never answered, and cleanup needs its answer (`{ $name }`); look by hand for what it may have made
leftovers-banner =
    { $count ->
        [one] A scenario of an earlier run has not cleaned up. Its test data may still be in the lab.
       *[other] { $count } scenarios of earlier runs have not cleaned up. Their test data may still be in the lab.
    }
leftovers-review = Review…
leftovers-title = Cleanup left to do in { $profile }
leftovers-clean = Clean now
leftovers-cleaning = Cleaning up after earlier runs…
leftovers-forget = Forget
leftovers-forget-title = Forget this cleanup?
leftovers-forget-help = Whatever is in the lab stays there, and this list cannot be brought back.
leftovers-unfinished = Not everything was cleaned up
journal-turned-away = { $answer }, so that cleanup is probably not done
journal-done-with-refusals = Nothing is left to try. See above for what was left alone or did not hold.
