program-syntax = the program does not compile: { $cause }
program-thrown = the program failed: { $cause }
program-limit = the program was stopped because { $limit ->
        [work] it loops too long
        [calldepth] its calls nest too deeply
        [time] it took too long between two steps
        [memory] it needs too much memory or nests too deeply
       *[other] a value is too large
    }
program-cleanup-lost = its cleanup functions were lost with it; its data may remain in the lab
program-asynchronous = a program has no `async`, `await`, `Promise` or `import`
steps-return-results = a step returns its result when it is done: `const dn = ldap.create(…)`
program-has-only-steps = a program has the steps and JavaScript's own built-ins, but nothing of Node.js or a browser
program-no-value = a function was given `undefined`; check the spelling of the properties on this line
program-undefined = `{ $name }` is undefined; check the spelling of its properties
program-unsupported = `{ $name }` is { $what }; a step takes only text, numbers, booleans, null, lists and plain objects
program-needs-function = { $name }() takes a function, as in `{ $name }(() => …)`
program-step-in-check = a `check` function cannot take a step
program-step-failed = a step did not pass
program-step-in-finally = no step runs after one has failed, not even in `finally`
program-use-cleanup = register it with `cleanup(() => …)` as soon as there is something to undo
program-slip = `{ $name }` holds `{ $text }`; check the spelling of the properties in it, and that the text is between backticks
program-one-argument = { $name }() takes all its parameters in one object
program-uncalled = a cleanup function names a step without calling it; add its parameters in brackets
program-took-no-step = the program took no step
