# The profile "lab": where the systems are. Remove the leading "#" from the first two lines below and
# from the blocks that your scenarios use, then fill them in.
# ${NAME} is read from secrets.env or the environment, so that no password is written here.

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
#      client: Example Ltd
#      project: Identity manager upgrade
