name: TITLE

steps:
  # Sustituya este paso por los suyos. Un escenario sin ninguna comprobación no demuestra nada.
  - ldap.verify:
      description: Existe el contenedor de personas
      dn: ou=users
      exists: true
