name: El acceso sigue a un cambio de departamento
description: Quien se traslada obtiene el grupo del nuevo departamento y pierde el anterior.

# Datos inventados, distintos en cada ejecución.
fixtures:
  mover:
    generate: random-user

# Cambie los contenedores, grupos y atributos de abajo por los de su laboratorio.
steps:
  # El `dn` de un paso omite el DN base de su perfil. Un grupo sí lo incluye al listar a sus miembros.
  - set:
      fullDn: "cn=${mover.userId},ou=users,o=data"

  - ldap.create:
      description: ${mover.firstName} ${mover.lastName} trabaja en Sales
      dn: "cn=${mover.userId},ou=users"
      attributes:
        cn: "${mover.userId}"
        givenName: "${mover.firstName}"
        sn: "${mover.lastName}"
        ou: Sales
      as: entry

  # Sin esta comprobación, la última se cumpliría aunque nunca se hubiera concedido el grupo.
  - ldap.verify:
      description: Está en el grupo Sales
      dn: cn=Sales,ou=groups
      expect:
        member: { contains: "${fullDn}" }
      wait: 1m

  - ldap.update:
      description: Se traslada a Finance
      dn: "${entry}"
      attributes:
        ou: Finance

  - ldap.verify:
      description: Está en el grupo Finance
      dn: cn=Finance,ou=groups
      expect:
        member: { contains: "${fullDn}" }
      wait: 1m

  - ldap.verify:
      description: Ya no está en el grupo Sales
      dn: cn=Sales,ou=groups
      expect:
        member: { excludes: "${fullDn}" }
      wait: 1m

# Se ejecuta siempre: tanto si el escenario se supera como si falla o se detiene.
cleanup:
  - ldap.delete:
      dn: "${entry}"
