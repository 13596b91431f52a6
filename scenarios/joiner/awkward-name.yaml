name: A name with an apostrophe, a comma and an accent survives every system
description: Such names break connectors that build DNs, URLs or SQL by joining text.
requirements: [JML-1, DAT-1]
tags: [joiner]

fixtures:
  hire:
    generate: random-user
    values: { firstName: Zoë, lastName: "O'Neil" }

steps:
  - set:
      login: "O'Neil, Zoë ${hire.employeeId}"

  - file.write:
      description: HR sends the new hire
      folder: hr
      file: "hire-${hire.userId}.csv"
      rows:
        - { userId: "${login}", firstName: "${hire.firstName}", lastName: "${hire.lastName}" }
      as: feed

  # idmtest escapes a value that you put into a DN or a path, so the comma stays part of the name.
  - ldap.verify:
      description: The vault keeps the name as HR spelled it
      dn: "cn=${login},ou=users"
      expect: { cn: "${login}", givenName: Zoë, sn: "O'Neil" }
      wait: true

  - ldap.verify:
      description: So does the corporate directory
      directory: corp
      dn: "cn=${login},ou=staff"
      expect: { displayName: "Zoë O'Neil" }
      wait: true

  - rest.verify:
      description: So does Expenses
      target: expenses
      path: "/accounts/${login}"
      expect:
        status: 200
        body: { login: "${login}", fullName: "Zoë O'Neil" }
      wait: true

  - db.verify:
      description: So does the badge
      database: badges
      query: SELECT full_name FROM badge WHERE holder = ?
      params: ["${login}"]
      expect:
        row: { full_name: "Zoë O'Neil" }
      wait: true

cleanup:
  - file.delete: { folder: hr, file: "${feed.name}" }
  - ldap.delete: { dn: "cn=${login},ou=users" }
