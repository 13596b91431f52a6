name: A leaver is disabled in every system
description: Once HR reports a leaver, they can no longer log in, enter the building or claim expenses.
requirements: [JML-4]

fixtures:
  leaver:
    generate: random-user

steps:
  - ldap.create:
      description: Start with an employee
      dn: "cn=${leaver.userId},ou=users"
      attributes: { givenName: "${leaver.firstName}", sn: "${leaver.lastName}" }
      as: entry

  - rest.verify:
      description: Their Expenses account is active
      target: expenses
      path: "/accounts/${leaver.userId}"
      expect:
        status: 200
        body: { active: true }
      wait: true

  - file.write:
      description: HR reports that they have left
      folder: hr
      file: "leave-${leaver.userId}.csv"
      rows:
        - { userId: "${leaver.userId}", status: terminated }
      as: feed

  - ldap.verify:
      description: The identity is kept, but disabled
      dn: "${entry}"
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

cleanup:
  - file.delete: { folder: hr, file: "${feed.name}" }
  - ldap.delete: { dn: "${entry}" }
