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
        [one] Un escenario superado, pero la ejecución puede estar incompleta
       *[other] { $scenarios } escenarios superados, pero la ejecución puede estar incompleta
    }
