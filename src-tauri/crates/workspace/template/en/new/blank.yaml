name: TITLE

steps:
  # Replace this step with your own. A scenario needs at least one check, or it proves nothing.
  - ldap.verify:
      description: The container for people exists
      dn: ou=users
      exists: true
