name: A password set in the vault opens the corporate login, until the person leaves
description: Only a real login proves that a password arrived, and only the reason for a refusal proves a lock-out.
requirements: [ACC-5]
tags: [access]

setup:
  - use: { flow: flows/employee.yaml, as: user }

steps:
  - ldap.password:
      description: Set their password in the vault
      dn: "${user.dn}"
      password: "${user.password}"

  # Wrong passwords lock accounts, so wait for a later change to arrive before logging in.
  - ldap.update:
      description: Give them a title
      dn: "${user.dn}"
      attributes: { title: Analyst }

  - ldap.search:
      description: Find their corporate login, with the title
      directory: corp
      filter: "(employeeID=${user.employeeId})"
      expect: { count: 1, entry: { title: Analyst } }
      wait: true
      as: found

  - ldap.login:
      description: They can log in with the same password
      directory: corp
      dn: "${found.0.dn}"
      password: "${user.password}"
      expect: success

  - ldap.update:
      description: They leave
      dn: "${user.dn}"
      attributes: { employeeStatus: terminated }

  - ldap.search:
      description: Their corporate login is disabled among former staff
      directory: corp
      base: ou=former-staff
      filter: "(employeeID=${user.employeeId})"
      expect:
        count: 1
        entry:
          userAccountControl: { flags: { disabled: true } }
      wait: true
      as: former

  - ldap.login:
      description: The right password is now refused, because the account is disabled
      directory: corp
      dn: "${former.0.dn}"
      password: "${user.password}"
      expect: disabled
