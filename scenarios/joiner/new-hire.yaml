name: A new hire gets every account on day one
description: >
  One row from HR must become an identity in the vault, then a corporate login, an Expenses account
  and a badge.
requirements: [JML-1]
tags: [joiner, smoke]

# A fixture is test data. random-user invents a different person for every run.
fixtures:
  hire:
    generate: random-user
    values: { department: Finance, jobTitle: Accountant }

steps:
  - set:
      fullName: "${hire.firstName} ${hire.lastName}"

  - file.write:
      description: HR sends the new hire
      folder: hr
      file: "hire-${hire.userId}.csv"
      rows:
        - userId: "${hire.userId}"
          employeeId: "${hire.employeeId}"
          firstName: "${hire.firstName}"
          lastName: "${hire.lastName}"
          email: "${hire.email}"
          department: "${hire.department}"
          jobTitle: "${hire.jobTitle}"
      as: feed

  # The identity manager takes a moment. `wait` repeats a check until it holds or time runs out.
  - ldap.verify:
      description: The vault has an enabled identity with HR's data
      dn: "cn=${hire.userId},ou=users"
      expect:
        employeeNumber: "${hire.employeeId}"
        givenName: "${hire.firstName}"
        sn: "${hire.lastName}"
        mail: "${hire.email}"
        ou: Finance
        title: Accountant
        loginDisabled: "FALSE"
      wait: true

  - ldap.verify:
      description: The corporate directory has an enabled login
      directory: corp
      dn: "cn=${hire.userId},ou=staff"
      expect:
        displayName: "${fullName}"
        employeeID: "${hire.employeeId}"
        userAccountControl: "512"
      wait: true

  - rest.verify:
      description: Expenses has an active account with no special roles
      target: expenses
      path: "/accounts/${hire.userId}"
      expect:
        status: 200
        body: { fullName: "${fullName}", email: "${hire.email}", active: true, roles: [] }
      wait: true

  - db.verify:
      description: The badge is active
      database: badges
      query: SELECT full_name, department, active FROM badge WHERE holder = ?
      params: ["${hire.userId}"]
      expect:
        row: { full_name: "${fullName}", department: Finance, active: true }
      wait: true

# Cleanup runs whether the steps passed or not. Deleting the identity removes its other accounts.
cleanup:
  - file.delete: { folder: hr, file: "${feed.name}" }
  - ldap.delete: { dn: "cn=${hire.userId},ou=users" }
