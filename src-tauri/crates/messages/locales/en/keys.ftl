## The keychain

keychain-absent = this computer has no keychain that idmtest can use
keychain-locked = the keychain is locked, or was never set up
keychain-silent = the keychain did not answer in time; it may be waiting for its password
keychain-not-awaited = the run was stopped before the keychain answered
keychain-failed = the keychain reported a fault ({ $cause })
secrets-use-file = To do without the keychain, add a line NAME=value to secrets.env in the workspace.
secrets-stored-not-text = another program has put something that is not text in the keychain under this name
secrets-too-long-for-keychain = the value is longer than the { $bytes } bytes that this keychain holds
secrets-list-not-kept = the keychain was changed, but idmtest could not note that: { $problem }
secrets-not-read-back = the keychain did not give { $name } back as it was stored, so secrets.env was left as it is

## A placeholder without a value

secrets-no-value = { $setting } uses { $name }, which has no value; enter it in the app's Lab view or with `idmtest secrets set --profile { $profile } { $name }`, or add it to secrets.env or to the environment
secrets-missing-unreached = { $missing } ({ $problem })
secrets-misspelt = { $setting } uses { $name }, which has no value; the keychain has `{ $near }` instead
secrets-withheld = { $setting } uses { $name }, which was stored in the keychain, but { $problem }; unlock the keychain and try again, or add { $name } to secrets.env or to the environment

## Storing a value

secrets-malformed-name = a secret's name is what the settings write between the braces, such as LDAP_PASSWORD: up to 200 letters, digits, `_`, `-` and `.`
secrets-empty-value = the value is empty, so nothing was stored
secrets-value-too-long = the value is longer than { $kilobytes } KB, so nothing was stored
secrets-value-not-text = the value is not UTF-8 text, so nothing was stored
secrets-line-break-in-file = the value of { $name } has a line break, which secrets.env cannot hold
secrets-file-is-link = { $path } is a link, which idmtest does not write through; edit that file yourself

## idmtest secrets

secrets-value-as-argument = a value is never an argument, since other programs and your shell's history would see it; give only the name, and type the value when asked
secrets-ask-value = Value of { $name } (not shown):
secrets-value-unread = the value could not be read: { $cause }
secrets-stored = Stored { $name } in the keychain for the profile { $profile }.
secrets-stored-wrapped = the quotes or spaces around the value of { $name } count as part of it; if they are not, set it again without them
secrets-environment-outranks = the environment also sets { $name }, and runs use that value; unset the variable to use the stored one
secrets-file-outranks = secrets.env also sets { $name }, and runs use that value; remove its line to use the stored one
secrets-unused = the settings of the profile { $profile } do not use { $name }
secrets-unused-near = { $unused }; did you mean `{ $near }`?
secrets-none = The profile { $profile } has no secrets, and its settings ask for none.
secrets-from-environment = environment
secrets-from-file = secrets.env
secrets-from-keychain = keychain
secrets-hiding-keychain = { $source }, which hides the value in the keychain
secrets-defaulted = not set, so its fallback is used
secrets-missing = not set
secrets-without-keychain = { $problem }. { $advice }
secrets-deleted = Deleted { $name } from the keychain for the profile { $profile }.
secrets-not-stored = the keychain has no { $name } for the profile { $profile }
secrets-still-in-file = secrets.env sets { $name }; remove its line there if runs should not use it

## Testing a connection. Those that begin with a verb follow the server's name.

probe-late = no answer came within { $seconds } seconds; check your VPN, and the host and port
probe-logged-in = { $store } accepted the login of `{ $user }`
probe-anonymous = { $store } answered, with no login
probe-login-but = the login worked, but { $problem }
probe-queried = the database `{ $name }` answered a query
probe-token = gave the client `{ $client }` a token
probe-answered = answered { $answer }
probe-only-reached = was reached, but answered { $answer } at its base URL, which does not show whether a login would work
probe-login-needed = asks for a login (401); give it a user name and password, a token, an API key or an OAuth client
probe-forbidden = rejected the request (403); check the login and the account's rights
probe-wsdl = sent its WSDL
probe-readable = the folder { $path } can be read
probe-readable-unwritten = the folder { $path } can be read; writing was not tried
probe-unwritten = the folder { $path } is there; writing was not tried
probe-command = the command `{ $name }` would start { $path }; it was not run
