// name: Everyone on the staff has a badge in their own name
// description: A scenario can be a JavaScript program, for logic that would be awkward in YAML.
// requirements: OPS-2
// tags: operations

const staff = ldap.search({ description: "List the staff", base: "ou=users", filter: "(employeeNumber=E0*)" });

for (const person of staff) {
  db.verify({
    description: `${person.givenName} ${person.sn} has a badge in that name`,
    database: "badges",
    query: "SELECT full_name FROM badge WHERE holder = ?",
    params: [person.cn],
    expect: { row: { full_name: `${person.givenName} ${person.sn}` } },
    softly: true,
  });
}

const ids = staff.map((person) => person.employeeNumber);
check(new Set(ids).size === ids.length, "No two of them share an employee id");
