name: A stopped driver catches up when it starts again
description: A hire who arrives during maintenance must not be lost.
requirements: [OPS-1]
tags: [operations]

fixtures:
  hire:
    generate: random-user

steps:
  - exec.run:
      description: Stop the corporate directory's driver
      command: driver
      params: { action: stop, driver: corp }

  - ldap.create:
      description: Someone is hired meanwhile
      dn: "cn=${hire.userId},ou=users"
      attributes: { givenName: "${hire.firstName}", sn: "${hire.lastName}" }
      as: entry

  - rest.verify:
      description: The other drivers carry on
      target: expenses
      path: "/accounts/${hire.userId}"
      expect: { status: 200 }
      wait: true

  - exec.verify:
      description: The stopped driver has kept the event
      command: driver
      params: { action: state, driver: corp }
      expect:
        exitCode: 0
        stdout:
          contains: "State: stopped"
          matches: "(?s).*Events waiting: [1-9].*"

  - ldap.verify:
      description: There is no corporate login yet
      directory: corp
      dn: "cn=${hire.userId},ou=staff"
      exists: false

  - exec.run:
      description: Start the driver
      command: driver
      params: { action: start, driver: corp }

  - ldap.verify:
      description: The corporate login appears
      directory: corp
      dn: "cn=${hire.userId},ou=staff"
      expect: { sn: "${hire.lastName}" }
      wait: true

cleanup:
  - exec.run:
      description: Never leave the driver stopped
      command: driver
      params: { action: start, driver: corp }
  - ldap.delete: { dn: "${entry}" }
