## The window

app-usage =
    Opens a workspace in a window, to run its scenarios and read the results.
    Usage: idmtest-app [WORKSPACE]
app-no-display = idmtest-app needs a desktop, and this terminal has none; `idmtest` runs scenarios without one
app-no-window = the window could not be opened: { $cause }
