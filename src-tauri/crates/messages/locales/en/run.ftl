## Expressions

script-syntax = the expression does not compile: { $cause }
script-thrown = the expression failed: { $cause }
script-undefined = the expression gave `undefined` at { $at }; check the spelling of its properties
script-unsupported = the expression gave { $what } at { $at }; only text, numbers, booleans, null, lists and plain objects can be used
script-limit-work = the expression was stopped because it loops too long
script-limit-calls = the expression was stopped because its calls nest too deeply
script-limit-time = the expression was stopped because it takes too long
script-limit-memory = the expression was stopped because it needs too much memory or nests too deeply
script-limit-value = the expression's value is too large: at most 100 levels and 1,000,000 items
script-unavailable = the process that evaluates expressions could not start: { $cause }
