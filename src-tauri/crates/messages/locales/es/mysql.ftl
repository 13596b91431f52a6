### MySQL and MariaDB.

mysql-wanted-url = de la forma jdbc:mysql://host:3306/nombre o jdbc:mariadb://host:3306/nombre, con un solo host y sin credenciales delante
mysql-own-authority = { $setting } tiene la opción `{ $name }`, que no se lee; quítela e indique el certificado de la autoridad en { $file }
mysql-bad-zone = en { $setting }, la opción `{ $name }` debe ser una zona horaria como UTC, Europe/Madrid o +01:00
mysql-key-retrieval = { $setting } tiene `allowPublicKeyRetrieval=false`, que solo se puede respetar en una conexión cifrada; añada `sslMode=REQUIRED` o quite la opción
mysql-error = { $text } (error { $code })
mysql-not-a-number = el valor { $number } de `params` no es un número, pero su columna guarda números; el servidor lo tomaría por otro valor, así que no se ejecutó el SQL
mysql-misread = el servidor tomó un valor de `params` por otro: { $cause }; escríbalo como lo guarda su columna, por ejemplo 2030-01-15 para una fecha
mysql-idle-use = `USE` solo vale en su propio paso; póngalo antes de cada sentencia que lo necesite, o nombre la base de datos en la URL
mysql-zone-unknown = el valor { $number } de `params` es una hora con `Z` o con desfase, y el servidor no indica en qué zona horaria está; añada una a `jdbc-url`, como en `serverTimezone=Europe/Madrid`
mysql-other-marks = el servidor encuentra { $marks } `?` en el SQL, que no es el número de valores; busque `??` o una barra invertida justo antes de una comilla
mysql-not-one-result = el procedimiento se ejecutó y devolvió { $count } conjuntos de filas; `query` necesita exactamente uno
