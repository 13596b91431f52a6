## The session

app-no-workspace = no workspace is open
app-profile-needed = choose the profile to run against, at the top of the window
app-run-under-way = a run is still under way; try again once its cleanup has finished
app-not-in-control = another tab is in control; take over to make changes here
app-other-workspace = another workspace has been opened meanwhile, so nothing was changed
app-bad-call = the page asked for something that this version of idmtest does not know; reload it
app-bad-reply = the answer could not be sent to the page: { $cause }
app-call-crashed = idmtest met a fault of its own and could not finish that; please report it
app-unreachable = idmtest did not answer: { $cause }
app-data-may-remain = cleanup did not finish, so test data may remain in the lab; the report lists what to remove
app-connection-lost = idmtest has ended. Start `idmtest ui` again and open its new address.
app-read-only = This workspace is open in another tab, so this one only shows it.
app-take-over = Take over

## Words that every part uses

app-cancel = Cancel
app-close = Close
app-create = Create
app-browse = Browse…
app-more = More actions
app-dismiss = Dismiss
app-try-again = Try again
app-filter = Filter
app-clear-filter = Clear the filter
app-no-match = Nothing matches
app-pane-failed = This panel could not be drawn
app-status-idle = not run
app-status-queued = queued
app-status-running = running
app-status-invalid = does not load
app-status-setup-short = setup problem

## The frame

app-views = Views
app-view-scenarios = Scenarios
app-view-lab = Lab
app-view-runs = Runs
app-view-menu = Layout and appearance
app-pane-tree = Files
app-pane-editor = Editor
app-pane-problems = Problems
app-pane-run = Run panel
app-resize = Resize: { $pane }
app-save-unsaved = Save { $count } unsaved
app-palette-hint = Type a command

## Commands

app-new-scenario = New scenario…
app-new-folder = New folder…
app-add-files = Add YAML files…
app-new-workspace = New workspace…
app-open-workspace = Open a workspace…
app-open-demo = Try the demo
app-save = Save
app-save-all = Save all
app-close-tab = Close tab
app-close-workspace = Close workspace
app-undo = Undo
app-redo = Redo
app-find-text = Find and replace
app-add-step = Add step…
app-palette = Command palette
app-find-file = Find a file…
app-show-scenarios = Show the scenarios
app-show-lab = Show the lab
app-show-runs = Show past runs
app-next-tab = Next tab
app-previous-tab = Previous tab
app-next-panel = Go to the next panel
app-toggle-tree = Show or hide the files
app-toggle-problems = Show or hide the problems
app-toggle-run = Show or hide the run panel
app-reset-layout = Reset the layout
app-theme-system = System theme
app-theme-light = Light theme
app-theme-dark = Dark theme
app-run-one = Run this scenario
app-run-to-step = Run up to this step
app-run-folder = Run this folder
app-run-all = Run all
app-run-failed = Run those that last failed
app-toggle-watch = Watch
app-toggle-pause = Pause before cleanup
app-resume = Continue
app-stop = Stop
app-add-connection = Add connection…
app-new-profile = New profile…
app-show-keys = Keyboard shortcuts
