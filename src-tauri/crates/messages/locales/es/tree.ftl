## Names

tree-name-empty = escriba un nombre
tree-name-too-long = ese nombre es demasiado largo; elija uno más corto
tree-name-forbidden = un nombre no puede contener `{ $sign }`
tree-name-hidden = un nombre que empieza por un punto quedaría oculto; empiécelo de otra forma
tree-name-ending = un nombre no puede terminar en punto
tree-name-reserved = Windows se reserva el nombre `{ $name }`; elija otro
tree-name-secrets = un nombre que contiene `secrets.env` se trata como un archivo de contraseñas; elija otro
tree-name-taken = esa carpeta ya contiene `{ $name }`

## Refusals

tree-not-a-scenario = aquí solo se pueden modificar los escenarios y sus carpetas, y `{ $path }` no es ninguna de las dos cosas
tree-gone = `{ $path }` ya no existe
tree-into-itself = una carpeta no se puede mover dentro de sí misma
tree-folder-not-empty = la carpeta `{ $path }` no está vacía; mueva o elimine antes su contenido
tree-in-run = `{ $scenario }` forma parte de la ejecución en curso; espere a que termine o deténgala
tree-not-added = no se añadió `{ $name }`: { $cause }
tree-not-yaml = un escenario es un archivo que termina en .yaml o .yml
tree-too-large = ocupa más de { $megabytes } MB
tree-cannot-read = No se pudo leer `{ $name }`, así que no se añadió.

## The tree

tree-label = Archivos del espacio de trabajo
tree-filter-label = Filtrar los archivos
tree-add = Añadir
tree-loading = Leyendo el espacio de trabajo…
tree-empty = Aún no hay escenarios. Añada uno con + o arrastre aquí archivos YAML.
tree-unsaved = sin guardar
tree-runs-commands = ejecuta comandos
tree-never-opens = no se abre
tree-first-error = Línea { $line }: { $problem }
tree-run-named = Ejecutar { $name }
tree-open = Abrir
tree-duplicate = Duplicar…
tree-rename = Cambiar nombre…
tree-move = Mover a…
tree-delete = Eliminar…
tree-collapse-all = Contraer todas las carpetas
tree-added = { $count ->
    [one] Se añadió `{ $path }`
   *[other] Se añadieron { $count } escenarios
}
tree-moved = Se movió `{ $name }` a `{ $folder }`

## Its dialogs

tree-name = Nombre
tree-file-name = Nombre del archivo
tree-folder = Carpeta
tree-new-scenario-title = Nuevo escenario
tree-new-scenario-example = nueva-alta
tree-template = Plantilla
tree-template-blank = En blanco
tree-template-blank-hint = Una sola comprobación, para reemplazarla por sus propios pasos
tree-template-joiner = Alta
tree-template-joiner-hint = Da de alta a una persona y comprueba que recibe sus accesos
tree-template-mover = Cambio
tree-template-mover-hint = Cambia de departamento a una persona y comprueba que sus accesos se ajustan
tree-template-leaver = Baja
tree-template-leaver-hint = Da de baja a una persona y comprueba que se le retiran los accesos
tree-new-folder-title = Nueva carpeta en { $folder }
tree-duplicate-title = Duplicar { $name }
tree-duplicate-confirm = Duplicar
tree-duplicate-edited = La copia incluirá los cambios sin guardar.
tree-rename-title = Cambiar el nombre de { $name }
tree-rename-confirm = Cambiar nombre
tree-rename-help = Las ejecuciones anteriores conservan el nombre antiguo.
tree-move-title = Mover { $name }
tree-move-hint = ¿A qué carpeta quiere mover { $name }?
tree-delete-title = ¿Eliminar { $name }?
tree-delete-confirm = Eliminar
tree-delete-folder = La carpeta `{ $path }` está vacía.
tree-delete-file = `{ $path }` se eliminará del disco.
tree-delete-unsaved = Tiene cambios sin guardar, que se perderán.
tree-delete-not-in-git = No está en Git, así que no se podrá recuperar.
