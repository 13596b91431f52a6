## Reading and saving

editor-not-saved = { $path } was not saved: { $reason }
editor-not-a-file = this is a folder or a device, not a file
editor-file-binary = this is not a text file
editor-file-read-only = the file is marked read-only
editor-text-holds-nul = the text holds a NUL character, shown as ␀; remove it

## Tabs and the bar

editor-open-files = Open files
editor-all-open-files = List the open files
editor-tab-unsaved = { $name }, unsaved
editor-tab-deleted = { $name }, deleted on disk
editor-close-file = Close { $name }
editor-close-others = Close the others
editor-close-saved = Close the saved ones
editor-close-all = Close all
editor-add-step = Add step
editor-run = Run
editor-read-only = Read-only
editor-cannot-edit = { $name } is read-only here, so it was not changed.
editor-find-file-hint = Type part of a file's or a scenario's name
editor-is-open = open

## With no text to show

editor-empty-title = No file is open
editor-empty-hint = Choose a scenario in the list of files, or start a new one.
editor-connect-title = Connect your lab
editor-connect-hint = Your scenarios need to know where its systems are, and how to log in.
editor-first-title = Write your first scenario
editor-first-hint = A scenario makes a change in the lab, then checks that the right things followed.
editor-opening = Opening { $name }…
editor-cannot-open = { $name } cannot be opened here
editor-gone = { $name } no longer exists
editor-gone-hint = It was deleted, renamed or moved.

## Unsaved edits

editor-settle-title = { $count ->
        [one] Save your edits to { $name }?
       *[other] Save your edits to { $count } files?
    }
editor-settle-text = Edits that you do not save are lost.
editor-settle-save = { $count ->
        [one] Save
       *[other] Save all
    }
editor-do-not-save = Don't save
editor-recovered = Your unsaved edits from last time are back.
editor-discard-edits = Discard them
editor-draft-withheld = This text seems to hold a password, so no recovery copy is kept. Save to keep your edits.
editor-draft-failed = No recovery copy could be kept ({ $cause }). Save to keep your edits.

## Changed on disk

editor-changed = This file has changed on disk since you began editing it.
editor-changed-not-saved = Not saved: this file has changed on disk since you began editing it.
editor-keep-mine = Keep mine
editor-keep-mine-and-save = Keep mine and save
editor-load-from-disk = Load from disk
editor-compare = Compare
editor-stop-comparing = Stop comparing
editor-on-disk = On disk
editor-mine = Mine
editor-take-change = Take this change from the disk
editor-deleted = This file was deleted, renamed or moved on disk.
editor-deleted-not-saved = Not saved: this file was deleted, renamed or moved on disk.
editor-recreate = Recreate it
editor-discard = Discard
editor-unfit-now = Your edits cannot be saved over the file that is now on disk: { $reason }.

## Find and replace

editor-find = Find
editor-replace-with = Replace with
editor-replace = Replace
editor-replace-all = Replace all
editor-match-case = Match upper and lower case
editor-previous-match = Previous match
editor-next-match = Next match
editor-close-find = Close the search
editor-match-of = { $at } of { $count }
editor-many-matches = over { $count }
editor-matches = { $count ->
        [0] no match
        [one] 1 match
       *[other] { $count } matches
    }

## The text, mostly for screen readers

editor-text-of = Text of { $name }
editor-way-out = Tab indents. To leave the text, press Escape and then Tab, or { $keys }.
editor-invisible = Invisible character
editor-selection-deleted = Selection deleted
editor-fold = Fold these lines
editor-unfold = Unfold
editor-folded = Folded lines
editor-unfolded = Unfolded lines
editor-line-to = to
editor-current-match = current match
editor-on-line = on line
editor-replaced-on-line = replaced the match on line { $line }
editor-replaced-matches = replaced { $count } matches
editor-unchanged-lines = { $count } lines that are the same

## Problems

editor-error = Error
editor-warning = Warning
editor-errors = { $count ->
        [one] 1 error
       *[other] { $count } errors
    }
editor-warnings = { $count ->
        [one] 1 warning
       *[other] { $count } warnings
    }
editor-files-with-errors = { $count ->
        [one] 1 file with errors
       *[other] { $count } files with errors
    }
editor-other-files-with-errors = { $count ->
        [one] 1 other file with errors
       *[other] { $count } other files with errors
    }
editor-no-problems = No problems found.
editor-no-problems-hint = Mistakes in a scenario are listed here as you type.
editor-line = line { $line }
editor-show-more = Show more ({ $count } left)
