## The session

app-no-workspace = no hay ningún espacio de trabajo abierto
app-profile-needed = elija, en la parte superior de la ventana, el perfil con el que ejecutar
app-run-under-way = hay una ejecución en curso; vuelva a intentarlo cuando termine su limpieza
app-not-in-control = otra pestaña tiene el control; tómelo para hacer cambios aquí
app-other-workspace = entretanto se abrió otro espacio de trabajo, así que no se cambió nada
app-bad-call = la página pidió algo que esta versión de idmtest no conoce; vuelva a cargarla
app-bad-reply = no se pudo enviar la respuesta a la página: { $cause }
app-call-crashed = idmtest tuvo un error interno y no pudo terminar; por favor, notifíquelo
app-unreachable = idmtest no respondió: { $cause }
app-data-may-remain = la limpieza no terminó, por lo que pueden quedar datos de prueba en el laboratorio; el informe indica qué hay que eliminar
app-connection-lost = idmtest se ha cerrado. Vuelva a iniciar `idmtest ui` y abra su nueva dirección.
app-read-only = Este espacio de trabajo está abierto en otra pestaña, así que aquí es de solo lectura.
app-take-over = Tomar el control

## Words that every part uses

app-cancel = Cancelar
app-close = Cerrar
app-create = Crear
app-browse = Examinar…
app-more = Más acciones
app-dismiss = Cerrar el aviso
app-try-again = Reintentar
app-filter = Filtrar
app-clear-filter = Borrar el filtro
app-no-match = No hay coincidencias
app-pane-failed = No se pudo mostrar este panel
app-status-idle = sin ejecutar
app-status-queued = en cola
app-status-running = en curso
app-status-invalid = no válido
app-status-setup-short = configuración

## The frame

app-views = Vistas
app-view-scenarios = Escenarios
app-view-lab = Laboratorio
app-view-runs = Ejecuciones
app-view-menu = Paneles y apariencia
app-pane-tree = Archivos
app-pane-editor = Editor
app-pane-problems = Problemas
app-pane-run = Panel de ejecución
app-resize = Cambiar el tamaño: { $pane }
app-save-unsaved = Guardar ({ $count })
app-palette-hint = Escriba un comando

## Commands

app-new-scenario = Nuevo escenario…
app-new-folder = Nueva carpeta…
app-add-files = Añadir archivos YAML…
app-new-workspace = Nuevo espacio de trabajo…
app-open-workspace = Abrir un espacio de trabajo…
app-open-demo = Probar la demo
app-save = Guardar
app-save-all = Guardar todo
app-close-tab = Cerrar la pestaña
app-close-workspace = Cerrar el espacio de trabajo
app-undo = Deshacer
app-redo = Rehacer
app-find-text = Buscar y reemplazar
app-add-step = Añadir paso…
app-palette = Paleta de comandos
app-find-file = Buscar un archivo…
app-show-scenarios = Mostrar los escenarios
app-show-lab = Mostrar el laboratorio
app-show-runs = Mostrar las ejecuciones anteriores
app-next-tab = Pestaña siguiente
app-previous-tab = Pestaña anterior
app-next-panel = Ir al panel siguiente
app-toggle-tree = Mostrar u ocultar los archivos
app-toggle-problems = Mostrar u ocultar los problemas
app-toggle-run = Mostrar u ocultar el panel de ejecución
app-reset-layout = Restablecer los paneles
app-theme-system = Tema del sistema
app-theme-light = Tema claro
app-theme-dark = Tema oscuro
app-run-one = Ejecutar este escenario
app-run-to-step = Ejecutar hasta este paso
app-run-folder = Ejecutar esta carpeta
app-run-all = Ejecutar todo
app-run-failed = Ejecutar los que fallaron
app-toggle-watch = Vigilar
app-toggle-pause = Pausar antes de la limpieza
app-resume = Continuar
app-stop = Detener
app-add-connection = Añadir conexión…
app-new-profile = Nuevo perfil…
app-show-keys = Atajos de teclado
