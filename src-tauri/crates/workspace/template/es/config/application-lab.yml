# El perfil "lab": dónde están los sistemas. Quite el "#" inicial de las dos primeras líneas de abajo y
# de los bloques que usen sus escenarios, y complételos.
# ${NOMBRE} se lee de secrets.env o del entorno, para no escribir aquí ninguna contraseña.
# Las líneas con un segundo "#" son opciones poco habituales. `idmtest doctor --profile lab` prueba las conexiones.

#idm:
#  test:
#    #protection: confirm                       # pregunta antes de escribir; o read-only
#    ldap:
#      url: ldaps://vault.example.com:636
#      base-dn: o=data
#      user-dn: cn=tester,ou=sa,o=system
#      password: ${LDAP_PASSWORD}
#      #type: edirectory                        # o active-directory, generic; si falta, se pregunta al servidor
#      #start-tls: true                         # para cifrar una dirección ldap://
#      #tls:
#      #  ca-file: certs/lab-ca.pem             # si este equipo no conoce la autoridad del servidor
#      #  fingerprint: "5E:0C:...:91"           # o aceptar solo este certificado, por su SHA-256
#      #  insecure: true                        # o aceptar cualquier certificado; los informes lo dirán
#      #  client-cert: certs/tester.p12         # si el servidor lo pide; uno PEM puede necesitar client-key
#      #  client-cert-password: ${CERT_PASSWORD}
#      #  min-version: "1.0"                    # para un servidor antiguo

#    databases:
#      hr:
#        jdbc-url: jdbc:postgresql://db.example.com:5432/hr
#        #jdbc-url: jdbc:mysql://db.example.com:3306/hr
#        #jdbc-url: jdbc:sqlserver://db.example.com:1433;databaseName=hr
#        #jdbc-url: jdbc:oracle:thin:@//db.example.com:1521/hr
#        #jdbc-url: jdbc:sqlite:data/hr.db
#        username: tester
#        password: ${HR_DB_PASSWORD}
#        #tls: { ca-file: certs/lab-ca.pem }    # o insecure

#    rest:
#      portal:
#        base-url: https://portal.example.com/api
#        username: tester
#        password: ${PORTAL_PASSWORD}
#        #tls: { ca-file: certs/lab-ca.pem }    # como en ldap, salvo fingerprint
#        #proxy: http://proxy.example.com:8080  # o none; si falta, el proxy de este equipo
#        #proxy-username: tester
#        #proxy-password: ${PROXY_PASSWORD}

#    soap:
#      url: https://idm.example.com:8543/IDMProv/role/service
#      resource-url: https://idm.example.com:8543/IDMProv/resource/service
#      username: tester
#      password: ${IDM_PASSWORD}
#      #tls: { ca-file: certs/lab-ca.pem }      # o insecure
#      #proxy: http://proxy.example.com:8080    # o none; si falta, el proxy de este equipo

#    files:
#      hr-feed:
#        path: /srv/idm/hr/input
#        access: read-write
#        #processed-suffix: .bak                # lo que un controlador añade al archivo que ya procesó
#        #bom: true                             # empezar los archivos nuevos con un BOM

#    executor:
#      default-timeout-seconds: 120

#    report:
#      locale: es
#      client: Ejemplo S.A.
#      project: Actualización del gestor de identidades
