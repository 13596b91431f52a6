name: A leaver loses their access
description: The identity manager takes someone who has left out of their department's group.

# Made-up data, different in every run.
fixtures:
  leaver:
    generate: random-user

# Change the containers, groups and attributes below to those of your lab.
steps:
  # A step's `dn` leaves out the base DN of your profile. A group lists its members with it.
  - set:
      fullDn: "cn=${leaver.userId},ou=users,o=data"

  - ldap.create:
      description: ${leaver.firstName} ${leaver.lastName} works in Sales
      dn: "cn=${leaver.userId},ou=users"
      attributes:
        cn: "${leaver.userId}"
        givenName: "${leaver.firstName}"
        sn: "${leaver.lastName}"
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
      description: They leave
      dn: "${entry}"
      attributes:
        employeeStatus: terminated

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
