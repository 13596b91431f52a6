## Stored runs

history-no-such-run = la ejecución `{ $run }` ya no está en la carpeta `reports` del espacio de trabajo
history-no-such-scenario = `{ $scenario }` no tiene resultado en esta ejecución
history-under-way = esta ejecución sigue en curso; sus resultados aparecerán cuando termine
history-interrupted = idmtest se cerró en mitad de esta ejecución, por lo que pueden quedar datos de prueba en el laboratorio; la próxima ejecución recuperará sus resultados
history-no-results = esta carpeta no tiene `results.json`: la ejecución se rechazó o sus resultados se eliminaron
history-too-large = su `results.json` ocupa más de { $megabytes } MB; abra su informe
history-unreadable = no se pudo leer su `results.json`: { $cause }
history-malformed = su `results.json` está dañado, cerca de la línea { $line }
history-no-report = la ejecución `{ $run }` no tiene `report.html`
history-cannot-open-report = no se pudo abrir { $path } en un navegador: { $cause }
