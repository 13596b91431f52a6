name: A pre-hire gets a corporate login only on their first day
description: Someone whose contract has not begun waits in the vault, and must have no account until they are moved.
requirements: [JML-7]
tags: [joiner]

fixtures:
  hire:
    generate: random-user

steps:
  - ldap.create:
      description: A contract is signed, and the person waits among pre-hires
      dn: "cn=${hire.userId},ou=pre-hires"
      attributes: { sn: "${hire.lastName}", employeeNumber: "${hire.employeeId}" }
      as: waiting

  # Changes travel in order, so once a later one has arrived, the one above has been dealt with.
  - ldap.create:
      description: A colleague starts today
      dn: "cn=${hire.userId}.colleague,ou=users"
      attributes: { sn: Colleague }
      as: colleague

  - ldap.verify:
      description: The colleague has a corporate login
      directory: corp
      dn: "cn=${hire.userId}.colleague,ou=staff"
      exists: true
      wait: true

  - ldap.search:
      description: The pre-hire has none, anywhere
      directory: corp
      filter: "(employeeID=${hire.employeeId})"
      expect: { count: 0 }

  - ldap.move:
      description: On their first day they are moved among the users
      dn: "${waiting}"
      to: "cn=${hire.userId},ou=users"

  # A search finds an entry whatever name the identity manager gave it.
  - ldap.search:
      description: Now they have exactly one, and it is enabled
      directory: corp
      filter: "(employeeID=${hire.employeeId})"
      expect:
        count: 1
        entry:
          userAccountControl: { flags: { disabled: false } }
      wait: true

cleanup:
  # Searched when it runs, so it finds the entry before or after the move.
  - ldap.delete: { filter: "(cn=${hire.userId})", max: 1 }
  - ldap.delete: { dn: "${colleague}" }
