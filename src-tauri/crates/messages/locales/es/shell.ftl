## The window

app-usage =
    Abre un espacio de trabajo en una ventana, para ejecutar sus escenarios y consultar los resultados.
    Uso: idmtest-app [ESPACIO]
    ESPACIO es la carpeta del espacio de trabajo, o el archivo .idmtest que contiene.
app-no-display = idmtest-app necesita un escritorio, y esta terminal no lo tiene; `idmtest` ejecuta los escenarios sin él
app-no-window = no se pudo abrir la ventana: { $cause }
shell-title = { $workspace } – idmtest
shell-title-unsaved = • { $workspace } – idmtest
shell-title-start = idmtest

## Native menus. `&` marks the letter that Alt chooses.

shell-menu-file = &Archivo
shell-menu-edit = &Edición
shell-menu-view = &Ver
shell-menu-run = E&jecutar
shell-menu-window = Ve&ntana
shell-menu-help = A&yuda
shell-cut = Cor&tar
shell-copy = &Copiar
shell-paste = &Pegar
shell-select-all = &Seleccionar todo
shell-quit = &Salir de idmtest
shell-about = &Acerca de idmtest
shell-about-text = Prueba la gestión de identidades, desde la carga de RR. HH. hasta la última cuenta.

## Dropping files

shell-drop-open = Suelte para abrir
shell-drop-open-text = La carpeta de un espacio de trabajo, o su archivo .idmtest
shell-drop-add = Suelte para añadir o abrir
shell-drop-add-text = Los archivos YAML se añaden a los escenarios de este espacio de trabajo. La carpeta de un espacio de trabajo, o su archivo .idmtest, se abre.

## Closing

shell-cleaning-title = Limpiando antes de cerrar
shell-cleaning = La ejecución se ha detenido. idmtest se cerrará cuando haya eliminado sus datos de prueba del laboratorio.
shell-skip-cleanup = Omitir la limpieza
shell-stay-open = No cerrar
shell-remains-title = Pueden quedar datos de prueba en el laboratorio
shell-remains = La limpieza no terminó. Los resultados indican qué hay que eliminar y se conservan en Ejecuciones.
shell-close-anyway = Cerrar de todos modos
shell-wait = Esperar
shell-hung-title = idmtest no responde
shell-hung = Si lo cierra ahora, pueden perderse los últimos cambios sin guardar. Si hay una ejecución en curso, antes se detiene y se hace su limpieza.
