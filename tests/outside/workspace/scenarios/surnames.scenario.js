// name: Everyone in the vault has a surname
for (const person of ldap.search({ base: "ou=users", filter: "(employeeNumber=*)" })) {
  check(Boolean(person.sn), `${person.cn} has a surname`);
}
