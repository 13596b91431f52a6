name: Un alta recibe el acceso de su departamento
description: El gestor de identidades añade a una persona nueva al grupo de su departamento.

# Datos inventados, distintos en cada ejecución.
fixtures:
  joiner:
    generate: random-user

# Cambie los contenedores, grupos y atributos de abajo por los de su laboratorio.
steps:
  # El `dn` de un paso omite el DN base de su perfil. Un grupo sí lo incluye al listar a sus miembros.
  - set:
      fullDn: "cn=${joiner.userId},ou=users,o=data"

  - ldap.create:
      description: ${joiner.firstName} ${joiner.lastName} se incorpora a Sales
      dn: "cn=${joiner.userId},ou=users"
      attributes:
        cn: "${joiner.userId}"
        givenName: "${joiner.firstName}"
        sn: "${joiner.lastName}"
        ou: Sales
      as: entry

  # `wait` repite una comprobación hasta que se cumple. Añada una por cada sistema que deba crear una cuenta.
  - ldap.verify:
      description: Está en el grupo Sales
      dn: cn=Sales,ou=groups
      expect:
        member: { contains: "${fullDn}" }
      wait: 1m

# Se ejecuta siempre: tanto si el escenario se supera como si falla o se detiene.
cleanup:
  - ldap.delete:
      dn: "${entry}"
