name: A new hire joins their department's group and no other
description: Birthright access follows from the department alone.
requirements: [JML-2]

fixtures:
  hire:
    generate: random-user
    values: { department: Engineering }

steps:
  - set:
      hireDn: "cn=${hire.userId},ou=users,o=data"

  - file.write:
      description: HR sends a new engineer
      folder: hr
      file: "hire-${hire.userId}.csv"
      # The feed's columns have the same names as the fixture's values, so the fixture is a whole row.
      rows: ["${hire}"]
      as: feed

  - ldap.verify:
      description: They are in Engineering
      dn: cn=Engineering,ou=groups
      expect:
        member: { contains: "${hireDn}" }
      wait: true

  # "Is not there" holds before the identity manager has done anything, so it comes second.
  - ldap.verify:
      description: They are not in Finance
      dn: cn=Finance,ou=groups
      expect:
        member: { excludes: "${hireDn}" }

  - ldap.verify:
      description: They are not in Sales
      dn: cn=Sales,ou=groups
      expect:
        member: { excludes: "${hireDn}" }

cleanup:
  - file.delete: { folder: hr, file: "${feed.name}" }
  - ldap.delete: { dn: "cn=${hire.userId},ou=users" }
