name: A badge opens the server room only while the resource is granted
description: A resource request must reach the badge system, and so must its revocation.
requirements: [ACC-2]
tags: [access]

setup:
  - use: { flow: flows/employee.yaml, as: user }

steps:
  - set:
      serverRoom: cn=Server Room,ou=resources,o=data

  - resources.grant:
      description: Request access to the server room
      user: "${user.fullDn}"
      resource: "${serverRoom}"
      reason: Replacing a disk

  - resources.verify:
      description: The resource service lists it as theirs
      user: "${user.fullDn}"
      resource: "${serverRoom}"
      expect: assigned
      wait: true

  - db.verify:
      description: Their badge opens that door and no other
      database: badges
      query: SELECT door FROM door_access WHERE holder = ?
      params: ["${user.userId}"]
      expect:
        row: { door: Server Room }
      wait: true

  - resources.revoke:
      description: Take the access away
      user: "${user.fullDn}"
      resource: "${serverRoom}"
      reason: Work finished

  - db.verify:
      description: The badge still works, but not on that door
      database: badges
      query: >
        SELECT badge.active, COUNT(door_access.door) AS doors
        FROM badge LEFT JOIN door_access ON door_access.holder = badge.holder
        WHERE badge.holder = ?
        GROUP BY badge.holder
      params: ["${user.userId}"]
      expect:
        row: { active: true, doors: 0 }
      wait: true
