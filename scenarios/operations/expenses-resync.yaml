name: A resync removes a role that nobody requested
description: A role given inside Expenses has no request behind it, so it must not last.
requirements: [OPS-2]
tags: [operations]

setup:
  - use: { flow: flows/employee.yaml, as: user }

steps:
  - rest.verify:
      description: Their Expenses account has no role
      target: expenses
      path: "/accounts/${user.userId}"
      expect:
        status: 200
        body: { roles: [] }
      wait: true

  - rest.request:
      description: A local administrator makes them an approver
      target: expenses
      method: PATCH
      path: "/accounts/${user.userId}"
      body: { roles: [Expense Approver] }

  - rest.verify:
      description: Expenses now disagrees with the vault
      target: expenses
      path: "/accounts/${user.userId}"
      expect:
        status: 200
        body: { roles: [Expense Approver] }

  - exec.run:
      description: Resync Expenses
      command: driver
      params: { action: resync, driver: expenses }

  - rest.verify:
      description: The role is gone and the account still works
      target: expenses
      path: "/accounts/${user.userId}"
      expect:
        status: 200
        body: { roles: [], active: true }
      wait: true
