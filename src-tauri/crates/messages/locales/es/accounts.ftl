### Passwords, logins and what directories say when they refuse one.

ldap-wanted-type = active-directory, edirectory o generic
