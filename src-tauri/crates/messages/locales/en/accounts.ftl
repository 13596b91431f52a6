### Passwords, logins and what directories say when they refuse one.

ldap-wanted-type = active-directory, edirectory or generic

## A limit on a wait's tries

malformed-attempts = `{ $text }` is not a number of tries
attempts-outline = write a whole number from 1 up
wait-few-attempts = { $problem }. This step tries only { $attempts } times, unless `wait.attempts` allows more

## Why a directory refused

ldap-why-grace = the password has expired, and this login spent one of its few grace logins
ldap-why-wrong-password = the name or password is wrong
ldap-why-no-account = there is no such account
ldap-why-disabled = the account is disabled
ldap-why-disabled-or-expired = the account is disabled or has expired
ldap-why-locked = the account is locked
ldap-why-password-expired = the password has expired
ldap-why-account-expired = the account has expired
ldap-why-must-change = the password must be changed first
ldap-why-hours = the account may not log in at this hour
ldap-why-computer = the account may not log in from this computer
ldap-why-unwilling = the server will not do it, as when a password does not come from `ldap.password` over an encrypted connection
ldap-why-old-password = the old password is not the current one
ldap-why-needs-login = it needs a login
ldap-why-name-taken = another account has that { $attribute }
ldap-why-not-a-member = a member to remove is not in the group
ldap-why-already-a-member = a member to add is in the group already
ldap-why-system-attribute = only the directory may write that attribute; for `memberOf`, change the group's `member`
ldap-why-dangling-dn = a value names an entry that does not exist
ldap-why-windows-policy = the password is missing or breaks the password policy: it is too short, too simple, contains the user's name, was used before, or was changed too recently
ldap-why-policy = the password breaks the password policy
ldap-why-password-used = the password was used before
ldap-why-password-short = the password is too short
ldap-why-may-not-change = the user may not change their own password
ldap-how-to-encrypt = use ldaps:// in { $url }, or StartTLS with { $setting } set to true
ldap-bare-user = { $problem }. Write the user as a full DN or, for Active Directory, as { $user }@example.com
ldap-profile-grace = the login to { $store } is about to stop working: { $cause }; change the password, and then { $setting }. No further login is made, so that the account is not shut out

## Logins

ldap-empty-password = `{ $name }` is empty, and a directory may take an empty password as an anonymous login; give the password
ldap-login-dn-and-user = give `dn` or `user`, not both
ldap-login-dn-or-user = say who logs in, with `dn` or `user`
ldap-login-idle-absolute = `absolute` goes with `dn`; `user` is always sent as written
ldap-login-unknown-outcome = `{ $text }` is not a way for a login to end; { $advice }
ldap-logged-in = { $name } logged in
ldap-login-refused-as-expected = { $name } was refused, as expected: { $cause }
ldap-login-refused-unexplained = { $name } was refused, as expected. This directory does not say why, so a locked or disabled account would look the same
ldap-login-differs = { $name } should { $expected ->
        [invalid-credentials] be refused for a wrong password
        [disabled] be refused as disabled
        [locked] be refused as locked
        [expired] be refused as expired
        [must-change] have to change the password
       *[success] be able to log in
    } but { $found }
ldap-login-accepted = logged in
ldap-login-old-password = logged in. If this is the previous password, Active Directory accepts it for an hour after a change (OldPasswordAllowedPeriod); check that the new one works instead
ldap-login-refused = the answer was that { $cause }
ldap-login-wrong = was refused: { $cause }
ldap-login-wrong-hides = the answer was that { $cause }. A directory gives the account's state only to the right password
ldap-login-untold = { $name } was refused, but this directory does not say whether that means `{ $expected }`: { $cause }; check the account's attributes with `ldap.verify` instead
ldap-login-no-entry = { $name } does not exist, or is hidden from the profile's login, so its refusal proves nothing
ldap-login-no-user = no account in the domain logs in as { $name }, so its refusal proves nothing; write it as name@example.com or EXAMPLE\name, or give `dn`
ldap-login-unchecked-name = the profile's login cannot check that { $name } exists, and a mistyped name would be refused in the same way
ldap-login-held = no login was sent for { $name }, because it has had { $wrong } wrong { $wrong ->
        [one] password
       *[other] passwords
    } and { $risk }; unlock the account or let its count lapse, or add `mayLock: true` if the password is right or the lock is intended
ldap-locks-at = { $threshold } lock it
ldap-may-lock-at = { $threshold } may lock it

## Passwords

ldap-password-set = set the password of { $dn }
ldap-password-changed = { $dn } changed their own password
ldap-password-refused = the password of { $dn } was not changed: { $cause }
ldap-old-password-wrong = the login with `oldPassword` was refused, because { $cause }
ldap-password-idle-may-lock = `mayLock` goes with `oldPassword`; without that, the user does not log in
ldap-password-unencrypted = the password was not sent, because Active Directory takes one only over an encrypted connection and that to { $store } is plain; { $advice }
ldap-plain-unicode-pwd = nothing was sent, because Active Directory does not take plain text in `unicodePwd`; set the password with `ldap.password`, and enable a new account after that
ldap-user-password-in-windows = Active Directory may store `userPassword` as readable text and leave the login as it was; set the password with `ldap.password`
