### Oracle.

oracle-wanted-url = of the form jdbc:oracle:thin:@//host:1521/service, jdbc:oracle:thin:@host:1521:SID or jdbc:oracle:thin:@(DESCRIPTION=…), over tcp or tcps
oracle-no-alias = { $setting } names `{ $alias }`, which was not found in a tnsnames.ora; add ?TNS_ADMIN=folder, or write @//host:1521/service
oracle-encrypt = use tcps in { $setting }
oracle-variable = the environment variable { $variable } would print all that is sent to Oracle, secrets included; unset it
oracle-tls-failed = no secure connection to { $store } could be made ({ $cause }); for Oracle, this computer's own trusted authorities do not count, so give the authority in { $setting }. The server needs TLS 1.2 or later, and a certificate with its host as an alternative name
oracle-cannot-log-in = the login could not be completed. The server may require Oracle's native network encryption, which is not supported (tcps is); the user may be misspelt, or have a password last set before Oracle 12; or the port may not be Oracle's
oracle-too-old = it is older than Oracle 12.1, which is not supported
oracle-no-service = the listener of { $store } knows no service `{ $name }`; check that the database is open, and { $setting }, where a SID follows `:` and a service `/`
oracle-no-sid = the listener of { $store } knows no SID `{ $name }`; check that the database is open, and { $setting }, where a SID follows `:` and a service `/`
oracle-listener-busy = the database is starting, restricted or out of connections
oracle-listener-refused = its listener turned down the connection
oracle-error = { $text } (ORA-{ $code })
oracle-wrong-login = the user or the password is wrong
oracle-no-session-right = the account lacks the right CREATE SESSION
oracle-locked = the account is locked
oracle-expired = the password has expired
oracle-sys = SYS can log in only as SYSDBA, which is not supported
oracle-old-password = the password is stored in a form that the server no longer takes, and must be set again
oracle-left-open = the SQL has a quote or a comment that is never closed
oracle-padded = { $column } is a CHAR({ $width }) column, which Oracle pads with spaces, so a shorter value for `?` never matches it; write RTRIM({ $column }) = ?
oracle-empty-text = Oracle stores empty text as NULL, so an empty value for `?` never matches { $column }; write { $column } IS NULL
