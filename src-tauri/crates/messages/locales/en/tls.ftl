### Certificates, encryption and proxies.
