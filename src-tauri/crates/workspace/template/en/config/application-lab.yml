# The profile "lab": where the systems are. Remove the leading "#" from the first two lines below and
# from the blocks that your scenarios use, then fill them in.
# ${NAME} is read from secrets.env or the environment, so that no password is written here.
# Lines with a second "#" are options that few labs need. `idmtest doctor --profile lab` tests every connection.

#idm:
#  test:
#    #protection: confirm                       # asks before a run writes; or read-only
#    ldap:
#      url: ldaps://vault.example.com:636
#      base-dn: o=data
#      user-dn: cn=tester,ou=sa,o=system
#      password: ${LDAP_PASSWORD}
#      #type: edirectory                        # or active-directory, generic; asked of the server if unset
#      #start-tls: true                         # to encrypt an ldap:// address
#      #tls:
#      #  ca-file: certs/lab-ca.pem             # if this computer does not know the server's authority
#      #  fingerprint: "5E:0C:...:91"           # or accept this one certificate, by its SHA-256
#      #  insecure: true                        # or accept any certificate; reports will say so
#      #  client-cert: certs/tester.p12         # if the server asks for one; a PEM one may need client-key
#      #  client-cert-password: ${CERT_PASSWORD}
#      #  min-version: "1.0"                    # for an old server

#    databases:
#      hr:
#        jdbc-url: jdbc:postgresql://db.example.com:5432/hr
#        #jdbc-url: jdbc:mysql://db.example.com:3306/hr
#        #jdbc-url: jdbc:sqlserver://db.example.com:1433;databaseName=hr
#        #jdbc-url: jdbc:oracle:thin:@//db.example.com:1521/hr
#        #jdbc-url: jdbc:sqlite:data/hr.db
#        username: tester
#        password: ${HR_DB_PASSWORD}
#        #tls: { ca-file: certs/lab-ca.pem }    # or insecure

#    rest:
#      portal:
#        base-url: https://portal.example.com/api
#        username: tester
#        password: ${PORTAL_PASSWORD}
#        #tls: { ca-file: certs/lab-ca.pem }    # as for ldap, but for fingerprint
#        #proxy: http://proxy.example.com:8080  # or none; this computer's proxy if unset
#        #proxy-username: tester
#        #proxy-password: ${PROXY_PASSWORD}

#    soap:
#      url: https://idm.example.com:8543/IDMProv/role/service
#      resource-url: https://idm.example.com:8543/IDMProv/resource/service
#      username: tester
#      password: ${IDM_PASSWORD}
#      #tls: { ca-file: certs/lab-ca.pem }      # or insecure
#      #proxy: http://proxy.example.com:8080    # or none; this computer's proxy if unset

#    files:
#      hr-feed:
#        path: /srv/idm/hr/input
#        access: read-write
#        #processed-suffix: .bak                # what a driver adds to a file that it has taken
#        #bom: true                             # start new files with a byte order mark

#    executor:
#      default-timeout-seconds: 120

#    report:
#      client: Example Ltd
#      project: Identity manager upgrade
