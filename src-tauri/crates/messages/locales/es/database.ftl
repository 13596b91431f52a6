## Settings

db-kind = la base de datos
db-title = la base de datos `{ $name }` en { $address }
db-wanted-url = una URL JDBC como jdbc:postgresql://host:5432/nombre o jdbc:sqlite:archivo.db
db-wanted-postgres-url = de la forma jdbc:postgresql://host:5432/nombre, con un solo host y sin credenciales delante
db-no-driver = { $setting } es una base de datos jdbc:{ $driver }:, que no se admite; se admiten PostgreSQL, MySQL, MariaDB, SQL Server, Oracle y SQLite
db-equals-null = en SQL nada es igual a NULL, así que null para `?` nunca coincide con { $column }; escriba { $column } IS NULL
db-in-memory = { $setting } es una base de datos en memoria, que ningún otro sistema del laboratorio puede ver; indique la dirección de una real
db-no-file = no hay ningún archivo de base de datos en { $path }; compruebe { $setting }
db-unsupported-option = { $setting } tiene la opción `{ $name }`, que aún no se admite; quítela si el servidor lo permite
db-option-value = en { $setting }, la opción `{ $name }` debe tener uno de estos valores: { $choices }
db-ignored-options = { $count ->
        [one] la opción { $names } de { $setting } no tiene efecto aquí y se puede quitar
       *[other] las opciones { $names } de { $setting } no tienen efecto aquí y se pueden quitar
    }
db-with-note = { $text }; { $note }
db-postgres-variable = la variable de entorno { $variable } cambiaría el destino o la forma de la conexión con PostgreSQL; elimínela y ponga en `jdbc-url` lo que necesite el laboratorio

## Parameters

row-needs-one-row = `row` comprueba la única fila, así que el `rowCount` que lo acompaña debe ser 1
db-no-statement = el SQL solo contiene comentarios o signos de punto y coma
db-rows-stands-alone = `rows` enumera todas las filas, así que quite `{ $name }`
db-too-many-expected = `{ $name }` puede tener como máximo { $limit } filas
db-several-queries = `query` debe ser una sola sentencia; ejecute antes las demás con `db.execute`
db-open-transaction = el SQL inicia una transacción y no la termina; cada paso confirma sus propios cambios, así que quite BEGIN o añada COMMIT a este paso
db-param-count = el SQL tiene { $marks } { $marks ->
        [one] marcador
       *[other] marcadores
    } `?`, pero `params` tiene { $params } { $params ->
        [one] valor
       *[other] valores
    }; indique un valor por cada `?` que no esté entre comillas, o escriba `??` para uno literal
db-foreign-marks = el SQL tiene marcadores distintos de `?`, como $1 o :nombre; escriba `?` para cada valor
db-not-one-value = el valor { $number } de `params` es { $kind }, y el SQL espera ahí un solo valor; escriba un `?` por cada elemento
db-gives-no-rows = `query` no devuelve filas que comprobar, así que no se ejecutó; para hacer un cambio, use `db.execute`

## The database's answers

db-error = { $text } (estado SQL { $code })
db-rejected = { $database } rechazó el SQL: { $cause }
db-unreadable = no se pudo preparar el SQL para { $database } o leer su resultado ({ $cause }); convierta a texto las columnas de tipos poco habituales
db-unusable = no se puede usar { $store }: { $cause }; compruebe { $setting }
db-tls-remedy = quítelo, o quite la opción de { $setting } que desactiva el cifrado
db-tls-not-offered = no ofrece cifrado. Pida que lo activen en el servidor, o deje de exigirlo en { $setting } y en `tls`
db-tls-refused = no se pudo establecer una conexión segura con { $store } ({ $cause }); el servidor debe enviar todos los certificados entre el suyo y el de la autoridad raíz
db-locked = otro programa la mantuvo bloqueada más tiempo del que permite { $setting }

## Results

db-changed = { $count ->
        [one] se modificó 1 fila
       *[other] se modificaron { $count } filas
    } en { $database }
db-as-expected = { $count ->
        [one] se encontró 1 fila
       *[other] se encontraron { $count } filas
    } en { $database }, como se esperaba
db-too-many-rows = la consulta encontró { $count } { $count ->
        [one] fila
       *[other] filas
    }, y `as` puede guardar como máximo { $rows } filas o { $megabytes } MB; acote la consulta o quite `as`
db-too-large-to-compare = las filas ocupan más de { $megabytes } MB, demasiado para que `rows` las compare; seleccione menos columnas
db-no-such-row = (no existe esa fila)
db-no-other-row = (ninguna otra fila)
db-padding-hint = no se encontró ninguna fila. Una columna CHAR(n) se rellena con espacios, así que un valor de `params` puede no coincidir con ella; si la consulta busca en una, ponga la columna dentro de RTRIM(…)
db-past-row-limit = la consulta da más de { $most } filas; acótela, o deje que la base de datos las cuente con `COUNT(*)`
