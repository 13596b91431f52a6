program-syntax = el programa no compila: { $cause }
program-thrown = el programa falló: { $cause }
program-limit = el programa se detuvo porque { $limit ->
        [work] un bucle dura demasiado
        [calldepth] sus llamadas se anidan demasiado
        [time] tardó demasiado entre dos pasos
        [memory] necesita demasiada memoria o se anida demasiado
       *[other] un valor es demasiado grande
    }
program-cleanup-lost = sus funciones de limpieza se perdieron con él; sus datos pueden seguir en el laboratorio
program-asynchronous = un programa no admite `async`, `await`, `Promise` ni `import`
steps-return-results = un paso devuelve su resultado al terminar: `const dn = ldap.create(…)`
program-has-only-steps = un programa tiene los pasos y lo propio de JavaScript, pero nada de Node.js ni de un navegador
program-no-value = una función recibió `undefined`; revise cómo están escritas las propiedades de esta línea
program-undefined = `{ $name }` no está definido; revise cómo están escritas sus propiedades
program-unsupported = `{ $name }` es { $what }; un paso solo admite texto, números, booleanos, null, listas y objetos simples
program-needs-function = { $name }() recibe una función, como en `{ $name }(() => …)`
program-step-in-check = una función de `check` no puede dar un paso
program-step-failed = un paso no se superó
program-step-in-finally = ningún paso se ejecuta después de uno que ha fallado, ni siquiera en `finally`
program-use-cleanup = regístrelo con `cleanup(() => …)` en cuanto haya algo que deshacer
program-slip = `{ $name }` contiene `{ $text }`; revise cómo se escriben sus propiedades y que el texto esté entre acentos graves
program-one-argument = { $name }() recibe todos sus parámetros en un solo objeto
program-uncalled = una función de limpieza nombra un paso sin llamarlo; añada sus parámetros entre paréntesis
program-took-no-step = el programa no dio ningún paso
