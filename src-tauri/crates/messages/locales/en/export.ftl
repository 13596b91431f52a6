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
        [one] The run may be incomplete; one scenario passed
       *[other] The run may be incomplete; { $scenarios } scenarios passed
    }

## Writing the file

export-making = making the report
export-wrote = wrote { $path }
export-is-a-folder = { $path } is a folder
export-no-such-folder = the folder { $path } does not exist
export-own-file-of-run = { $path } belongs to a run, whose own files are never replaced
export-not-ours = { $path } already exists and is not a report of this kind made by idmtest, so it was left alone
export-choose-another-file = choose another file name or folder
export-close-it = close the file if it is open in another program, or choose another name
export-logo-lost = the run's logo `{ $name }` is missing from its folder or cannot be read, so the report has none

## The app

export-pdf = Export PDF
export-command = Export PDF…
export-kind = Kind of report
export-summary = Summary
export-summary-help = For sign-off: the verdict, the totals and a line for each scenario.
export-detailed = Detailed
export-detailed-help = For an audit: adds every step with its evidence, a scenario to a page.
export-language = Language
export-details = On the first page
export-details-help = These appear on the first page. Changes are kept in the profile `{ $profile }`, for all its reports.
export-no-profile = this run's profile is missing or cannot be read, so these details cannot be changed
export-optional = Optional
export-logo = Logo
export-choose-logo = Choose…
export-change-logo = Change…
export-remove-logo = Remove the logo
export-logo-formats = PNG, JPEG or SVG
export-unusable-logo = { $name } cannot be the logo: { $problem }
export-save-as = Save as…
export-download = Download
export-save-title = Save the PDF
export-working = Making the PDF
export-percent = { $percent }%
export-saved = Saved
export-downloaded = Sent to your browser's downloads
export-failed = The PDF was not saved
export-open = Open
export-file-gone = the PDF has been moved or deleted since it was saved
export-cannot-open = { $path } could not be opened: { $cause }
