name: A mover gains the new department's access and loses the old
description: Access that outlives a move is a common audit finding.
requirements: [JML-2]

fixtures:
  mover:
    generate: random-user

steps:
  - set:
      moverDn: "cn=${mover.userId},ou=users,o=data"

  - ldap.create:
      description: Start with someone in Sales
      dn: "cn=${mover.userId},ou=users"
      attributes: { givenName: "${mover.firstName}", sn: "${mover.lastName}", ou: Sales }
      as: entry

  - ldap.verify:
      description: They are in the Sales group
      dn: cn=Sales,ou=groups
      expect:
        member: { contains: "${moverDn}" }
      wait: true

  - file.write:
      description: HR moves them to Finance
      folder: hr
      file: "move-${mover.userId}.csv"
      rows:
        - { userId: "${mover.userId}", department: Finance, jobTitle: Credit Analyst }
      as: feed

  - ldap.verify:
      description: They join the Finance group
      dn: cn=Finance,ou=groups
      expect:
        member: { contains: "${moverDn}" }
      wait: true

  - ldap.verify:
      description: They leave the Sales group
      dn: cn=Sales,ou=groups
      expect:
        member: { excludes: "${moverDn}" }
      wait: true

  - rest.verify:
      description: Expenses charges the new department
      target: expenses
      path: "/accounts/${mover.userId}"
      expect:
        status: 200
        body: { department: Finance, jobTitle: Credit Analyst, active: true }
      wait: true

cleanup:
  - file.delete: { folder: hr, file: "${feed.name}" }
  - ldap.delete: { dn: "${entry}" }
