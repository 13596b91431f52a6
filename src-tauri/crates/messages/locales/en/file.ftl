## Settings

file-folder-kind = folder
file-wanted-access = read, write or read-write
file-wanted-character = one character, and not a line break; write a tab as "\t" in double quotes
file-wanted-encoding = an encoding such as UTF-8, ISO-8859-1, windows-1252 or UTF-16LE
file-wanted-line-ending = CRLF or LF
file-wanted-other-than-delimiter = different from the delimiter
file-wanted-suffix = an ending for a file name, such as .tmp
file-no-bom = { $setting } asks for a byte order mark, which { $encoding } does not have; use UTF-8 or UTF-16, or turn it off
file-folder-missing = the folder `{ $folder }` is not at { $path }; create or connect it, or change { $setting }
file-folder-not-writable = the profile does not allow changes in the folder `{ $folder }`; if they are meant, set { $setting } to read-write
file-folder-not-readable = the profile does not allow reading the folder `{ $folder }`; set { $setting } to read-write
file-folder-has-no-header = file.verify needs a first line that names the columns, but { $setting } is false; if this file has one, add `header: true` to the step

## Parameters

file-name-has-path = `{ $name }` is not a plain file name; leave out any `/`, `\`, `:` or folder, which comes from `folder`
file-name-has-blanks = a file name cannot start or end with a blank, or hold a line break or another control character
file-name-has-wildcard = `{ $name }` has a wildcard, which only file.verify allows; name one file
file-name-reserved = Windows does not allow a file called `{ $name }`
file-bad-pattern = `{ $name }` is not a valid file pattern: { $cause }
file-bad-format = `{ $name }` must be { $wanted }
file-quote-is-delimiter = the quote and the delimiter must be different characters
file-needs-header = file.verify finds columns by their names, so `header` cannot be false
file-field-is-text = a file's fields are text, so `{ $name }` cannot be { $found }; write "" for an empty field
file-needs-columns = with no rows, list the file's columns under `columns`
file-blank-column = a column needs a name
file-repeated-column = the column `{ $name }` is listed twice
file-key-not-a-column = `{ $name }` is not one of the file's columns, which come from `columns` or else the first row; { $advice }
file-unencodable = "{ $character }" cannot be written in { $encoding }; change the value, or use an encoding that has it

## The folder

file-io-failed = { $action } the folder `{ $folder }`: { $cause }; check your rights there, and { $setting }
file-cannot-write = { $file } cannot be written to
file-cannot-read = { $file } cannot be read from
file-cannot-delete = { $file } cannot be deleted from
file-cannot-list = the files cannot be listed in
file-exists = the folder `{ $folder }` already has { $file }, and idmtest never replaces a file; delete it, or put a generated value in the name
file-is-folder = { $file } in `{ $folder }` is a folder, and file.delete deletes only files
file-over-limit = { $file } is larger than { $megabytes } MB, the limit for file.verify
file-not-found = the folder `{ $folder }` has no file that matches { $pattern }
file-too-old = the folder `{ $folder }` has no new file: its newest match, { $file }, is from before this scenario. If the server's clock is behind, raise { $setting }

## A file's content

file-malformed = { $file } is not a valid delimited file: { $problem }
file-empty = it is empty
file-undecodable = it is not { $encoding } text; if it is not meant to be, set `encoding`
file-stray-quote = the row on line { $line } has a quote in the middle of a field
file-unclosed-quote = the row on line { $line } opens a quote and never closes it
file-ragged = the row on line { $line } has { $found } { $found ->
        [one] field
       *[other] fields
    } and the header has { $expected }
file-blank-header = column { $number } has no name
file-repeated-header = two columns are called `{ $name }`
file-unknown-column = { $file } has no column `{ $name }` for `where` to look in; { $advice }
file-maybe-cut = { $file } may still be being written: line { $line } has no line ending, and `where` might select it once it is whole
file-open-ended = the last line of { $file } has no line ending and the file is new, so more rows may follow
file-others-unread = only the newest file, { $file }, was read; { $count ->
        [one] another new file also matches
       *[other] { $count } other new files also match
    }, and may hold such a row
file-one-column = its only column is `{ $name }`, so check `delimiter`

## Outcomes

file-written = wrote { $file } to { $folder }, with { $count } { $count ->
        [one] row
       *[other] rows
    }
file-deleted = deleted { $file } from { $folder }
file-deleted-renamed = deleted { $file } from { $folder }, where it had been renamed { $renamed }
file-already-gone = { $file } was already gone from { $folder }
file-rows = { $file } ({ $total } { $total ->
        [one] row
       *[other] rows
    })
file-selected-rows = { $file } (`where` selects { $selected } of { $total } { $total ->
        [one] row
       *[other] rows
    })
file-as-expected = { $subject } is as expected
file-not-ours = { $file } was left alone, because it existed before this scenario tried to write a file of that name
