### MySQL and MariaDB.

mysql-wanted-url = of the form jdbc:mysql://host:3306/name or jdbc:mariadb://host:3306/name, with one host and no login before it
mysql-own-authority = { $setting } has the option `{ $name }`, which is not read; remove it, and name the authority's certificate in { $file }
mysql-bad-zone = in { $setting }, the option `{ $name }` must be a time zone such as UTC, Europe/Madrid or +01:00
mysql-key-retrieval = { $setting } has `allowPublicKeyRetrieval=false`, which can be kept only on an encrypted connection; add `sslMode=REQUIRED`, or remove the option
mysql-error = { $text } (error { $code })
mysql-not-a-number = value { $number } of `params` is not a number, but its column holds numbers; the server would take it for another value, so the SQL was not run
mysql-misread = the server took a value of `params` for another: { $cause }; write it as its column holds it, such as 2030-01-15 for a date
mysql-idle-use = `USE` lasts only for its own step; put it before each statement that needs it, or name the database in the URL
mysql-zone-unknown = value { $number } of `params` is a time with `Z` or an offset, and the server does not say which time zone it is in; add one to `jdbc-url`, as in `serverTimezone=Europe/Madrid`
mysql-other-marks = the server finds { $marks } `?` in the SQL, which is not the number of values; look for `??`, or for a backslash just before a quote
mysql-not-one-result = the procedure ran and gave { $count } sets of rows; `query` needs exactly one
