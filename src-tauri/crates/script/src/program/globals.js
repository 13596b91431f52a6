// Gives a program its functions. Returns the list of its cleanup functions.
(host, steps, vars) => {
  const cleanups = [];
  let phase = null;

  // The journal is told what each cleanup function would do, by calling it with its steps only listed.
  const debts = [];
  let listed = null;
  let registered = 0;

  // Only a function that calls nothing but steps, and assigns nothing, can be called twice unnoticed.
  const isPlain = (body) => {
    const inserted = (template) => template.match(/\$\{[^}]*\}/g)?.join(" ") ?? "";
    const code = `${body}`.replace(/`(?:\\.|[^`\\])*`|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/g, (text) => (text[0] === "`" ? inserted(text) : "0"));
    const isHarmless = ([, name]) => name === "if" || name.startsWith("escaped.") || (name.includes(".") && steps.includes(name));
    return /^\(\s*\)\s*=>/.test(code) && !/[^=!<>]=[^=>]|\+\+|--|\bdelete\s/.test(code) && [...code.matchAll(/([\w$.\])]+)\s*\(/g)].every(isHarmless);
  };

  const foresee = (debt) => {
    listed = [];
    try {
      debt.body();
      const text = JSON.stringify(listed);
      if (text !== debt.told) host.owe(debt.number, listed);
      debt.told = text;
    } catch {
      // It reads something that has no value yet.
    } finally {
      listed = null;
    }
  };

  // A generated password can be read, but is left out when the whole person is sent.
  const reveal = (value, hidden) => {
    for (const [key, below] of Object.entries(hidden ?? {})) {
      if (typeof below === "string") Object.defineProperty(value, key, { value: below });
      else if (value?.[key]) reveal(value[key], below);
    }
    return value;
  };

  // What a misspelt property, a whole object or YAML's `${…}` leaves in an address. It would be found absent.
  const slip = /(?<=^|[=/])undefined(?=$|[,)/?&])|\[object Object\]|\$\{[\w.]+\}/;

  const step = (name, params = {}) => {
    for (const key of ["dn", "base", "filter", "path", "file"]) {
      const [found] = [params?.[key]].flat().flatMap((text) => (typeof text === "string" && slip.exec(text)) || []);
      if (found) host.refuse("slip", key, found);
    }
    if (listed) return void listed.push({ [name]: params });
    // A variable may have got its value since. The bound keeps a long loop linear.
    debts.slice(-20).forEach(foresee);
    const functions = [];
    const written = (check) => (typeof check === "function" ? `js:{ /*${functions.push(check) - 1}*/ ${check}\n}` : check);
    const sent = params?.check ? { ...params, check: [params.check].flat().map(written) } : params;
    return reveal(...host.step(name, sent, phase, functions));
  };

  const needsFunction = (name, body) => {
    if (typeof body !== "function") host.refuse("function", name, "");
  };

  const within = (section) => (body) => {
    needsFunction(section, body);
    const outer = phase;
    phase = section;
    try {
      return body();
    } finally {
      phase = outer;
    }
  };

  for (const name of steps) {
    const [system, verb] = name.split(".");
    // `list.map(ldap.create)` also passes a position and the list.
    const call = (params, ...more) => (more.length && !Array.isArray(more[1]) ? host.refuse("arguments", name, "") : step(name, params));
    if (verb) (globalThis[system] ??= {})[verb] = call;
    else globalThis[name] = call;
  }

  Object.assign(globalThis, {
    vars,
    given: within("given"),
    setup: within("setup"),
    check: (that, description) =>
      step("check", that?.that === undefined ? { that, ...(description && { description }) } : that),
    fixture: (generate, options) => reveal(...host.fixture({ generate, ...options })),
    cleanup: (body) => {
      needsFunction("cleanup", body);
      const debt = { body, number: registered++ };
      if (!isPlain(body)) host.owe(debt.number, null);
      else if (debts.push(debt)) foresee(debt);
      cleanups.push(() => {
        if (debts.at(-1) === debt) foresee(debts.pop());
        try {
          if (typeof body() === "function") host.refuse("call", "", "");
        } finally {
          host.ran(debt.number);
        }
      });
    },
    escaped: Object.fromEntries(
      ["dn", "filter", "url", "json", "xml"].map((place) => [place, (value) => host.escape(place, value)]),
    ),
  });
  return cleanups;
};
