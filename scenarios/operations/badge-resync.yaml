name: A resync switches off a badge that was enabled by hand
description: The vault is the authority, whatever someone does in the badge system's database.
requirements: [OPS-2]
tags: [operations]

setup:
  - use: { flow: flows/employee.yaml, with: { loginDisabled: "TRUE" }, as: user }

steps:
  - db.verify:
      description: Their badge is off
      database: badges
      query: SELECT active FROM badge WHERE holder = ?
      params: ["${user.userId}"]
      expect:
        row: { active: false }
      wait: true

  - db.execute:
      description: Someone switches it on in the database
      database: badges
      statement: UPDATE badge SET active = ? WHERE holder = ?
      params: [true, "${user.userId}"]

  - db.verify:
      description: The badge now disagrees with the vault
      database: badges
      query: SELECT active FROM badge WHERE holder = ?
      params: ["${user.userId}"]
      expect:
        row: { active: true }

  - exec.run:
      description: Resync the badge system
      command: driver
      params: { action: resync, driver: badges }

  - db.verify:
      description: The badge is off again
      database: badges
      query: SELECT active FROM badge WHERE holder = ?
      params: ["${user.userId}"]
      expect:
        row: { active: false }
      wait: true
