### Searching a directory, and deleting what is found.

ldap-absolute-is-full = `absolute: true` needs the whole name, up to the top of the tree
ldap-keeps-base = { $dn } was left alone: no step deletes or moves the base entry or the top of a tree
reference-blank-in-filter = { $reference } is blank, which would change what the filter finds
reference-list-in-filter = { $reference } is { $kind }, and a filter needs one value here
reference-takes-filter = LDAP filter
report-search = Directory search
report-search-in = Search in { $name }
report-search-entries = { $count ->
        [0] No entry found.
        [one] One entry found.
       *[other] { $count } entries found.
    }
report-search-entries-shown = { $shown } of { $count } entries shown.

## Filters

filter-invalid = "{ $filter }" is not an LDAP filter; write clauses such as (cn=ana), join them as (&(cn=ana)(sn=Roe)), and inside a value write ( as \28, ) as \29 and \ as \5c
filter-too-deep = the filter has more than { $levels } levels of brackets
filter-blank-value = the filter gives `{ $name }` no value; for entries without it, write (!({ $name }=*))
filter-part-of-dn = `{ $name }` holds DNs, which a directory cannot search with *; give the whole DN
filter-unknown-rule = Active Directory has no such matching rule; that for bits is 1.2.840.113556.1.4.803, and that for nested groups 1.2.840.113556.1.4.1941
filter-constructed = Active Directory works `{ $name }` out when it is read, and cannot search by it; check it under `entry`
filter-wrong-form = `{ $name }` cannot be compared with that value; its values look like { $example }
filter-undefined = { $store } cannot evaluate { $clause }, so it finds nothing; check the form of the value (such as TRUE, or 20260131120000Z), and that the attribute can be searched in that way
filter-maybe-hidden = the directory would not try `{ $name }` on { $base }, so this account may not be allowed to search by it; try the filter once on an entry that exists

## The schema

schema-no-attribute = { $store } has no attribute `{ $name }` in its schema
schema-no-class = { $store } has no object class `{ $name }` in its schema
schema-no-option = `{ $option }` is not an option that `{ $name }` can have; the options are `binary` and languages such as `lang-es`
schema-check-spelling = check the spelling, and that this is the right directory
schema-advised = { $problem }; { $advice }
schema-unread = { $store } does not show its schema to this account, so the spelling of { $names } was not checked; a misspelt name would look absent too
ldap-container-missing = the container of { $dn } does not exist, so any name in it would be absent; check its spelling, or add `absolute: true` if it lies outside the base DN

## Searching

search-needs-key = `{ $name }` needs `{ $other }` beside it
search-unknown-scope = `{ $scope }` is not a scope; { $advice }
search-entry-of-none = `entry` cannot hold when `count` is 0; keep one of them
search-no-base = the search cannot start at { $base }, which does not exist; check `base`
search-too-many = the search finds more than { $limit } entries; narrow `filter` or `base`
search-too-large = the entries found take more than { $megabytes } MB; list the attributes that you need under `attributes`, or leave out `as`
search-endless = { $store } sent { $pages } pages without ending its answer; narrow `filter` or `base`
search-not-followed = part of this tree is held at { $elsewhere }, which was not searched
search-found = { $filter } found { $count ->
        [0] no entry
        [one] 1 entry, { $dn }
       *[other] { $count } entries
    }
search-at-least-one = at least 1
search-miscounted = { $found }, but should find { $wanted }
search-holding = { $count } of { $total } as expected
search-differing = { $total ->
        [one] { $dn }
       *[other] { $count } of { $total } entries not as expected, such as { $dn }
    }

## Deleting

delete-dn-or-filter = say what to delete with either `dn` or `filter`
delete-idle-max = `max` needs `filter` or `subtree` beside it
delete-max-range = `max` must be from 1 to { $limit }
delete-nothing-deleted = nothing was deleted: { $problem }
delete-too-many = { $filter } finds more entries than `max`, which is { $max }; narrow the filter, or raise `max` if they should all go
delete-subtree-too-large = { $dn } and the entries below it are more than { $max }; raise `max` if they should all go
delete-too-many-below = more than { $max } entries lie below those that { $filter } finds; delete each by its `dn`, with `subtree` and `max`
delete-partly-elsewhere = part of { $dn } is held at { $elsewhere }
delete-critical = { $dn } is a built-in entry of Active Directory
delete-own-account = { $dn } was left alone, because it is or holds the account in { $setting }
delete-after-clash = this scenario could not create { $dn }, whose name or values may be taken, so what the filter finds may be a real person's
delete-halted = { $problem } ({ $done } of { $total } entries had been deleted)
delete-already-gone = { $dn } does not exist, so there was nothing to delete
delete-none-found = { $filter } found nothing to delete
delete-subtree-deleted = deleted { $dn } and { $count ->
        [one] 1 entry
       *[other] { $count } entries
    } below it
delete-found-deleted = deleted { $count ->
        [one] { $dn }
       *[other] { $count } entries
    }, found by { $filter }
delete-list-stands-alone = `{ $name }` cannot go with a list under `dn`
delete-list-deleted = { $count ->
        [0] there was nothing to delete
        [one] deleted 1 entry
       *[other] deleted { $count } entries
    }
