## Reading and saving

editor-not-saved = No se guardó { $path }: { $reason }
editor-not-a-file = esto es una carpeta o un dispositivo, no un archivo
editor-file-binary = no es un archivo de texto
editor-file-read-only = el archivo está marcado como de solo lectura
editor-text-holds-nul = el texto contiene un carácter NUL, que se muestra como ␀; quítelo

## Tabs and the bar

editor-open-files = Archivos abiertos
editor-all-open-files = Ver los archivos abiertos
editor-tab-unsaved = { $name }, sin guardar
editor-tab-deleted = { $name }, eliminado del disco
editor-close-file = Cerrar { $name }
editor-close-others = Cerrar los demás
editor-close-saved = Cerrar los guardados
editor-close-all = Cerrar todos
editor-add-step = Añadir paso
editor-run = Ejecutar
editor-read-only = Solo lectura
editor-cannot-edit = { $name } es de solo lectura aquí, así que no se modificó.
editor-find-file-hint = Escriba parte del nombre de un archivo o escenario
editor-is-open = abierto

## With no text to show

editor-empty-title = No hay ningún archivo abierto
editor-empty-hint = Elija un escenario en la lista de archivos o cree uno nuevo.
editor-connect-title = Conecte su laboratorio
editor-connect-hint = Los escenarios necesitan saber dónde están los sistemas y cómo iniciar sesión en ellos.
editor-first-title = Escriba su primer escenario
editor-first-hint = Un escenario hace un cambio en el laboratorio y comprueba que tiene los efectos esperados.
editor-opening = Abriendo { $name }…
editor-cannot-open = { $name } no se puede abrir aquí
editor-gone = { $name } ya no existe
editor-gone-hint = Se eliminó, se movió o cambió de nombre.

## Unsaved edits

editor-settle-title = { $count ->
        [one] ¿Guardar los cambios de { $name }?
       *[other] ¿Guardar los cambios de { $count } archivos?
    }
editor-settle-text = Los cambios que no guarde se perderán.
editor-settle-save = { $count ->
        [one] Guardar
       *[other] Guardar todo
    }
editor-do-not-save = No guardar
editor-recovered = Se han recuperado los cambios que no guardó la última vez.
editor-discard-edits = Descartarlos
editor-draft-withheld = Este texto parece contener una contraseña, así que no se crea una copia de recuperación. Guarde para conservar los cambios.
editor-draft-failed = No se pudo crear una copia de recuperación ({ $cause }). Guarde para conservar los cambios.

## Changed on disk

editor-changed = Este archivo ha cambiado en el disco desde que empezó a editarlo.
editor-changed-not-saved = No se guardó: este archivo ha cambiado en el disco desde que empezó a editarlo.
editor-keep-mine = Conservar mi versión
editor-keep-mine-and-save = Guardar mi versión
editor-load-from-disk = Cargar del disco
editor-compare = Comparar
editor-stop-comparing = Dejar de comparar
editor-on-disk = En el disco
editor-mine = Mi versión
editor-take-change = Tomar este cambio del disco
editor-deleted = Este archivo se eliminó, se movió o cambió de nombre en el disco.
editor-deleted-not-saved = No se guardó: este archivo se eliminó, se movió o cambió de nombre en el disco.
editor-recreate = Volver a crearlo
editor-discard = Descartar
editor-unfit-now = Sus cambios no se pueden guardar sobre el archivo que hay ahora en el disco: { $reason }.

## Find and replace

editor-find = Buscar
editor-replace-with = Reemplazar por
editor-replace = Reemplazar
editor-replace-all = Reemplazar todo
editor-match-case = Distinguir mayúsculas y minúsculas
editor-previous-match = Coincidencia anterior
editor-next-match = Coincidencia siguiente
editor-close-find = Cerrar la búsqueda
editor-match-of = { $at } de { $count }
editor-many-matches = más de { $count }
editor-matches = { $count ->
        [0] sin resultados
        [one] 1 resultado
       *[other] { $count } resultados
    }

## The text, mostly for screen readers

editor-text-of = Texto de { $name }
editor-way-out = Tab aumenta la sangría. Para salir del texto, pulse Escape y luego Tab, o { $keys }.
editor-invisible = Carácter invisible
editor-selection-deleted = Selección eliminada
editor-fold = Plegar estas líneas
editor-unfold = Desplegar
editor-folded = Líneas plegadas
editor-unfolded = Líneas desplegadas
editor-line-to = a
editor-current-match = coincidencia actual
editor-on-line = en la línea
editor-replaced-on-line = se reemplazó la coincidencia de la línea { $line }
editor-replaced-matches = coincidencias reemplazadas: { $count }
editor-unchanged-lines = { $count } líneas iguales

## Problems

editor-error = Error
editor-warning = Advertencia
editor-errors = { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
editor-warnings = { $count ->
        [one] 1 advertencia
       *[other] { $count } advertencias
    }
editor-files-with-errors = { $count ->
        [one] 1 archivo con errores
       *[other] { $count } archivos con errores
    }
editor-other-files-with-errors = { $count ->
        [one] 1 archivo más con errores
       *[other] { $count } archivos más con errores
    }
editor-no-problems = No se encontraron problemas.
editor-no-problems-hint = Los errores de un escenario aparecen aquí mientras escribe.
editor-line = línea { $line }
editor-show-more = Mostrar más ({ $count ->
        [one] queda 1
       *[other] quedan { $count }
    })
