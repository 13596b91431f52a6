## Names

tree-name-empty = type a name
tree-name-too-long = that name is too long; choose a shorter one
tree-name-forbidden = a name cannot hold `{ $sign }`
tree-name-hidden = a name that starts with a dot would be hidden; start it with something else
tree-name-ending = a name cannot end with a dot
tree-name-reserved = Windows keeps the name `{ $name }` for itself; choose another
tree-name-secrets = a name with `secrets.env` in it is taken for a file of passwords; choose another
tree-name-taken = that folder already holds `{ $name }`

## Refusals

tree-not-a-scenario = only scenarios and their folders can be changed here, and `{ $path }` is neither
tree-gone = `{ $path }` is no longer there
tree-into-itself = a folder cannot go into itself
tree-folder-not-empty = `{ $path }` is not empty; move or delete what is in it first
tree-in-run = `{ $scenario }` is part of the run that is under way; wait for its end, or stop it
tree-not-added = `{ $name }` was not added: { $cause }
tree-not-yaml = a scenario is a file that ends in .yaml or .yml
tree-too-large = it is larger than { $megabytes } MB
tree-cannot-read = `{ $name }` could not be read, so it was not added.

## The tree

tree-label = Workspace files
tree-filter-label = Filter the files
tree-add = Add
tree-loading = Reading the workspace…
tree-empty = No scenarios yet. Add one with +, or drop YAML files here.
tree-unsaved = unsaved
tree-runs-commands = runs commands
tree-never-opens = never opens
tree-first-error = Line { $line }: { $problem }
tree-run-named = Run { $name }
tree-open = Open
tree-duplicate = Duplicate…
tree-rename = Rename…
tree-move = Move to…
tree-delete = Delete…
tree-collapse-all = Collapse all folders
tree-added = { $count ->
    [one] Added `{ $path }`
   *[other] Added { $count } scenarios
}
tree-moved = Moved `{ $name }` to `{ $folder }`

## Its dialogs

tree-name = Name
tree-file-name = File name
tree-folder = Folder
tree-new-scenario-title = New scenario
tree-new-scenario-example = new-hire
tree-template = Start from
tree-template-blank = Blank
tree-template-blank-hint = One check, to replace with your own steps
tree-template-joiner = Joiner
tree-template-joiner-hint = Adds a person, and checks that they get their access
tree-template-mover = Mover
tree-template-mover-hint = Changes a person's department, and checks that access follows
tree-template-leaver = Leaver
tree-template-leaver-hint = Ends a person's employment, and checks that access is removed
tree-new-folder-title = New folder in { $folder }
tree-duplicate-title = Duplicate { $name }
tree-duplicate-confirm = Duplicate
tree-duplicate-edited = The copy will have your unsaved edits.
tree-rename-title = Rename { $name }
tree-rename-confirm = Rename
tree-rename-help = Past runs stay under the old name.
tree-move-title = Move { $name }
tree-move-hint = Move { $name } to which folder?
tree-delete-title = Delete { $name }?
tree-delete-confirm = Delete
tree-delete-folder = The folder `{ $path }` is empty.
tree-delete-file = `{ $path }` will be deleted from the disk.
tree-delete-unsaved = It has unsaved edits, which will be lost.
tree-delete-not-in-git = It is not in Git, so it cannot be brought back.
