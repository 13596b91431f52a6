## Kinds of system

lab-directory = Directory
lab-directories = Directories
lab-directory-about = An LDAP directory, such as eDirectory, Active Directory or OpenLDAP.
lab-database = Database
lab-databases = Databases
lab-database-about = A database that scenarios query or change with SQL.
lab-rest = REST service
lab-rests = REST services
lab-rest-about = An application's web interface, for the `rest` and `http` steps.
lab-soap = NetIQ SOAP
lab-soaps = NetIQ SOAP
lab-soap-about = The role and resource services of NetIQ Identity Manager.
lab-folder = Folder
lab-folders = Folders
lab-folder-about = A folder where files are handed over, such as an HR feed or an export.
lab-command = Command
lab-commands = Commands
lab-command-about = A program on this computer that scenarios may start once you have approved it.

## Fields

lab-kind = Kind of system
lab-name = Name
lab-name-help = Scenarios use this name to say which one they mean.
lab-first-directory-help = Leave it as it is if your lab has one directory.
lab-label = Label
lab-label-help = What to call it in this list.
lab-url = Address
lab-ldap-url-help = Start with ldaps:// for an encrypted connection, or ldap:// for a plain one.
lab-base-dn = Base DN
lab-base-dn-help = Added to every DN in a scenario.
lab-user-dn = User DN
lab-user-dn-help = The account that scenarios work as. Leave it empty to stay anonymous.
lab-username = User name
lab-password = Password
lab-pooled = Reuse connections
lab-max-active = Most connections in use
lab-max-connections = Most connections
lab-connect-timeout = Time to connect
lab-read-timeout = Time to answer
lab-query-timeout = Time for each statement
lab-duration-help = Such as 500ms, 30s or 2m.
lab-jdbc-url = JDBC address
lab-jdbc-url-help =
    Paste the one that you have. There is no driver to install.
    PostgreSQL `jdbc:postgresql://host:5432/hr`
    MySQL, MariaDB `jdbc:mysql://host:3306/hr`
    SQL Server `jdbc:sqlserver://host:1433;databaseName=hr`
    Oracle `jdbc:oracle:thin:@//host:1521/hr`
    SQLite `jdbc:sqlite:data/hr.db`
lab-base-url = Base address
lab-base-url-help = A step's path is added to it.
lab-login = How to log in
lab-login-basic = User name and password, or none
lab-login-oauth = OAuth client credentials
lab-login-password-grant = OAuth with a user name and password (NetIQ OSP)
lab-bearer-token = Bearer token
lab-api-key = API key
lab-api-key-header = Header that carries the key
lab-revocation-url = Revocation address
lab-revocation-url-help = Where the refresh token is given back after a run. Leave it empty for NetIQ OSP.
lab-no-login-help = Leave it empty if the service needs no login.
lab-token-url = Token address
lab-client-id = Client ID
lab-client-secret = Client secret
lab-scope = Scopes
lab-scope-help = Separate several with commas.
lab-client-method = Send the client's secret
lab-in-header = In the header
lab-in-body = In the body
lab-client-name = OAuth client name
lab-client-name-help = Services with the same client name share the OAuth settings.
lab-role-url = Role service address
lab-resource-url = Resource service address
lab-soap-urls-help = Give the one that your scenarios use, or both.
lab-path = Path
lab-path-help = A full path, or one inside the workspace.
lab-choose-folder = Choose the folder
lab-access = Scenarios may
lab-access-help = Allow writing only where a test file can do no harm.
lab-read = Read files
lab-write = Write files
lab-read-write = Read and write files
lab-delimiter = Between columns
lab-comma = Comma
lab-semicolon = Semicolon
lab-tab = Tab
lab-bar = Vertical bar
lab-encoding = Encoding
lab-encoding-help = Such as windows-1252, ISO-8859-1 or UTF-16LE.
lab-line-ending = Line ending
lab-crlf = Windows (CRLF)
lab-lf = Unix (LF)
lab-quote = Quotation mark
lab-header = The first line names the columns
lab-temp-suffix = Ending while a file is written
lab-temp-suffix-help = The file is renamed once it is whole.
lab-clock-skew = Allowance for clocks
lab-clock-skew-help = How much older than the scenario a file may be and still be read.
lab-more-settings = More settings
lab-field-named = “{ $label }”
lab-choose-file = Choose the file
lab-type = Kind of directory
lab-type-detect = Ask the server
lab-type-generic = Another kind
lab-type-help = Decides how passwords are written and refusals are read.
lab-bom = Start new files with a byte order mark (BOM)
lab-bom-help = Only if whatever reads them needs one, as Excel does.
lab-processed-suffix = Ending once a driver has taken a file
lab-processed-suffix-help = Such as .bak. Cleanup then finds the file under either name.

## Encryption and proxy

lab-encryption = Encryption
lab-start-tls = Encrypt with StartTLS
lab-start-tls-help = For an ldap:// address. An ldaps:// one is encrypted already.
lab-ca-file = Certificate authority file
lab-ca-file-help = A .pem, .crt or .cer file, if this computer does not know who issued the server's certificate.
lab-fingerprint = Pinned fingerprint
lab-fingerprint-help = Accept only the certificate with this SHA-256 fingerprint, whatever its names and dates.
lab-client-cert = Client certificate file
lab-client-cert-help = Only if the server asks for one: a .p12, .pfx or .pem file.
lab-client-cert-password = Client certificate password
lab-client-key = Client key file
lab-client-key-help = Only for a .pem certificate whose key is in a file of its own.
lab-min-version = Oldest version to accept
lab-tls-usual = The usual (TLS 1.2)
lab-tls-version = TLS { $number }
lab-insecure = Accept any certificate
lab-insecure-caution = Anyone on the network could pose as this server and read the password. Every report will say that its certificate was not checked.
lab-not-safe = not safe
lab-proxy = Proxy
lab-proxy-address = Proxy address
lab-proxy-help = Such as `http://proxy.example.com:8080`, or `none` to connect directly. Leave it empty to use this computer's proxy settings.
lab-proxy-username = Proxy user name
lab-proxy-password = Proxy password

## Where a value comes from

lab-inherited = Inherited from { $file }. A change here counts only for this profile.
lab-from-environment = The environment variable { $variable } sets this, so it cannot be changed here.
lab-partly-hidden = Part of this address is hidden because it may be a password. Type the address again without it, and put the login in its own fields.
lab-in-keychain = Stored in this computer's keychain. Type a new one to replace it.
lab-in-secrets-file = Stored in secrets.env. Type a new one to replace it.
lab-from-placeholder = Taken from another setting. Type one to replace it.
lab-literal-password = This is written in a settings file, where anyone with the workspace can read it. Type it again and save to take it out of this profile.
lab-goes-to-keychain = It goes to this computer's keychain, and is never shown again.
lab-goes-to-file = This computer has no keychain to use, so saving will offer secrets.env instead.
lab-remove-password = Remove
lab-keep-password = Keep
lab-password-goes = It will be removed when you save.

## What a form refuses

lab-required = fill in “{ $label }”
lab-soap-needs-url = give the address of at least one of the two services
lab-line-break = a value must be one line
lab-too-long = a value can have at most { $most } characters
lab-placeholder = a value with `{"${"}` cannot be saved here; type the value itself, or edit the profile's file
lab-still-hidden = *** stands for a hidden part; type the whole address again, without a password
lab-password-in-address = take the login out of the address and put it in its own fields, so that the password stays out of the profile
lab-bad-name = a name starts with a letter or digit, and has at most { $most } letters, digits, spaces, dots, hyphens or underscores
lab-name-taken = there is already one named `{ $name }`; choose another name
lab-soap-exists = this profile has its SOAP services already
lab-unknown-field = this form has no field `{ $key }`
lab-not-defined = this profile has no connection `{ $name }`
lab-password-missing = no “{ $label }” is stored on this computer; type it here
lab-built-in-fixed = the demo lab supplies this system, so it has no settings to change
lab-commands-are-read-only = commands can be changed only in the profile's file
lab-file-is-link = { $file } is a link to another file, which may belong to other profiles too; change that file in an editor
lab-file-read-only = { $file } is read-only, so nothing was saved
lab-file-changed-meanwhile = { $file } was changed just now by something else, so nothing was saved; try again

## The list

lab-systems = Systems
lab-search = Filter the systems
lab-add = Add connection
lab-new-connection = New connection
lab-default-directory = Default directory
lab-loading = Reading the profile…
lab-used-by = { $count ->
        [0] Not used by a scenario
        [one] Used by 1 scenario
       *[other] Used by { $count } scenarios
    }
lab-user-count = { $count ->
        [0] Unused
        [one] 1 scenario
       *[other] { $count } scenarios
    }
lab-show-all-users = Show all { $count }
lab-test-untested = Test { $count } untested
lab-unsaved = unsaved
lab-state-ready = ready
lab-state-untested = untested
lab-state-failed = test failed
lab-state-missing = missing
lab-state-unapproved = not approved
lab-state-built-in = built in
lab-broken = This profile cannot be read
lab-open-file = Open the profile's file
lab-show-in-file = Show in the file
lab-no-profile = No profile is chosen
lab-no-profile-hint = A profile says where one lab's systems are and how to log in to them.

## A system

lab-not-set-up = Your scenarios need this system. Say where it is, test the connection, then save.
lab-is-default = default
lab-make-default = Make it the default directory
lab-test = Test connection
lab-testing = Testing, for at most 10 seconds…
lab-test-worked = It works ({ $time })
lab-test-worked-unsaved = It works ({ $time }). Save to use it in runs.
lab-test-failed = The test failed
lab-saved = Saved to { $file }
lab-discard = Discard changes
lab-delete = Delete connection…
lab-delete-title = Delete { $name }?
lab-delete-text = Its settings are removed from { $file }, along with a password that was saved here for it alone. The system itself is not touched.
lab-delete-confirm = Delete
lab-cannot-delete = { $name } cannot be deleted
lab-keep-used = { $more ->
        [0] the scenario { $first } uses it
        [one] { $first } and 1 more scenario use it
       *[other] { $first } and { $more } more scenarios use it
    }
lab-keep-default = it is the default directory; make another one the default first
lab-keep-shared = { $file } defines it for every profile; remove it there
lab-keep-environment = the environment variable { $variable } defines it

## Questions

lab-new-server-title = Send the stored password to another server?
lab-new-server-text = The password was stored before the address was changed to { $servers }. If that server has another password, cancel and type it: a wrong one can lock the account.
lab-new-server-confirm = Use the stored password
lab-no-keychain-title = Save the password in a file?
lab-no-keychain-text = { $cause }. The password can go to `secrets.env` in the workspace instead. That file is kept out of Git, but it is plain text, so do not share it.
lab-no-keychain-confirm = Save in secrets.env
lab-file-unsaved-title = Save the profile's file first?
lab-file-unsaved-text = { $file } has unsaved edits in the editor, and this change goes into the same file.
lab-file-unsaved-confirm = Save both
lab-unsaved-title = A connection is not saved
lab-unsaved-run-text = A run uses the saved settings, not what you have typed in the Lab view.
lab-unsaved-run = Run with the saved settings
lab-unsaved-show = Show the connection
lab-unsaved-leave-text = What you have typed in the Lab view will be lost.
lab-default-title = Which directory is the default?
lab-default-text = { $count ->
        [0] Steps that name no directory will use it.
        [one] 1 scenario has steps that name no directory, and cannot run until you choose.
       *[other] { $count } scenarios have steps that name no directory, and cannot run until you choose.
    }
lab-move-text = { $count ->
        [one] 1 value in `secrets.env` is plain text. This computer's keychain would keep it safer.
       *[other] { $count } values in `secrets.env` are plain text. This computer's keychain would keep them safer.
    }
lab-move = Move to the keychain…
lab-move-title = Move secrets.env to the keychain?
lab-move-details = The passwords that your profiles use are copied to the keychain, checked, and then removed from the file. The app and the command line find them there. Other tools and other computers do not, and neither does this workspace once its folder is moved or renamed.
lab-move-confirm = Move
lab-moved = { $kept ->
        [0] Moved { $moved } to the keychain.
       *[other] Moved { $moved } to the keychain. Still in secrets.env: { $names }
    }
lab-move-differing = The keychain already has a different value for { $names }, so both were kept. Runs use the one in secrets.env. To keep only one, type the right password in the connection that uses it, and save.

## Commands

lab-command-not-defined = scenarios start this command, but the profile does not define it; add it under `commands` in the profile's file
lab-command-new = Scenarios cannot start this program until you approve it. Approve it only if you know what it does: it runs with your rights on this computer.
lab-command-changed = This command has changed since you approved it. Read it again before you approve it.
lab-command-approved = Approved on this computer. Any change to it needs a new approval.
lab-command-changed-meanwhile = the command `{ $name }` has changed since it was shown; read it again
lab-approve = Approve
lab-revoke = Withdraw approval

## The demo

lab-demo-title = Nothing to set up
lab-demo-text = The demo starts this system on your computer for each run, with fresh data and its own passwords. To test a real lab, make a new profile or a new workspace.

## The toolbar

lab-status-hint = Show the lab's connections
lab-status-broken = Profile unreadable
lab-status-none = No connections
lab-status-unsaved = Connection not saved
lab-status-default = No default directory
lab-status-missing = { $count } missing
lab-status-unapproved = { $count } not approved
lab-status-failed = { $count } not working
lab-status-untested = { $count } untested
lab-status-ready = Ready
lab-status-demo = Built-in systems
lab-profile = Profile: { $name }
lab-choose-profile = Choose a profile

## A new profile

lab-new-profile = New profile
lab-profile-name-help = One for each lab, such as dev or staging.
lab-start-from = Start from
lab-start-empty = No connections
lab-start-copy = A copy of { $name }
lab-start-copy-help = Passwords in the keychain are not copied. Change the addresses before you run anything.
lab-bad-profile-name = a profile's name starts with a letter or digit, and has at most { $most } letters, digits, hyphens or underscores
lab-profile-exists = there is already a profile named `{ $name }`
