### Oracle.

oracle-wanted-url = de la forma jdbc:oracle:thin:@//host:1521/servicio, jdbc:oracle:thin:@host:1521:SID o jdbc:oracle:thin:@(DESCRIPTION=…), por tcp o tcps
oracle-no-alias = { $setting } nombra `{ $alias }`, que no se encontró en ningún tnsnames.ora; añada ?TNS_ADMIN=carpeta o escriba @//host:1521/servicio
oracle-encrypt = use tcps en { $setting }
oracle-variable = la variable de entorno { $variable } mostraría todo lo que se envía a Oracle, secretos incluidos; elimínela
oracle-tls-failed = no se pudo establecer una conexión segura con { $store } ({ $cause }); con Oracle no cuentan las autoridades en las que confía este equipo, así que indique la autoridad en { $setting }. El servidor necesita TLS 1.2 o posterior y un certificado con su host como nombre alternativo
oracle-cannot-log-in = no se pudo completar el inicio de sesión. Puede que el servidor exija el cifrado de red nativo de Oracle, que no se admite (tcps sí); que el usuario esté mal escrito o su contraseña sea anterior a Oracle 12; o que el puerto no sea de Oracle
oracle-too-old = es anterior a Oracle 12.1, y no se admite
oracle-no-service = el listener de { $store } no conoce el servicio `{ $name }`; compruebe que la base de datos está abierta y revise { $setting }, donde un SID va tras `:` y un servicio tras `/`
oracle-no-sid = el listener de { $store } no conoce el SID `{ $name }`; compruebe que la base de datos está abierta y revise { $setting }, donde un SID va tras `:` y un servicio tras `/`
oracle-listener-busy = la base de datos está arrancando, en modo restringido o sin conexiones libres
oracle-listener-refused = su listener rechazó la conexión
oracle-error = { $text } (ORA-{ $code })
oracle-wrong-login = el usuario o la contraseña son incorrectos
oracle-no-session-right = la cuenta no tiene el permiso CREATE SESSION
oracle-locked = la cuenta está bloqueada
oracle-expired = la contraseña ha caducado
oracle-sys = SYS solo puede iniciar sesión como SYSDBA, lo que no se admite
oracle-old-password = la contraseña está guardada en un formato que el servidor ya no acepta, y hay que volver a establecerla
oracle-left-open = el SQL tiene unas comillas o un comentario sin cerrar
oracle-padded = { $column } es una columna CHAR({ $width }), que Oracle rellena con espacios, así que un valor más corto para `?` nunca coincide; escriba RTRIM({ $column }) = ?
oracle-empty-text = Oracle guarda el texto vacío como NULL, así que un valor vacío para `?` nunca coincide con { $column }; escriba { $column } IS NULL
