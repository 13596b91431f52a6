## The verdict

compare-worse = { $count } { $count ->
        [one] scenario
       *[other] scenarios
    } got worse
compare-nothing-worse = Nothing got worse in the { $count ->
        [one] one scenario
       *[other] { $count } scenarios
    } that both runs checked
compare-nothing-compared = Nothing could be compared
compare-last-line = { $verdict } ({ $counts }).
compare-counts = { $first }, { $rest }
compare-sentences = { $first } { $rest }
compare-removed-remark = { $count ->
        [one] One scenario was removed, so nothing shows that it works.
       *[other] { $count } scenarios were removed, so nothing shows that they work.
    }
compare-caveats-remark = { $count ->
        [one] See the warning above.
       *[other] See the { $count } warnings above.
    }
compare-count-newly-failing = { $count } newly failing
compare-count-slower = { $count } markedly slower
compare-count-no-longer-checked = { $count } no longer checked
compare-count-added = { $count } added
compare-count-newly-checked = { $count } newly checked
compare-count-removed = { $count } removed
compare-count-still-failing = { $count } still failing
compare-count-never-checked = { $count } checked in neither run
compare-count-fixed = { $count } fixed
compare-count-unchanged = { $count } unchanged

## The groups

compare-newly-failing = Newly failing
compare-slower = Markedly slower
compare-slower-means = A step is markedly slower when it was still waiting both { $percent }% and { $seconds } s longer than it took before.
compare-no-longer-checked = No longer checked
compare-no-longer-checked-means = The “after” run ended before it finished these.
compare-added = Added
compare-newly-checked = Newly checked
compare-newly-checked-means = The “before” run ended before it finished these, so a failure here counts as worse.
compare-removed = Removed
compare-removed-means = The “after” run does not have these: they were deleted, renamed or not chosen.
compare-still-failing = Still failing
compare-never-checked = Checked in neither run
compare-never-checked-means = Both runs ended before they finished these.
compare-fixed = Fixed

## A scenario

compare-before = Before
compare-after = After
compare-both = before: { $before }; after: { $after }
compare-not-reached = not reached
compare-absent = not in this run
compare-slower-step = { $step }: { $before } before, { $after } after
compare-failed-at = it fails at another point now; before, it failed at { $step }
compare-failed-to-start = it fails at another point now; before, it failed before its first step
compare-failed-in-cleanup = it fails at another point now; before, only its cleanup failed
compare-failed-step-gone = { $step }, which failed before, has been edited or removed, so the lab may not be what changed
compare-other-kind = it was a { $before }, and is now a { $after }

## Warnings

compare-same-run = “before” and “after” are the same run, so nothing can differ
compare-nothing-shared = no scenario was checked in both runs
compare-reversed = the “before” run is the newer one, so what looks fixed has broken; swap them unless you meant that
compare-before-unfinished = the “before” run was stopped or does not record its end, so it may not have checked every scenario
compare-after-unfinished = the “after” run was stopped or does not record its end, so it may not have checked every scenario
compare-profiles = the runs used different profiles: { $before } before, { $after } after
compare-filters = the runs chose different scenarios: { $before } before, { $after } after
compare-no-filter = all
compare-endpoints = the runs used different systems: { $systems }
compare-endpoint = { $system }, { $before } → { $after }
compare-not-recorded = none recorded
compare-untimed = some waits are new or were edited, so their times were not compared, in: { $scenarios }

## idmtest compare

compare-help = Compare two runs, as before and after an upgrade
compare-help-before = The earlier run: its folder, or its name under reports/
compare-help-after = The later run
compare-help-json = Print the comparison as JSON, for a pipeline
compare-help-examples =
    Exit codes:
      0  nothing got worse; the last line says whether scenarios were removed
      1  a scenario newly fails, is markedly slower, or passed before and was cut off by a stop
      2  the runs could not be compared

    Examples:
      idmtest compare 20270104-081500-lab 20270105-093000-lab
      idmtest compare ../baseline reports/20270105-093000-lab --json
compare-choose-others = Choose two runs of the same scenarios.

## The app

compare-command = Compare runs…
compare-with = Compare with…
compare-title = Comparison of two runs
compare-close = Back to the runs
compare-return = Back to the comparison
compare-swap = Swap before and after
compare-choose = Choose a run
compare-choose-before = Choose the “before” run
compare-choose-after = Choose the “after” run
compare-search = Search by date, profile or outcome
compare-no-earlier = Choose a run to compare with
compare-no-earlier-hint = There is no earlier run with this profile.
compare-one-run-hint = A comparison needs two runs: run the scenarios before a change to the lab, and again after it.
compare-working = Comparing…
compare-failed = These runs could not be compared
compare-changes = Changes
compare-no-changes = No differences
compare-no-changes-hint = Every scenario passed in both runs, and none is markedly slower.
compare-show-before = Show in the “before” run
compare-show-after = Show in the “after” run
compare-summary-run = { $side }: { $run }, { $time }
