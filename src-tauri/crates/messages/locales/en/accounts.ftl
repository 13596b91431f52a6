### Passwords, logins and what directories say when they refuse one.
