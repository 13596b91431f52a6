## Reading a stored run

export-no-such-run = there is no run folder at { $path }
export-name-a-run = name a folder under a workspace's `reports`, by its path or by its name
export-newest-run = name a folder under `reports`; the newest is { $run }
export-unusable-run = the run in { $path } cannot be read: { $problem }
export-not-a-run = this folder holds no `results.json` or any other file of a run
export-damaged-info = its `run.json` is damaged or cannot be opened; restore that file, or delete it to read the results without it
export-results-empty = its `results.json` is empty; restore that file from a copy
export-results-cut-short = its `results.json` is cut short; restore that file from a copy
export-verdict-no-end = { $scenarios ->
        [one] One scenario passed, but the run may be incomplete
       *[other] { $scenarios } scenarios passed, but the run may be incomplete
    }
