### Directory values with a form of their own, drivers, moves and LDIF.

## Parameters

value-not-base64 = `{ $name }` is not Base64; copy the whole value, with any = at its end
value-password-unreadable = `unicodePwd` cannot be checked, because Active Directory never shows it; use `ldap.login`
value-needs-key = `{ $name }` needs `{ $key }`
value-no-such-choice = `{ $name }` cannot be "{ $text }"; { $advice }
value-has-no-flags = `{ $name }` has no named flags; only `userAccountControl` and `groupType` do
value-unknown-flag = `{ $name }` has no flag `{ $flag }`; { $advice }
value-computed-flag = `{ $name }` cannot be written, because the directory works it out; write `lockoutTime: 0` to unlock an account, or `pwdLastSet: 0` to expire its password
value-flags-alone = `flags` cannot be combined with `add` or `remove`
value-not-an-instant = "{ $text }" is not a time; write now, now+30d, never, 2027-03-31, or a time with its zone such as 2027-03-31T17:00:00Z
value-not-a-margin = "{ $text }" is not a length of time; write one such as 30s, 5m, 2h or 1d
value-needs-within = `{ $name }` needs `within`, to say how near the time must be, such as `within: 5m`
value-absent-needs-dn = give the full DN of { $name }, so that a misspelt name cannot pass as absent
value-absent-has-no-key = an absent association has no `key`; remove it
value-not-a-dn = { $name } holds DNs, so it could never hold "{ $text }"; write the whole name in quotes, such as "cn=ana,ou=users", with \ before a comma inside a value
value-use-flags = { $name } is a number; to test one of its bits, write `flags`, as in `flags: {"{"} disabled: false {"}"}`
value-names-nothing = { $dn } does not exist, so it proves little that { $name } does not name it; check its spelling, and that a DN inside […] is in quotes
value-other-case = { $name } has the excluded value in another letter case; add `ignoreCase: true` if that counts

## What was expected and found

value-advised = { $problem }; { $advice }
value-check-present = some value
value-check-absent = no value
value-missing = { $name } should have a value but has none
value-unwanted = { $name } should have no value but { $actual }
value-false-or-absent = to accept no value too, as eDirectory has in loginDisabled for an enabled account, write `{"{"} excludes: true {"}"}`
value-flag-off = not { $flag }
value-no-computed-flags = the directory gave no { $name }, which is where `locked` and `expired` are
value-never = never
value-near = within { $within } of { $near }
value-time = { $stored }: { $time }
value-not-a-time = { $stored }: not a time
value-association = { $state } for { $driver }
value-granted = { $name } granted
value-revoked = { $name } revoked
value-not-granted = { $name } not granted
value-with-detail = { $value } ({ $detail })
value-not-a-path = a value does not have the form that NetIQ gives it; check the attribute's name
value-ambiguous = { $name } is the name of both { $one } and { $other }; give the DN of the one that you mean

## Changing values

value-names-no-entry = { $dn } was not changed, because a DN among the values names no entry; a DN that is written as a value must be full, with the base DN
value-flags-unread = { $dn } has no { $name } that can be read as flags, so nothing was changed
value-flags-raced = someone else changed the flags of { $dn } at the same moment, so nothing was changed; wait for that change with `ldap.verify` first
value-flags-unchanged = { $names } in { $dn } already had those flags

## Drivers

driver-state = { $state ->
        [stopped] stopped
        [starting] starting
        [running] running
        [stopping] stopping
       *[other] in state { $state }
    }
driver-as-expected = the driver { $dn } is { $found }
driver-differs = the driver { $dn } should be { $expected } but is { $found }
driver-disabled = its start option is disabled, so it does not even queue events
driver-no-state = { $dn } has no DirXML-State in { $store }. Only the server that runs a driver knows its state: check that this is a driver's DN, that this account may read it, and that { $setting } names that server
driver-unknown = { $store } has no { $dn }, or hides it from this account; check that DN

## Moves

move-to-or-into = give either `to`, the entry's new name, or `into`, its new container
move-to-is-container = `to` is the entry's whole new name, and { $to } names a container; `into` takes a container
move-done = moved { $dn } to { $to }
move-taken = { $dn } cannot be moved, because { $to } exists already
move-no-container = { $dn } cannot be moved, because { $container } does not exist

## LDIF

ldif-outside = { $file } is not a path inside the workspace; put the file there, and write its path from the workspace's folder
ldif-missing = the workspace has no file { $file }; the path starts at the workspace's folder
ldif-no-records = { $file } has no records
ldif-at-line = { $file }, line { $line }: { $problem }
ldif-too-many = there are too many records; the limit is { $limit }
ldif-partial-export = the search that made this file did not end well, so entries may be missing; export them again
ldif-bad-line = this line is not of the form `name: value`; a line that continues the one above starts with a space
ldif-stray-space = this line starts with a space, which continues a line, but none is above it
ldif-reads-a-file = `{ $name }:<` would read another file; write the value in Base64 after `{ $name }::`
ldif-reference = `{ $name }` holds ${"{"}…{"}"}, but nothing is inserted into an LDIF file; use `ldap.create`, or Base64 if those very signs are meant
ldif-needs-dn = a record must start with `dn:`
ldif-not-a-dn = this is not a DN; write parts such as cn=ana,ou=users, and put \ before a comma inside a value
ldif-needs-gap = a new record needs an empty line before it
ldif-control = controls are not supported; to delete a subtree, use `ldap.delete`
ldif-unknown-change = `changetype` must be add, modify, delete or modrdn
ldif-after-delete = nothing may follow `changetype: delete`
ldif-empty-record = this record has no attributes
ldif-needs-changetype = this line has no place in a new entry; to change an entry, put `changetype: modify` straight after its `dn:`
ldif-unknown-operation = a change must start with `add:`, `replace:` or `delete:` and an attribute's name
ldif-nothing-to-add = `add: { $name }` needs at least one value below it
ldif-needs-dash = only values of `{ $name }` may come here; end each change with a line that holds only -
ldif-bad-rename = a rename needs `newrdn:` with one part such as cn=ana, then `deleteoldrdn:` with 0 or 1, then perhaps `newsuperior:`
ldif-halted = { $problem } ({ $done } of { $total } records were applied)
ldif-applied = applied { $count ->
        [one] 1 record
       *[other] { $count } records
    } of { $file }, with { $added ->
        [0] no new entries
        [one] 1 new entry
       *[other] { $added } new entries
    }
