name: A mover gains the new department's access and loses the old
description: Access that outlives a move is a common audit finding.
requirements: [JML-2]
tags: [mover]

setup:
  - use: { flow: flows/employee.yaml, with: { department: Sales }, as: mover }

steps:
  - ldap.verify:
      description: They are in the Sales group
      dn: cn=Sales,ou=groups
      expect:
        member: { contains: "${mover.fullDn}" }
      wait: true

  - use:
      description: HR moves them to Finance
      flow: flows/hr-row.yaml
      with: { row: { userId: "${mover.userId}", department: Finance, jobTitle: Credit Analyst } }

  - ldap.verify:
      description: They join the Finance group
      dn: cn=Finance,ou=groups
      expect:
        member: { contains: "${mover.fullDn}" }
      wait: true

  - ldap.verify:
      description: They leave the Sales group
      dn: cn=Sales,ou=groups
      expect:
        member: { excludes: "${mover.fullDn}" }
      wait: true

  - rest.verify:
      description: Expenses charges the new department
      target: expenses
      path: "/accounts/${mover.userId}"
      expect:
        status: 200
        body: { department: Finance, jobTitle: Credit Analyst, active: true }
      wait: true
