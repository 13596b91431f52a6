# El perfil "lab": dónde están los sistemas. Quite el "#" inicial de las dos primeras líneas de abajo y
# de los bloques que usen sus escenarios, y complételos.
# ${NOMBRE} se lee de secrets.env o del entorno, para no escribir aquí ninguna contraseña.

#idm:
#  test:
#    ldap:
#      url: ldaps://vault.example.com:636
#      base-dn: o=data
#      user-dn: cn=tester,ou=sa,o=system
#      password: ${LDAP_PASSWORD}

#    databases:
#      hr:
#        jdbc-url: jdbc:postgresql://db.example.com:5432/hr
#        username: tester
#        password: ${HR_DB_PASSWORD}

#    rest:
#      portal:
#        base-url: https://portal.example.com/api
#        username: tester
#        password: ${PORTAL_PASSWORD}

#    soap:
#      url: https://idm.example.com:8543/IDMProv/role/service
#      resource-url: https://idm.example.com:8543/IDMProv/resource/service
#      username: tester
#      password: ${IDM_PASSWORD}

#    files:
#      hr-feed:
#        path: /srv/idm/hr/input
#        access: read-write

#    executor:
#      default-timeout-seconds: 120

#    report:
#      locale: es
#      client: Ejemplo S.A.
#      project: Actualización del gestor de identidades
