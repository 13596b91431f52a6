# One file is one scenario. `idmtest steps` describes every step that you can use.
name: A new person can be added to the directory

# Made-up data, different in every run: person.userId, person.firstName, person.email and more.
fixtures:
  person:
    generate: random-user

steps:
  # A DN is relative to the base DN of your profile. Change ou=users to a container that your lab has.
  - ldap.create:
      description: Add ${person.firstName} ${person.lastName}
      dn: "cn=${person.userId},ou=users"
      attributes:
        cn: "${person.userId}"
        sn: "${person.lastName}"
        mail: "${person.email}"
      as: entry

  # `wait` repeats a check until it holds, for changes that an identity manager makes a little later.
  - ldap.verify:
      description: The entry has the e-mail address
      dn: "${entry}"
      expect:
        mail: "${person.email}"
      wait: 30s

# Runs after a pass, a failure or a stop. An entry is skipped if its data was never made.
cleanup:
  - ldap.delete:
      dn: "${entry}"
