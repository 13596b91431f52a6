## Settings

exec-command-kind = el comando
exec-wanted-executable = una ruta completa, o solo el nombre de un programa que esté en el PATH
exec-wanted-exit-codes = una lista de números enteros, como [0, 2]
exec-undeclared-slot = un argumento usa el parámetro `{ $name }`, así que { $setting } debe indicar un patrón para sus valores
exec-unused-parameter = el parámetro `{ $name }` está declarado, pero ningún elemento de { $setting } es exactamente "{"{"}{ $name }{"}"}"
exec-not-approved = el comando `{ $name }` no está aprobado en este equipo; revíselo con `idmtest commands approve { $name } --profile { $profile }` en el espacio de trabajo
exec-changed = el comando `{ $name }` ha cambiado desde que se aprobó; revíselo con `idmtest commands approve { $name } --profile { $profile }` en el espacio de trabajo

## Parameters

exec-unknown-parameter = el comando `{ $command }` no tiene el parámetro `{ $name }`; { $advice }
exec-missing-parameter = el comando `{ $command }` necesita `{ $name }` en `params`
exec-bad-parameter = el valor de `{ $name }` no está permitido: debe coincidir por completo con `{ $pattern }`, según { $setting }
exec-bare-output = `{ $name }` debe indicar cómo comparar; ponga el texto en `equals`, `contains` o `matches`
exec-nothing-to-compare = `ignoreCase` debe acompañar a `equals` o `contains`

## Starting

exec-cannot-start = no se puede iniciar el comando `{ $name }`: { $problem }
exec-no-program = no se encontró { $program }, o no es un programa que usted pueda ejecutar; compruebe { $setting }
exec-no-folder = no existe la carpeta { $path }; compruebe { $setting }
exec-batch-file = un archivo por lotes no puede recibir argumentos de forma segura; ponga en { $setting } el programa que ese archivo inicia
exec-quote-in-argument = en Windows, un argumento no puede contener comillas dobles
exec-system-error = { $cause }; compruebe { $setting }
exec-timed-out = el comando `{ $name }` se interrumpió tras { $millis } ms; si necesita más tiempo, aumente { $setting }

## Outcomes

exec-ended = { $name } terminó con el código de salida { $code }
exec-as-expected = { $subject }, como se esperaba
exec-wrong-code = { $name } terminó con el código de salida { $code } en lugar de { $expected }
exec-and-printed = { $problem }, y escribió: { $output }
exec-output-differs = { $stream } debería { $wanted }, pero es "{ $found }"
exec-should-be = ser "{ $text }"
exec-should-contain = contener "{ $text }"
exec-should-match = coincidir con `{ $pattern }`
exec-output-cut = { $problem } (solo se conservó el principio; para comparar más, aumente { $setting })
exec-output-too-large = el comando { $command } imprimió más de { $megabytes } MB, y se terminó
exec-output-misread = { $problem } (la salida no es texto { $encoding }, así que revise { $setting }; los programas de Windows suelen imprimir cp850 o cp437)
