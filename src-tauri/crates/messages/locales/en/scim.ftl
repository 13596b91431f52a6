### SCIM.

## Parameters

reference-takes-scim-filter = SCIM filter
scim-bad-resource = `resource` must be the name of one endpoint, such as Users or Groups
scim-bad-filter = this is not a SCIM filter such as userName eq "ana": { $problem }
scim-bad-path = `{ $name }` does not name an attribute: { $problem }
scim-filter-too-long = it is longer than { $most } bytes
scim-filter-too-deep = its brackets go more than { $most } levels deep
scim-wants-at-end = it ends where it needs { $wanted }
scim-wants-before = it needs { $wanted } before `{ $text }`
scim-wants-and-or = `and` or `or`
scim-wants-attribute = an attribute's name
scim-wants-operator = an operator (eq, ne, co, sw, ew, gt, ge, lt, le or pr)
scim-wants-value = a value (text in double quotes, a number, true, false or null)
scim-blank-value = `filter` has a blank value, which could find every resource
scim-bad-max = `max` must be from 1 to { $most }
scim-entry-of-none = `entry` has nothing to check when `count` is 0; remove one of them
scim-map-in-list = `{ $name }` must be one value, not a map; name the part that you mean, as in emails.value

## The service. A problem follows its name.

scim-error = answered { $request } with { $answer }; { $advice }
scim-advice-forbidden = ask its administrator to give this login the right
scim-advice-not-found = check `resource`, and that `base-url` ends just before /Users
scim-advice-unsupported = it may not offer this operation
scim-advice-not-working = it is busy or not working
scim-advice-conflict = the resource is in use, or may not be changed
scim-advice-too-many = narrow the filter
scim-advice-sensitive = it does not let that attribute be searched in a URL, so filter by another
scim-advice-filter = check the filter's names, and that the service can search by them
scim-advice-not-scim = that is not a SCIM answer, so check `base-url` and the login
scim-incomplete = counted { $total } resources but gave { $given }, so its answer is incomplete
scim-keeps-changing = gave a list that kept changing while it was read; narrow the filter
scim-filter-ignored = gave { $name }, which does not fit { $filter }, so it ignores that filter; search by an attribute that it supports, usually userName or externalId
scim-filter-unconfirmed = does not show { $name } in what it found, so there is no telling whether it filtered by it

## Names that prove nothing

scim-unchecked = { $target } publishes no /Schemas, so the spelling of { $names } could not be checked
scim-unknown-attribute = the service's schema has no attribute `{ $name }`; { $advice }
scim-see-schemas = its /Schemas lists those that it has
scim-withheld = the service does not show `{ $name }`, so it cannot be checked
scim-needs-urn = `{ $name }` belongs to an extension, so a filter needs its full name, { $full }
scim-needs-boolean = `{ $name }` is true or false, so write the value without quotes
scim-has-parts = `{ $name }` has parts; name the one that you mean, as in name.givenName

## Checking

scim-search = { $resource } on { $target } where { $filter }
scim-too-many = { $search }: { $found } were found, and a step reads at most { $most }; narrow the filter
scim-as-expected = { $search }: { $count ->
        [0] none
       *[other] { $count }
    } found, as expected
scim-none-found = none was found
scim-miscounted = expected { $expected } but found { $found ->
        [0] none
       *[other] { $found } ({ $names })
    }
scim-check-some = at least 1
scim-check-present = some value
scim-check-absent = no value
scim-mismatch = { $name } of { $owner } should { $wanted } but { $actual }{ $others ->
        [0] {""}
       *[other] {" "}(and { $others } more differ)
    }
scim-is = is "{ $found }"
scim-has-no-value = has no value
scim-should-be = be "{ $values }"
scim-should-contain = include "{ $values }"
scim-should-exclude = not include "{ $values }"
scim-should-count = have { $count ->
        [0] no value
        [one] 1 value
       *[other] { $count } values
    }
scim-should-be-present = have a value
scim-should-match = match "{ $pattern }"

## Deleting

scim-nothing-deleted = nothing was deleted: { $problem }
scim-over-max = { $found } were found ({ $names }), and `max` is { $max }; narrow the filter, or raise `max` if they should all go
scim-fit-unshown = { $owner } does not show { $name }, so it may not be the one that is meant; filter by an attribute that the service shows
scim-no-id = { $name } has no id to delete it by
scim-after-conflict = this scenario's POST to { $path } was refused as a duplicate (409), so what the filter finds may be a real person's
scim-partly-deleted = { $problem } ({ $done } of { $total } had been deleted)
scim-not-read-back = the deletion was sent, but could not be confirmed: { $problem }
scim-still-there = { $name } is still there after the deletion; the service may only deactivate it
scim-check-deleted = deleted
scim-check-still-there = still there
scim-deleted = { $search }: { $count ->
        [0] there was nothing to delete
       *[other] deleted { $names }
    }
