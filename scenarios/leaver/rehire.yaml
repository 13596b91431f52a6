name: A former employee who returns gets their old login back
description: A rehire must revive the existing identity, not create a second one.
requirements: [JML-6]
tags: [leaver]

fixtures:
  returner:
    generate: random-user

steps:
  - ldap.create:
      description: Start with someone who has left
      dn: "cn=${returner.userId},ou=users"
      attributes:
        sn: "${returner.lastName}"
        employeeNumber: "${returner.employeeId}"
        employeeStatus: terminated
        loginDisabled: "TRUE"
      as: entry

  - ldap.verify:
      description: Their corporate login is among former staff
      directory: corp
      dn: "cn=${returner.userId},ou=former-staff"
      expect: { userAccountControl: "514" }
      wait: true

  - use:
      description: HR hires them again, into Sales
      flow: flows/hr-row.yaml
      with: { row: { userId: "${returner.userId}", department: Sales, status: active } }

  - ldap.verify:
      description: The login is back among staff, enabled, with its old employee id
      directory: corp
      dn: "cn=${returner.userId},ou=staff"
      expect:
        userAccountControl: "512"
        employeeID: "${returner.employeeId}"
        department: Sales
      wait: true

  - ldap.verify:
      description: No copy stays among former staff
      directory: corp
      dn: "cn=${returner.userId},ou=former-staff"
      exists: false

cleanup:
  - ldap.delete: { dn: "${entry}" }
