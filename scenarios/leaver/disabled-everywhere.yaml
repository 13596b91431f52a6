name: A leaver is disabled in every system
description: Once HR reports a leaver, they can no longer log in, enter the building or claim expenses.
requirements: [JML-4]
tags: [leaver, smoke]

setup:
  - use: { flow: flows/employee.yaml, as: leaver }

steps:
  - rest.verify:
      description: Their Expenses account is active
      target: expenses
      path: "/accounts/${leaver.userId}"
      expect:
        status: 200
        body: { active: true }
      wait: true

  - use:
      description: HR reports that they have left
      flow: flows/hr-row.yaml
      with: { row: { userId: "${leaver.userId}", status: terminated } }

  - ldap.verify:
      description: The identity is kept, but disabled
      dn: "${leaver.dn}"
      expect: { employeeStatus: terminated, loginDisabled: "TRUE" }
      wait: true

  - ldap.verify:
      description: The corporate login is disabled and moved to former staff
      directory: corp
      dn: "cn=${leaver.userId},ou=former-staff"
      expect: { userAccountControl: "514" }
      wait: true

  - db.verify:
      description: The badge is switched off
      database: badges
      query: SELECT active FROM badge WHERE holder = ?
      params: ["${leaver.userId}"]
      expect:
        row: { active: false }
      wait: true

  # This is the step that finds the fault in `idmtest demo --broken`.
  - rest.verify:
      description: The Expenses account is disabled
      target: expenses
      path: "/accounts/${leaver.userId}"
      expect:
        status: 200
        body: { active: false }
      wait: { timeout: 3s }
