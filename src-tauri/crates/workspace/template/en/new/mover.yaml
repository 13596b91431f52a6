name: Access follows a change of department
description: Someone who moves gains the new department's group and loses the old one.

# Made-up data, different in every run.
fixtures:
  mover:
    generate: random-user

# Change the containers, groups and attributes below to those of your lab.
steps:
  # A step's `dn` leaves out the base DN of your profile. A group lists its members with it.
  - set:
      fullDn: "cn=${mover.userId},ou=users,o=data"

  - ldap.create:
      description: ${mover.firstName} ${mover.lastName} works in Sales
      dn: "cn=${mover.userId},ou=users"
      attributes:
        cn: "${mover.userId}"
        givenName: "${mover.firstName}"
        sn: "${mover.lastName}"
        ou: Sales
      as: entry

  # Without this check, the last one would also hold if the group had never been granted.
  - ldap.verify:
      description: They are in the Sales group
      dn: cn=Sales,ou=groups
      expect:
        member: { contains: "${fullDn}" }
      wait: 1m

  - ldap.update:
      description: They move to Finance
      dn: "${entry}"
      attributes:
        ou: Finance

  - ldap.verify:
      description: They are in the Finance group
      dn: cn=Finance,ou=groups
      expect:
        member: { contains: "${fullDn}" }
      wait: 1m

  - ldap.verify:
      description: They are out of the Sales group
      dn: cn=Sales,ou=groups
      expect:
        member: { excludes: "${fullDn}" }
      wait: 1m

# Runs after a pass, a failure or a stop.
cleanup:
  - ldap.delete:
      dn: "${entry}"
