name: ${case.login} has a corporate login
cases: [{ login: aberg }, { login: lrossi }]
steps:
  - ldap.verify: { directory: corp, dn: "cn=${case.login},ou=staff", exists: true }
