name: Revoking one role leaves the others in place
description: Roles granted through the role service reach Expenses, and each can be taken away alone.
requirements: [ACC-1]
tags: [access]

setup:
  - use: { flow: flows/employee.yaml, as: user }

steps:
  # The role service takes full DNs. `as` keeps its answer for a later step.
  - roles.grant:
      description: Request the approver role
      user: "${user.fullDn}"
      roles: ["cn=Expense Approver,ou=roles,o=data"]
      reason: Covers for the team lead
      as: approverGrant

  - roles.grant:
      description: Request the auditor role
      user: "${user.fullDn}"
      roles: ["cn=Auditor,ou=roles,o=data"]
      reason: Year-end audit

  - http.verify:
      description: The identity manager's report, in XML, lists both roles
      target: idm
      method: GET
      path: "/users/${user.userId}"
      check:
        - "js:{ response.status === 200 }"
        - "js:{ sameMembers(response.xml.identity.roles.role, ['Expense Approver', 'Auditor']) }"
      wait: true

  - rest.verify:
      description: Expenses has both roles
      target: expenses
      path: "/accounts/${user.userId}"
      expect:
        status: 200
        body: { roles: [Auditor, Expense Approver] }
      wait: true

  - roles.revoke:
      description: Revoke the approver role
      assignments: "${approverGrant}"

  - roles.verify:
      description: The role service agrees that it is gone
      user: "${user.fullDn}"
      role: cn=Expense Approver,ou=roles,o=data
      expect: absent
      wait: true

  - ldap.verify:
      description: The vault lists only the auditor role
      dn: "${user.dn}"
      expect:
        nrfMemberOf: ["cn=Auditor,ou=roles,o=data"]
      wait: true

  - rest.verify:
      description: So does Expenses
      target: expenses
      path: "/accounts/${user.userId}"
      expect:
        status: 200
        body: { roles: [Auditor] }
      wait: true
