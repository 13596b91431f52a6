## Stored runs

history-no-such-run = the run `{ $run }` is no longer in the workspace's `reports` folder
history-no-such-scenario = `{ $scenario }` has no result in this run
history-under-way = this run is still under way; its results appear when it ends
history-interrupted = idmtest ended in the middle of this run, so test data may remain in the lab; the next run recovers its results
history-no-results = this folder has no `results.json`, so the run was refused or its results were removed
history-too-large = its `results.json` is larger than { $megabytes } MB; open its report instead
history-unreadable = its `results.json` could not be read: { $cause }
history-malformed = its `results.json` is damaged, near line { $line }
history-no-report = the run `{ $run }` has no `report.html`
history-cannot-open-report = { $path } could not be opened in a browser: { $cause }
