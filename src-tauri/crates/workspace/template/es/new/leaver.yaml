name: Una baja pierde su acceso
description: El gestor de identidades saca del grupo de su departamento a quien causa baja.

# Datos inventados, distintos en cada ejecución.
fixtures:
  leaver:
    generate: random-user

# Cambie los contenedores, grupos y atributos de abajo por los de su laboratorio.
steps:
  # El `dn` de un paso omite el DN base de su perfil. Un grupo sí lo incluye al listar a sus miembros.
  - set:
      fullDn: "cn=${leaver.userId},ou=users,o=data"

  - ldap.create:
      description: ${leaver.firstName} ${leaver.lastName} trabaja en Sales
      dn: "cn=${leaver.userId},ou=users"
      attributes:
        cn: "${leaver.userId}"
        givenName: "${leaver.firstName}"
        sn: "${leaver.lastName}"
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
      description: Causa baja
      dn: "${entry}"
      attributes:
        employeeStatus: terminated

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
