name: Lifecycle NUMBER
description: An account is created, moved to another post and removed

fixtures:
  user:
    generate: random-user

steps:
  - ldap.create:
      dn: "cn=${user.userId},ou=users"
      attributes:
        objectClass: inetOrgPerson
        cn: ${user.userId}
        sn: ${user.lastName}
        mail: ${user.email}
        title: Analyst
      as: account
  - ldap.verify:
      dn: ${account}
      expect:
        sn: ${user.lastName}
        mail: ${user.email}
  - ldap.update:
      dn: ${account}
      attributes: { title: Manager }
  - ldap.verify:
      dn: ${account}
      expect: { title: Manager }

cleanup:
  - ldap.delete:
      dn: ${account}
