name: An incomplete HR row is rejected and the rest of the file is not
description: One bad row must neither create half an identity nor hold up the people after it.
requirements: [DAT-2]
tags: [joiner]

fixtures:
  incomplete:
    generate: random-user
    values: { lastName: "" }
  complete:
    generate: random-user

steps:
  - file.write:
      description: HR sends two hires, the first without a last name
      folder: hr
      file: "hires-${complete.userId}.csv"
      rows: ["${incomplete}", "${complete}"]
      as: feed

  - ldap.verify:
      description: The second hire reaches the vault
      dn: "cn=${complete.userId},ou=users"
      expect: { sn: "${complete.lastName}" }
      wait: true

  - exec.verify:
      description: The HR driver says why it rejected the first
      command: driver
      params: { action: state, driver: hr }
      expect:
        exitCode: 0
        stdout: { contains: "${incomplete.userId} is new and has no lastName" }
      wait: true

  - ldap.verify:
      description: The first hire has no identity
      dn: "cn=${incomplete.userId},ou=users"
      exists: false

cleanup:
  - file.delete: { folder: hr, file: "${feed.name}" }
  - ldap.delete: { dn: "cn=${complete.userId},ou=users" }
