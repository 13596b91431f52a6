## The folder

no-such-folder = no existe la carpeta { $path }
not-a-workspace = { $path } no es un espacio de trabajo, porque no tiene una carpeta `scenarios`
find-or-create-workspace = indique su espacio de trabajo con --workspace, cree uno con `idmtest init` o pruebe `idmtest demo`
cannot-read = no se puede leer { $path }: { $cause }
cannot-write = no se puede escribir { $path }: { $cause }
no-home-folder = no se puede guardar, porque esta cuenta no tiene carpeta personal
outside-workspace = `{ $path }` queda fuera del espacio de trabajo, así que la aplicación no lo toca
secrets-file-never-opens = secrets.env contiene contraseñas, así que la aplicación nunca lo abre

## Choosing what to run

malformed-profile-name = `{ $name }` no puede ser el nombre de un perfil: para config/application-lab.yml, escriba solo `lab`
unknown-profile = no hay ningún perfil `{ $name }`: no existe config/application-{ $name }.yml
profile-ends-in-yaml = un perfil debe terminar en .yml: cambie el nombre de config/application-{ $name }.yaml a application-{ $name }.yml
profile-named-test = el nombre de perfil `test` está reservado
rename-test-profile = cambie el nombre de config/application-test.yml, por ejemplo a application-lab.yml
malformed-glob = el patrón `{ $glob }` tiene un corchete o una llave sin cerrar
no-scenarios = el espacio de trabajo no tiene escenarios
add-a-scenario = añada un archivo .yaml a su carpeta `scenarios`
no-scenario-matches = ningún escenario coincide con `{ $glob }`
unknown-locale = { $source } debe ser `en` o `es`

## Runs

secrets-in-git = secrets.env está versionado en Git; sáquelo con `git rm --cached secrets.env` y cambie sus contraseñas
run-recovered = la ejecución { $run } no terminó, y se ha reconstruido su informe; `idmtest cleanup --profile { $profile }` indica si aún tiene limpieza pendiente
report-not-made = no se pudo generar el informe: { $cause }
used-by = se necesita para { $scenario }

## Commands

no-such-command = el perfil no tiene el comando `{ $name }`

## The demo

demo-lab-failed = no se pudo iniciar el laboratorio de la demo: { $cause }
demo-folder-in-use = { $path } ya contiene un espacio de trabajo que no es el de la demo
choose-demo-folder = indique una carpeta nueva, o ninguna para usar una temporal
cannot-prepare-demo = no se pudo preparar la demo: { $cause }
disk-full = el disco está lleno, así que no se puede escribir { $path }; libere espacio y vuelva a ejecutar
