name: HR hires someone

inputs:
  department: Finance
  jobTitle: Accountant
  employeeType: staff

fixtures:
  user: { generate: random-user }

steps:
  - use:
      flow: flows/hr-row.yaml
      with:
        row:
          userId: "${user.userId}"
          employeeId: "${user.employeeId}"
          firstName: "${user.firstName}"
          lastName: "${user.lastName}"
          department: "${department}"
          jobTitle: "${jobTitle}"
          employeeType: "${employeeType}"

  - ldap.verify:
      description: They reach the vault
      dn: "cn=${user.userId},ou=users"
      exists: true
      wait: true

outputs:
  userId: "${user.userId}"
  employeeId: "${user.employeeId}"
  firstName: "${user.firstName}"
  lastName: "${user.lastName}"
  fullDn: "cn=${user.userId},ou=users,o=data"

cleanup:
  - ldap.delete: { dn: "cn=${user.userId},ou=users", ifExists: true }
