## The start page

start-name = idmtest
start-tagline = Check that joiners, movers and leavers get the right access, in every system.
start-demo-hint = Ready-made scenarios and a pretend lab on this computer, with two faults to find. Nothing to set up.
start-new-hint = A folder for one client's scenarios, lab settings and reports.
start-open-hint = Any folder that has `scenarios` in it.
start-open-or-drop-hint = Any folder that has `scenarios` in it. You can also drop it on this window.
start-outcomes = Every scenario ends in one of three ways
start-means-passed = The lab did all that the scenario expects.
start-means-finding = The lab answered, but not as expected. You see the difference, with the evidence.
start-means-setup = The test could not be carried out: a system is down, or a setting is wrong.
start-recent = Recent workspaces
start-vanished = Not found
start-last-run = { $when } · { $profile }
start-just-now = just now
start-forget = Remove { $name } from this list

## A new workspace

start-new-title = New workspace
start-field-name = Name
start-name-help = Usually the client or the project. Its folder gets this name.
start-field-parent = Parent folder
start-with-example = Add an example scenario
start-with-git = Keep its history in Git (`git init`)
start-folder-occupied = { $path } already exists; choose another name, or open it instead
start-git-failed = the workspace was made, but `git init` failed in it

## Opening

start-choose-workspace = Open a workspace
start-choose-parent = Choose the parent folder
start-choose-another = choose a folder that has `scenarios` in it, or make a new workspace
start-drop-needs-workspace = open a workspace first, then drop scenario files on it
start-drop-in-browser = A browser does not tell where a dropped folder or workspace is. Use “Open a workspace…” instead.
start-folder-path = Folder
start-folder-up = Up one folder
start-folders = Folders
start-no-folders = No folders in here
start-folders-left-out = { $count } more are not shown. Type the path of one above.
start-is-workspace = workspace
start-open = Open
start-choose = Choose this folder
start-open-help = Go into a folder marked “workspace”.

## Leaving a workspace

start-dialog-first = { $path } was not opened. Finish or cancel the open dialog, then open it again.
start-stop-title = Stop the run first?
start-stop-body = A run is under way in this workspace. It will be stopped, and its cleanup will finish before you leave.
start-stop-and-open = Stop and open
start-stop-and-close = Stop and close
start-cleaning-title = Finishing cleanup
start-cleaning-body = Removing the run's test data from the lab…
start-stay = Stay in this workspace
