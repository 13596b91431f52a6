// Gives a program its functions. Returns the list of its cleanup functions.
(host, steps, vars) => {
  const cleanups = [];
  let phase = null;

  // A generated password can be read, but is left out when the whole person is sent.
  const reveal = (value, hidden) => {
    for (const [key, below] of Object.entries(hidden ?? {})) {
      if (typeof below === "string") Object.defineProperty(value, key, { value: below });
      else if (value?.[key]) reveal(value[key], below);
    }
    return value;
  };

  const step = (name, params = {}) => {
    const functions = [];
    const written = (check) => (typeof check === "function" ? `js:{ /*${functions.push(check) - 1}*/ ${check}\n}` : check);
    const sent = params?.check ? { ...params, check: [params.check].flat().map(written) } : params;
    return reveal(...host.step(name, sent, phase, functions));
  };

  const needsFunction = (name, body) => {
    if (typeof body !== "function") host.needsFunction(name);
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
    const call = (params) => step(name, params);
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
      cleanups.push(body);
    },
    escaped: Object.fromEntries(
      ["dn", "filter", "url", "json", "xml"].map((place) => [place, (value) => host.escape(place, value)]),
    ),
  });
  return cleanups;
};
