### Searching a directory, and deleting what is found.

ldap-absolute-is-full = `absolute: true` needs the whole name, up to the top of the tree
ldap-keeps-base = { $dn } was left alone: no step deletes the base entry or the top of a tree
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
