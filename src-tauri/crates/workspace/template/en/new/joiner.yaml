name: A joiner gets their department's access
description: The identity manager puts a new person in their department's group.

# Made-up data, different in every run.
fixtures:
  joiner:
    generate: random-user

# Change the containers, groups and attributes below to those of your lab.
steps:
  # A step's `dn` leaves out the base DN of your profile. A group lists its members with it.
  - set:
      fullDn: "cn=${joiner.userId},ou=users,o=data"

  - ldap.create:
      description: ${joiner.firstName} ${joiner.lastName} joins Sales
      dn: "cn=${joiner.userId},ou=users"
      attributes:
        cn: "${joiner.userId}"
        givenName: "${joiner.firstName}"
        sn: "${joiner.lastName}"
        ou: Sales
      as: entry

  # `wait` repeats a check until it holds. Add one for each system that should get an account.
  - ldap.verify:
      description: They are in the Sales group
      dn: cn=Sales,ou=groups
      expect:
        member: { contains: "${fullDn}" }
      wait: 1m

# Runs after a pass, a failure or a stop.
cleanup:
  - ldap.delete:
      dn: "${entry}"
