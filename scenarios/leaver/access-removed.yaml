name: A leaver loses their roles, doors and groups
description: Disabling is not enough, because whoever enabled the account again would inherit its access.
requirements: [JML-5]
tags: [leaver]

setup:
  - use: { flow: flows/employee.yaml, with: { department: Finance }, as: leaver }

steps:
  - roles.grant:
      description: Make them an approver
      user: "${leaver.fullDn}"
      roles: ["cn=Expense Approver,ou=roles,o=data"]
      reason: Leaver test

  - resources.grant:
      description: Let them into the car park
      user: "${leaver.fullDn}"
      resource: cn=Car Park,ou=resources,o=data
      reason: Leaver test

  # Prove that the access arrived. Otherwise "it is gone" would pass without testing anything.
  - ldap.verify:
      description: They are in the Finance group
      dn: cn=Finance,ou=groups
      expect:
        member: { contains: "${leaver.fullDn}" }
      wait: true

  - rest.verify:
      description: They can approve expenses
      target: expenses
      path: "/accounts/${leaver.userId}"
      expect:
        status: 200
        body: { roles: [Expense Approver] }
      wait: true

  - db.verify:
      description: Their badge opens the car park
      database: badges
      query: SELECT door FROM door_access WHERE holder = ?
      params: ["${leaver.userId}"]
      expect:
        row: { door: Car Park }
      wait: true

  - use:
      description: HR reports that they have left
      flow: flows/hr-row.yaml
      with: { row: { userId: "${leaver.userId}", status: terminated } }

  - ldap.verify:
      description: They leave the Finance group
      dn: cn=Finance,ou=groups
      expect:
        member: { excludes: "${leaver.fullDn}" }
      wait: true

  - rest.verify:
      description: They have no role in Expenses
      target: expenses
      path: "/accounts/${leaver.userId}"
      expect:
        status: 200
        body: { roles: [] }
      wait: true

  - db.verify:
      description: Their badge opens no door
      database: badges
      query: SELECT door FROM door_access WHERE holder = ?
      params: ["${leaver.userId}"]
      expect: { rowCount: 0 }
      wait: true
