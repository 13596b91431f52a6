## Problems while typing

authoring-password-to-lab = quítela de aquí y escríbala en la vista Laboratorio, que la guarda fuera del archivo
authoring-hover-for-help = ponga el puntero sobre el nombre del paso para ver un ejemplo
authoring-fix = Cambiar a { $name }

## Running up to a step

authoring-run-to-step = Ejecutar hasta el paso { $number } y pausar
authoring-cursor-in-step = Ponga el cursor en el paso tras el que debe pausarse la ejecución.

## Completion and help

authoring-action = acción
authoring-check = comprobación
authoring-required = obligatorio
authoring-from-step = del paso { $number } ({ $step })
authoring-generated = generado, como { $example }
authoring-fixed = valor fijo
authoring-whole-fixture = todos sus datos de prueba

## Changing the text

authoring-fix-yaml-first = el escenario no es YAML válido en la línea { $line }; corrija eso primero
authoring-no-place = tal como está escrito el escenario, no hay un lugar seguro donde insertarlo; escríbalo a mano

## Making a check of a value

authoring-changed-since-run = el escenario ha cambiado desde esta ejecución; vuelva a ejecutarlo y elija después el valor
authoring-value-masked = este valor es secreto, así que no se puede convertir en una comprobación
authoring-value-incomplete = la evidencia no conserva este valor exacto, así que no se puede convertir en una comprobación
authoring-pick-one-value = elija un solo valor que comprobar
authoring-needs-one-row = solo se puede comprobar una columna si el paso encuentra exactamente una fila, y encontró { $count }; acote la búsqueda y vuelva a ejecutarlo
authoring-row-not-selected = el `where` del paso no selecciona esta fila, así que no se puede comprobar aquí
authoring-not-a-check = `{ $step }` no puede comprobar esto, y repetirlo podría modificar el laboratorio; añada un paso verify que observe su efecto
authoring-check-would-not-load = esta comprobación no encaja en el paso
authoring-may-differ = Este valor puede cambiar en cada ejecución. En ese caso, haga la comprobación menos estricta o use una referencia.
authoring-check-added = El paso { $step } ahora comprueba `{ $written }`. Guarde para conservarlo.
authoring-check-step-added = El nuevo paso { $step } comprueba `{ $written }`. Guarde para conservarlo.
authoring-checked-already = El paso { $step } ya comprueba esto.
authoring-replace-title = ¿Cambiar el valor esperado por este?
authoring-replace-body = El paso { $step } espera `{ $old }` y pasaría a esperar `{ $written }`. Reemplácelo solo si el laboratorio está bien y el error es del escenario.
authoring-replace = Reemplazar

## Add step

authoring-add-step-title = Añadir un paso
authoring-search-steps = ¿Qué debe hacer el nuevo paso?
authoring-group-directory = Directorio (LDAP)
authoring-group-database = Base de datos
authoring-group-folder = Archivos (CSV)
authoring-group-command = Comandos
authoring-group-netiq = Roles y recursos de NetIQ
authoring-group-rest = Servicios web (REST, SOAP)
authoring-group-other = Otros
authoring-add-named = Añadir { $name }
authoring-other-step = Elegir otro paso
authoring-add = Añadir paso
authoring-add-anyway = Añadir de todos modos
authoring-preview = Lo que se añadirá
authoring-where = Posición
authoring-steps = Pasos
authoring-cleanup = Limpieza
authoring-first-step = Como primer paso
authoring-after-step = Tras el paso { $number }: { $name }
authoring-first-cleanup = Al principio de la limpieza
authoring-after-cleanup = En la limpieza, tras el { $number }: { $name }
authoring-no-connections = Este perfil aún no tiene conexiones de este tipo; añada una en la vista Laboratorio.
authoring-such-as = p. ej., { $example }
authoring-insert-name = Insertar datos de prueba o un resultado anterior
authoring-names = Nombres y sus valores
authoring-name = nombre
authoring-value = valor
authoring-row = Fila { $number }
authoring-add-row = Añadir una fila
authoring-write-as-text = Escribir como texto
authoring-line-name = { $field }: nombre { $number }
authoring-line-matcher = { $field }: regla { $number }
authoring-line-value = { $field }: valor { $number }
authoring-line-reading = { $field }: tipo del valor { $number }
authoring-line-remove = { $field }: quitar la línea { $number }
authoring-as-text = como texto
authoring-as-number = como número
authoring-as-switch = como true o false
authoring-as-null = sin valor
