## Lectura de una ejecución guardada

export-no-such-run = no hay ninguna carpeta de ejecución en { $path }
export-name-a-run = indique una carpeta de `reports` de un espacio de trabajo, por su ruta o por su nombre
export-newest-run = indique una carpeta de `reports`; la más reciente es { $run }
export-unusable-run = no se puede leer la ejecución de { $path }: { $problem }
export-not-a-run = esta carpeta no contiene `results.json` ni ningún otro archivo de una ejecución
export-damaged-info = su `run.json` está dañado o no se puede abrir; restaure ese archivo, o elimínelo para leer los resultados sin él
export-results-empty = su `results.json` está vacío; restaure ese archivo desde una copia
export-results-cut-short = su `results.json` está truncado; restaure ese archivo desde una copia
export-verdict-no-end = { $scenarios ->
        [one] Ejecución quizá incompleta; un escenario superado
       *[other] Ejecución quizá incompleta; { $scenarios } escenarios superados
    }

## Escritura del archivo

export-making = generando el informe
export-wrote = se escribió { $path }
export-is-a-folder = { $path } es una carpeta
export-no-such-folder = la carpeta { $path } no existe
export-own-file-of-run = { $path } pertenece a una ejecución, cuyos archivos nunca se reemplazan
export-not-ours = { $path } ya existe y no es un informe de este tipo generado por idmtest, así que no se modificó
export-choose-another-file = elija otro nombre de archivo u otra carpeta
export-close-it = cierre el archivo si está abierto en otro programa, o elija otro nombre
export-logo-lost = el logotipo `{ $name }` falta en la carpeta de la ejecución o no se puede leer, así que el informe no lo incluye

## La aplicación

export-pdf = Exportar PDF
export-command = Exportar PDF…
export-kind = Tipo de informe
export-summary = Resumen
export-summary-help = Para la conformidad: el veredicto, los totales y una línea por escenario.
export-detailed = Detallado
export-detailed-help = Para una auditoría: añade cada paso con su evidencia, un escenario por página.
export-language = Idioma
export-details = En la primera página
export-details-help = Aparecen en la primera página. Los cambios se guardan en el perfil `{ $profile }`, para todos sus informes.
export-no-profile = el perfil de esta ejecución no existe o no se puede leer, así que estos datos no se pueden cambiar
export-optional = Opcional
export-logo = Logotipo
export-choose-logo = Elegir…
export-change-logo = Cambiar…
export-remove-logo = Quitar el logotipo
export-logo-formats = PNG, JPEG o SVG
export-unusable-logo = { $name } no sirve como logotipo: { $problem }
export-save-as = Guardar como…
export-download = Descargar
export-save-title = Guardar el PDF
export-working = Generando el PDF
export-percent = { $percent } %
export-saved = Guardado
export-downloaded = Enviado a las descargas del navegador
export-failed = No se guardó el PDF
export-open = Abrir
export-file-gone = el PDF se ha movido o eliminado desde que se guardó
export-cannot-open = no se pudo abrir { $path }: { $cause }
