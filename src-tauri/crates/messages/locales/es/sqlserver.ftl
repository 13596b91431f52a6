### SQL Server.

sqlserver-wanted-url = de la forma jdbc:sqlserver://host\instancia:1433;databaseName=nombre o jdbc:jtds:sqlserver://host:1433/nombre, con llaves alrededor de todo valor que contenga un `;`
sqlserver-encrypt = escriba { $option } en { $setting }
sqlserver-trusts-any = { $first } no tendría efecto, porque { $setting } pide confiar en cualquier certificado; deje solo uno de los dos
sqlserver-java-store = { $setting } tiene la opción `{ $name }`, que solo lee Java; quítela e indique el certificado en `tls.ca-file`
sqlserver-windows-only = { $setting } pide un inicio de sesión de Windows, que solo funciona en Windows; use aquí uno de SQL Server
sqlserver-no-instance = no se puede conectar con { $store }: SQL Server Browser (puerto UDP 1434) no indicó el puerto de la instancia `{ $instance }`; compruebe el nombre, inicie ese servicio o indique el puerto en { $setting }
sqlserver-no-agreement = no responde como SQL Server, o no ofrece el cifrado solicitado ({ $cause })
sqlserver-no-result = `query` se ejecutó y no devolvió filas que comprobar; para hacer un cambio, use `db.execute`
sqlserver-error = { $text } (error { $code })
sqlserver-wrong-login = el usuario o la contraseña son incorrectos, o el servidor solo admite inicios de sesión de Windows
sqlserver-untrusted-domain = el servidor no confía en el dominio de la cuenta de Windows, o su contraseña es incorrecta
sqlserver-disabled = la cuenta está deshabilitada
sqlserver-locked = la cuenta está bloqueada
sqlserver-expired = la contraseña ha caducado
sqlserver-must-change = antes hay que cambiar la contraseña
sqlserver-no-database = la base de datos no existe, está sin conexión o no admite esta cuenta
