## The window

app-usage =
    Opens a workspace in a window, to run its scenarios and read the results.
    Usage: idmtest-app [WORKSPACE]
    WORKSPACE is a folder, or the .idmtest file in it.
app-no-display = idmtest-app needs a desktop, and this terminal has none; `idmtest` runs scenarios without one
app-no-window = the window could not be opened: { $cause }
shell-title = { $workspace } – idmtest
shell-title-unsaved = • { $workspace } – idmtest
shell-title-start = idmtest

## Native menus. `&` marks the letter that Alt chooses.

shell-menu-file = &File
shell-menu-edit = &Edit
shell-menu-view = &View
shell-menu-run = &Run
shell-menu-window = &Window
shell-menu-help = &Help
shell-cut = Cu&t
shell-copy = &Copy
shell-paste = &Paste
shell-select-all = Select &all
shell-quit = &Quit idmtest
shell-about = &About idmtest
shell-about-text = Tests identity management, from the HR feed to the last account.

## Dropping files

shell-drop-open = Drop to open
shell-drop-open-text = A workspace's folder, or its .idmtest file
shell-drop-add = Drop to add or open
shell-drop-add-text = YAML files join this workspace's scenarios. A workspace's folder, or its .idmtest file, is opened.

## Closing

shell-cleaning-title = Cleaning up before closing
shell-cleaning = The run has been stopped. idmtest closes once it has removed its test data from the lab.
shell-skip-cleanup = Skip cleanup
shell-stay-open = Stay open
shell-remains-title = Test data may remain in the lab
shell-remains = Cleanup did not finish. The run's results list what to remove, and stay under Runs.
shell-close-anyway = Close anyway
shell-wait = Wait
shell-hung-title = idmtest is not responding
shell-hung = If you close it now, your latest unsaved edits may be lost. A run under way is stopped and cleaned up first.
