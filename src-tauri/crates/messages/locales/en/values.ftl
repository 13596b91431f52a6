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

## Changing flags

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
