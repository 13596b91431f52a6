name: A change of name in the vault reaches every system
description: The login stays the same, so the existing accounts change and no second one appears.
requirements: [JML-3, DAT-1]
tags: [mover]

setup:
  - use: { flow: flows/employee.yaml, as: user }

steps:
  - db.verify:
      description: Their badge has the old name
      database: badges
      query: SELECT full_name FROM badge WHERE holder = ?
      params: ["${user.userId}"]
      expect:
        row: { full_name: "${user.firstName} ${user.lastName}" }
      wait: true

  - set:
      newSurname: "${user.lastName}-Okafor"
      newFullName: "${user.firstName} ${newSurname}"
      newMail: "js:{ (user.firstName + '.' + newSurname).toLowerCase() + '@corp.example' }"

  - ldap.update:
      description: An administrator changes the surname and the mail address
      dn: "${user.dn}"
      attributes: { sn: "${newSurname}", mail: "${newMail}" }

  - ldap.verify:
      description: The corporate directory has the new name, and only the new address
      directory: corp
      dn: "cn=${user.userId},ou=staff"
      expect: { displayName: "${newFullName}", mail: "${newMail}" }
      wait: true

  - rest.verify:
      description: Expenses has both
      target: expenses
      path: "/accounts/${user.userId}"
      expect:
        status: 200
        body: { fullName: "${newFullName}", email: "${newMail}" }
      wait: true

  - db.verify:
      description: There is still one badge, with the new name
      database: badges
      query: SELECT full_name FROM badge WHERE holder = ?
      params: ["${user.userId}"]
      expect:
        rowCount: 1
        row: { full_name: "${newFullName}" }
      wait: true
