name: Start with an employee
description: Puts someone straight into the vault, for scenarios that are not about hiring.

# What a scenario can change with `with`, and the value that it has otherwise.
inputs:
  department: Legal
  loginDisabled: "FALSE"

fixtures:
  user: { generate: random-user }

steps:
  - ldap.create:
      dn: "cn=${user.userId},ou=users"
      attributes:
        givenName: "${user.firstName}"
        sn: "${user.lastName}"
        mail: "${user.email}"
        employeeNumber: "${user.employeeId}"
        ou: "${department}"
        loginDisabled: "${loginDisabled}"
      as: entry

# What the scenario gets under its `as`.
outputs:
  userId: "${user.userId}"
  employeeId: "${user.employeeId}"
  firstName: "${user.firstName}"
  lastName: "${user.lastName}"
  password: "${user.password}"
  dn: "${entry}"
  fullDn: "${entry},o=data"

# It runs after the scenario's own cleanup.
cleanup:
  - ldap.delete: { dn: "${entry}" }
