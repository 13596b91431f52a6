## Reaching a directory or a database

store-unreachable = cannot reach { $store }: { $cause }; check that it is running, the network or VPN, and { $setting }
store-port-closed = nothing accepts connections on that port
store-hung-up = it closed the connection before the login ended, as a port that expects another protocol or encryption does
store-tls-failed = no secure connection to { $store } could be made ({ $cause }); this computer must trust the authority behind its certificate, and { $setting } must name its secure port and the host in that certificate
store-seconds = { $seconds } s
store-late = { $store } did not answer within { $time }, the limit in { $setting }
store-silent = { $problem }; check that it is running, the network or VPN, and { $setting }
store-lost = { $store } closed the connection before it answered; check that it is running, and { $setting }
store-garbled = { $store } sent an answer that cannot be read, such as text that is not UTF-8; check { $setting }
store-change-unknown = { $problem }. The change was sent once, and may or may not have been made
store-busy = { $store } cannot serve requests now: { $cause }
store-refused-login = { $store } refused the login: { $cause }; check { $user } and { $password }. The login is not repeated, so that the account is not locked
store-denied = { $store } does not let this account do that: { $cause }; give it the rights, or change { $user }

## Settings

ldap-kind = directory
ldap-title = the directory `{ $name }` at { $address }
ldap-wanted-url = one address such as ldap://host:389 or ldaps://host:636, with no login or DN in it
ldap-wanted-dn = a DN such as dc=example,dc=com
ldap-half-login = { $problem }; give both `user-dn` and `password`, or neither for an anonymous login
ldap-sample-url = { $problem }, or write ldap://127.0.0.1:389 if the directory really is on this computer
ldap-no-default = the profile has several directories ({ $names }) and no default; add `directory` to the step, or set { $setting }

## Parameters

ldap-invalid-dn = "{ $dn }" is not a DN; write parts such as cn=ana,ou=users, each with a value, and put \ before a comma or plus sign inside a value
ldap-invalid-attribute = `{ $name }` cannot be the name of an attribute; use letters, digits and hyphens
ldap-kind-values = one value or a list of values
ldap-value-in-both = the value of `{ $name }` is also under `{ $other }`; keep it in one of them
ldap-expect-and-exists = give `expect` or `exists`, not both; `expect` already requires the entry to exist
ldap-expect-or-exists = say what to check, with `expect` or `exists`
ldap-indented-too-far = `{ $name }` belongs beside `expect`, not inside it; indent it less
ldap-password-expected = `userPassword` cannot be checked, because directories hash or hide it
ldap-nothing-expected = `{ $name }` expects nothing; give a value, or `{"{"} count: 0 {"}"}` if the attribute must be absent
ldap-idle-ignore-case = `ignoreCase` needs `equals`, `contains` or `excludes` beside it; for `matches`, start the pattern with (?i)

## The server's answers

ldap-result = { $meaning } (LDAP result { $code })
ldap-result-explained = { $meaning } (LDAP result { $code }: { $text })
ldap-meaning = { $code ->
        [3] the server's time limit ran out
        [4] the answer exceeds the server's size limit
        [8] it needs a login or an encrypted connection
        [11] the request exceeds a limit of the server
        [13] it needs an encrypted connection
        [16] a value to remove is not there
        [17] the directory does not know an attribute
        [19] a value breaks a rule of the directory
        [20] a value to add is there already
        [21] a value does not have the form that its attribute needs
        [32] there is no such entry
        [34] the directory does not accept the DN
        [48] it needs another kind of login
        [49] the name or password is wrong, or the account cannot log in
        [50] access is denied
        [51] it is busy
        [52] it is unavailable
        [53] the server is unwilling to do it
        [64] the entry's name and its attributes disagree
        [65] the attributes do not fit the entry's object classes
        [66] it has entries below it
        [67] the value that names the entry cannot be changed
        [68] the entry exists already
        [69] the entry's object class cannot be changed
       *[other] the server rejected the request
    }
ldap-needs-encryption = { $store } refuses plain connections: { $cause }; { $advice }
ldap-referral = { $store } does not hold this entry and refers to { $elsewhere }; check `dn` and { $setting }, or use the server that holds it
ldap-unread = { $store } gave no full answer: { $cause }
ldap-hidden = { $dn } exists but cannot be read
ldap-partial = { $store } gave only some of the values of { $name } in { $dn }
ldap-no-base = { $store } has no { $base }, or hides it from this account; check { $setting }
ldap-outside-tree = the directory knows no part of { $dn }, and { $problem }
ldap-not-ours = { $dn } was left alone, because it existed before this scenario tried to create an entry of that name
ldap-no-container = { $dn } cannot be created, because its container does not exist; change what follows the first comma to a container that the directory has

## Results

ldap-base-entry = the base entry
ldap-created = created { $dn }
ldap-updated = changed { $names } in { $dn }
ldap-deleted = deleted { $dn }
ldap-present = { $dn } exists
ldap-still-present = { $dn } is still present
ldap-absent = { $dn } does not exist
ldap-absent-with-container = { $dn } does not exist, and neither does its container
ldap-as-expected = { $dn } has the expected { $names }
ldap-is = is "{ $found }"
ldap-has-no-value = has no value
ldap-differs = { $name } should be "{ $expected }" but { $actual }
ldap-lacks = { $name } should have the value "{ $missing }" but { $actual }
ldap-holds = { $name } should not have the value "{ $held }" but does
ldap-unmatched = { $name } should match "{ $pattern }" but { $actual }
ldap-miscounted = { $name } should have { $expected ->
        [0] no value
        [one] 1 value
       *[other] { $expected } values
    } but has { $found }
