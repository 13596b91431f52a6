## Settings

db-kind = database
db-title = the database `{ $name }` at { $address }
db-wanted-url = a JDBC URL such as jdbc:postgresql://host:5432/name or jdbc:sqlite:file.db
db-wanted-postgres-url = of the form jdbc:postgresql://host:5432/name, with one host and no login before it
db-no-driver = { $setting } is a jdbc:{ $driver }: database, which is not supported; PostgreSQL, MySQL, MariaDB, SQL Server, Oracle and SQLite are
db-equals-null = in SQL nothing equals NULL, so null for `?` never matches { $column }; write { $column } IS NULL
db-in-memory = { $setting } is a database in memory, which nothing else in the lab can see; give the address of a real one
db-no-file = there is no database file at { $path }; check { $setting }
db-unsupported-option = { $setting } has the option `{ $name }`, which is not supported yet; remove it if the server allows that
db-option-value = in { $setting }, the option `{ $name }` must be one of { $choices }
db-ignored-options = { $count ->
        [one] the option { $names } in { $setting } has no effect here, and can be removed
       *[other] the options { $names } in { $setting } have no effect here, and can be removed
    }
db-with-note = { $text }; { $note }
db-postgres-variable = the environment variable { $variable } would change where or how PostgreSQL is reached; unset it, and put what the lab needs in `jdbc-url`

## Parameters

row-needs-one-row = `row` checks the only row, so `rowCount` beside it must be 1
db-no-statement = the SQL holds only comments or semicolons
db-rows-stands-alone = `rows` lists every row, so remove `{ $name }`
db-too-many-expected = `{ $name }` may list at most { $limit } rows
db-several-queries = `query` must be one statement; run the others first with `db.execute`
db-open-transaction = the SQL begins a transaction and does not end it; every step commits by itself, so remove BEGIN or add COMMIT to this step
db-param-count = the SQL has { $marks } `?` { $marks ->
        [one] mark
       *[other] marks
    } but `params` has { $params } { $params ->
        [one] value
       *[other] values
    }; give one value for each `?` outside quotes, or write `??` for a literal one
db-foreign-marks = the SQL has marks other than `?`, such as $1 or :name; write `?` for each value
db-not-one-value = value { $number } of `params` is { $kind }, where the SQL takes one value; write a `?` for each item
db-gives-no-rows = `query` gives no rows to check, so it was not run; use `db.execute` for a change

## The database's answers

db-error = { $text } (SQL state { $code })
db-rejected = { $database } rejected the SQL: { $cause }
db-unreadable = the SQL for { $database } could not be prepared or its result read ({ $cause }); cast columns of unusual types to text
db-unusable = { $store } cannot be used: { $cause }; check { $setting }
db-tls-remedy = remove it, or the option in { $setting } that turns encryption off
db-tls-not-offered = it offers no encryption. Have that turned on at the server, or stop asking for it in { $setting } and in `tls`
db-tls-refused = no secure connection to { $store } could be made ({ $cause }); the server must send every certificate between its own and the top authority's
db-locked = another program kept it locked for longer than { $setting }

## Results

db-changed = changed { $count } { $count ->
        [one] row
       *[other] rows
    } in { $database }
db-as-expected = found { $count } { $count ->
        [one] row
       *[other] rows
    } in { $database }, as expected
db-too-many-rows = the query found { $count } rows, and `as` can keep at most { $rows } rows or { $megabytes } MB; narrow the query or remove `as`
db-too-large-to-compare = the rows hold more than { $megabytes } MB, too much for `rows` to compare; select fewer columns
db-no-such-row = (no such row)
db-no-other-row = (no other row)
db-padding-hint = no row was found. A CHAR(n) column is padded with spaces, so a value from `params` may not match it; if the query looks in one, put RTRIM(…) around the column
db-past-row-limit = the query gives more than { $most } rows; narrow it, or let the database count them with `COUNT(*)`
