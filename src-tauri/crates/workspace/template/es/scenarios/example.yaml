# Cada archivo es un escenario. `idmtest steps --locale es` describe todos los pasos que puede usar.
name: Se puede añadir una persona nueva al directorio

# Datos inventados, distintos en cada ejecución: person.userId, person.firstName, person.email y más.
fixtures:
  person:
    generate: random-user

steps:
  # Un DN es relativo al DN base de su perfil. Cambie ou=users por un contenedor de su laboratorio.
  - ldap.create:
      description: Añadir a ${person.firstName} ${person.lastName}
      dn: "cn=${person.userId},ou=users"
      attributes:
        cn: "${person.userId}"
        sn: "${person.lastName}"
        mail: "${person.email}"
      as: entry

  # `wait` repite una comprobación hasta que se cumple, para cambios que el gestor de identidades hace después.
  - ldap.verify:
      description: La entrada tiene la dirección de correo
      dn: "${entry}"
      expect:
        mail: "${person.email}"
      wait: 30s

# Se ejecuta siempre: tanto si el escenario se supera como si falla o se detiene.
# Se omite lo que dependa de datos que no llegaron a crearse.
cleanup:
  - ldap.delete:
      dn: "${entry}"
