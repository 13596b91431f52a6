## The start page

start-name = idmtest
start-tagline = Compruebe que cada alta, cambio y baja deja los accesos correctos en todos los sistemas.
start-demo-hint = Escenarios ya hechos y un laboratorio simulado en este equipo, con dos fallos por descubrir. Sin configurar nada.
start-new-hint = Una carpeta para los escenarios, la configuración y los informes de un cliente.
start-open-hint = Cualquier carpeta que contenga `scenarios`.
start-open-or-drop-hint = Cualquier carpeta que contenga `scenarios`. También puede arrastrarla a esta ventana.
start-outcomes = Un escenario puede terminar de tres formas
start-means-passed = El laboratorio hizo todo lo que espera el escenario.
start-means-finding = El laboratorio respondió, pero no como se esperaba. Verá la diferencia y su evidencia.
start-means-setup = La prueba no se pudo realizar: un sistema está caído o algo está mal configurado.
start-recent = Espacios de trabajo recientes
start-vanished = No encontrado
start-last-run = { $when } · { $profile }
start-just-now = ahora mismo
start-forget = Quitar { $name } de esta lista

## A new workspace

start-new-title = Nuevo espacio de trabajo
start-field-name = Nombre
start-name-help = Normalmente, el cliente o el proyecto. La carpeta tendrá este nombre.
start-field-parent = Ubicación
start-with-example = Añadir un escenario de ejemplo
start-with-git = Guardar su historial en Git (`git init`)
start-folder-occupied = { $path } ya existe; elija otro nombre o abra esa carpeta
start-git-failed = el espacio de trabajo se creó, pero `git init` falló en él

## Opening

start-choose-workspace = Abrir un espacio de trabajo
start-choose-parent = Elegir la ubicación
start-choose-another = elija una carpeta que contenga `scenarios` o cree un espacio de trabajo
start-drop-needs-workspace = abra primero un espacio de trabajo y suelte después en él los archivos de escenario
start-drop-in-browser = El navegador no revela dónde está la carpeta o el espacio de trabajo que se suelta. Use «Abrir un espacio de trabajo…».
start-folder-path = Carpeta
start-folder-up = Subir un nivel
start-folders = Carpetas
start-no-folders = Aquí no hay carpetas
start-folders-left-out = { $count ->
        [one] Hay 1 más que no se muestra. Escriba su ruta arriba.
       *[other] Hay { $count } más que no se muestran. Escriba arriba la ruta de la que busca.
    }
start-is-workspace = espacio de trabajo
start-open = Abrir
start-choose = Elegir esta carpeta
start-open-help = Entre en una carpeta marcada como «espacio de trabajo».

## Leaving a workspace

start-dialog-first = No se abrió { $path }. Termine o cancele el cuadro de diálogo abierto y vuelva a intentarlo.
start-stop-title = ¿Detener antes la ejecución?
start-stop-body = Hay una ejecución en curso en este espacio de trabajo. Se detendrá, y su limpieza terminará antes de salir.
start-stop-and-open = Detener y abrir
start-stop-and-close = Detener y cerrar
start-cleaning-title = Terminando la limpieza
start-cleaning-body = Eliminando del laboratorio los datos de prueba de la ejecución…
start-stay = Seguir en este espacio de trabajo
