### SQL Server.

sqlserver-wanted-url = of the form jdbc:sqlserver://host\instance:1433;databaseName=name or jdbc:jtds:sqlserver://host:1433/name, with braces around any value that holds a `;`
sqlserver-encrypt = write { $option } in { $setting }
sqlserver-trusts-any = { $first } would have no effect, since { $setting } asks to trust any certificate; keep one of the two
sqlserver-java-store = { $setting } has the option `{ $name }`, which only Java reads; remove it, and give the certificate in `tls.ca-file`
sqlserver-windows-only = { $setting } asks for a Windows login, which works only on Windows; use an SQL Server login here
sqlserver-no-instance = cannot reach { $store }: SQL Server Browser (UDP port 1434) did not give the port of the instance `{ $instance }`; check the name, start that service, or give the port in { $setting }
sqlserver-no-agreement = it does not answer as SQL Server does, or does not offer the encryption asked for ({ $cause })
sqlserver-no-result = `query` ran, and gave no rows to check; use `db.execute` for a change
sqlserver-error = { $text } (error { $code })
sqlserver-wrong-login = the user or the password is wrong, or the server takes only Windows logins
sqlserver-untrusted-domain = the server does not trust the Windows account's domain, or its password is wrong
sqlserver-disabled = the account is disabled
sqlserver-locked = the account is locked
sqlserver-expired = the password has expired
sqlserver-must-change = the password must be changed first
sqlserver-no-database = the database does not exist, is offline, or is closed to this account
