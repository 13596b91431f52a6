settings-not-a-map = la configuración se escribe en líneas `clave: valor` con sangría
profile-expression = una condición de perfil no admite paréntesis; divídala en varios documentos
settings-cannot-edit = `{ $key }` no se puede cambiar aquí sin cambiar algo más, como otra opción que comparte su valor mediante un ancla; haga el cambio en el archivo
malformed-secrets-line = secrets.env:{ $line }: cada línea debe tener la forma NOMBRE=valor o empezar por `#`

secret-with-comment = secrets.env: el `#` y lo que le sigue forman parte del valor de { $name }; ponga los comentarios en una línea aparte
secret-taken-literally = secrets.env: las comillas o los espacios que rodean el valor de { $name } forman parte de él

setting-in-file = `{ $key }` ({ $place }, o la variable { $variable })
setting-from-variable = `{ $key }` (de la variable { $variable })
setting-missing = falta definir { $setting }
setting-misspelt = falta definir { $setting }; ¿es `{ $near }` una errata?
sample-value = { $setting } aún tiene un valor de ejemplo; cámbielo por el de su laboratorio
setting-invalid = { $setting } debe ser { $wanted }

placeholder-missing = { $setting } usa { $name }, que no tiene valor; añádalo a secrets.env o al entorno
placeholder-empty = { $setting } usa { $name }, cuyo valor está vacío; complételo en secrets.env o en el entorno
placeholder-misspelt = { $setting } usa { $name }, que no tiene valor; en secrets.env figura `{ $near }`
placeholder-circular = { $setting } tiene marcadores que se remiten unos a otros sin fin

wanted-one-value = un solo valor, no una lista
wanted-boolean = true o false
wanted-integer = un número entero
wanted-duration = una duración como 500ms, 30s o 2m
wanted-timeout = una duración mayor que cero, como 10000 (milisegundos) o 30s
wanted-seconds = un número de segundos
wanted-size = un tamaño como 64KB o 2MB

# $what brings its article: «el directorio», «la carpeta».
unknown-connection = el perfil no incluye { $what } `{ $name }` ({ $advice }); si hace falta, defina { $setting }
