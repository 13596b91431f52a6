## Settings

file-folder-kind = la carpeta
file-wanted-access = read, write o read-write
file-wanted-character = un solo carácter, que no sea un salto de línea; una tabulación se escribe "\t", entre comillas dobles
file-wanted-encoding = una codificación como UTF-8, ISO-8859-1, windows-1252 o UTF-16LE
file-wanted-line-ending = CRLF o LF
file-wanted-other-than-delimiter = un carácter distinto del separador
file-wanted-suffix = una terminación de nombre de archivo, como .tmp
file-no-bom = { $setting } pide una marca de orden de bytes, que { $encoding } no tiene; use UTF-8 o UTF-16, o desactívela
file-folder-missing = la carpeta `{ $folder }` no está en { $path }; créela o conéctela, o cambie { $setting }
file-folder-not-writable = el perfil no permite cambios en la carpeta `{ $folder }`; si son intencionados, ponga read-write en { $setting }
file-folder-not-readable = el perfil no permite leer la carpeta `{ $folder }`; ponga read-write en { $setting }
file-folder-has-no-header = file.verify necesita una primera línea con los nombres de las columnas, pero { $setting } es false; si este archivo la tiene, añada `header: true` al paso

## Parameters

file-name-has-path = `{ $name }` no es un nombre de archivo simple; quite los signos `/`, `\` y `:` y la carpeta, que se indica en `folder`
file-name-has-blanks = un nombre de archivo no puede empezar ni terminar por un espacio, ni contener saltos de línea u otros caracteres de control
file-name-has-wildcard = `{ $name }` tiene un comodín, y solo file.verify los admite; indique un único archivo
file-name-reserved = Windows no permite un archivo llamado `{ $name }`
file-bad-pattern = `{ $name }` no es un patrón de archivo válido: { $cause }
file-bad-format = `{ $name }` debe ser { $wanted }
file-quote-is-delimiter = las comillas y el separador deben ser caracteres distintos
file-needs-header = file.verify busca las columnas por su nombre, así que `header` no puede ser false
file-field-is-text = los campos de un archivo son texto, así que `{ $name }` no puede ser { $found }; para un campo vacío, escriba ""
file-needs-columns = si no hay filas, indique las columnas del archivo en `columns`
file-blank-column = cada columna necesita un nombre
file-repeated-column = la columna `{ $name }` aparece dos veces
file-key-not-a-column = `{ $name }` no es una de las columnas del archivo, que se toman de `columns` o, en su defecto, de la primera fila; { $advice }
file-unencodable = "{ $character }" no se puede escribir en { $encoding }; cambie el valor o use una codificación que lo incluya

## The folder

file-io-failed = { $action } la carpeta `{ $folder }`: { $cause }; compruebe sus permisos en ella y { $setting }
file-cannot-write = no se puede escribir { $file } en
file-cannot-read = no se puede leer { $file } de
file-cannot-delete = no se puede eliminar { $file } de
file-cannot-list = no se pueden listar los archivos de
file-exists = la carpeta `{ $folder }` ya contiene { $file }, e idmtest nunca reemplaza un archivo; elimínelo o incluya un valor generado en el nombre
file-is-folder = { $file }, en `{ $folder }`, es una carpeta, y file.delete solo elimina archivos
file-over-limit = { $file } ocupa más de { $megabytes } MB, el límite de file.verify
file-not-found = la carpeta `{ $folder }` no tiene ningún archivo que coincida con { $pattern }
file-too-old = la carpeta `{ $folder }` no tiene ningún archivo nuevo: el más reciente que coincide, { $file }, es anterior a este escenario. Si el reloj del servidor va atrasado, aumente { $setting }

## A file's content

file-malformed = { $file } no es un archivo delimitado válido: { $problem }
file-empty = está vacío
file-undecodable = no es texto { $encoding }; si usa otra codificación, indíquela en `encoding`
file-stray-quote = la fila de la línea { $line } tiene comillas en mitad de un campo
file-unclosed-quote = la fila de la línea { $line } abre unas comillas y no las cierra
file-ragged = la fila de la línea { $line } tiene { $found } { $found ->
        [one] campo
       *[other] campos
    } y la cabecera tiene { $expected }
file-blank-header = la columna { $number } no tiene nombre
file-repeated-header = hay dos columnas llamadas `{ $name }`
file-unknown-column = { $file } no tiene la columna `{ $name }` en la que busca `where`; { $advice }
file-maybe-cut = puede que { $file } aún se esté escribiendo: la línea { $line } no tiene fin de línea, y `where` podría seleccionarla cuando esté completa
file-open-ended = la última línea de { $file } no tiene fin de línea y el archivo es reciente, así que pueden llegar más filas
file-others-unread = solo se leyó el archivo más reciente, { $file }; { $count ->
        [one] otro archivo nuevo también coincide y puede
       *[other] otros { $count } archivos nuevos también coinciden y pueden
    } contener una fila así
file-one-column = su única columna es `{ $name }`, así que compruebe `delimiter`

## Outcomes

file-written = se escribió { $file } en { $folder }, con { $count } { $count ->
        [one] fila
       *[other] filas
    }
file-deleted = se eliminó { $file } de { $folder }
file-deleted-renamed = se eliminó { $file } de { $folder }, donde había pasado a llamarse { $renamed }
file-already-gone = { $file } ya no estaba en { $folder }
file-rows = { $file } ({ $total } { $total ->
        [one] fila
       *[other] filas
    })
file-selected-rows = { $file } (`where` selecciona { $selected } de { $total } { $total ->
        [one] fila
       *[other] filas
    })
file-as-expected = { $subject } es como se esperaba
file-not-ours = no se tocó { $file }, porque ya existía antes de que este escenario intentara escribir un archivo con ese nombre
