### Certificates, encryption and proxies.

## Settings

tls-wanted-block = a block of settings, such as `tls: { "{" } ca-file: certs/ca.pem { "}" }`; the address says whether a connection is encrypted
tls-wanted-fingerprint = a certificate's SHA-256 fingerprint: 64 digits from 0 to F, with or without colons. The thumbprint that Windows shows, of 40, is another kind
tls-wanted-version = 1.0, 1.1, 1.2 or 1.3
tls-unsupported = { $setting } cannot be used with this kind of connection; remove it
tls-misplaced = { $setting } would have no effect there; write it under `tls`, as `tls.{ $name }`
tls-unknown-key = { $setting } is not a setting; { $advice }
tls-contradiction = { $first } and { $second } are two ways to decide which server to trust; keep one
tls-unencrypted = { $setting } would have no effect, since the connection is not encrypted; { $remedy }
tls-encrypt-ldap = use ldaps:// in { $setting }, or set { $start } to true
tls-start-on-ldaps = { $start } is for an ldap:// address, and { $setting } has an ldaps:// one, which is encrypted already; change one of them
tls-unavailable = this computer cannot set up encryption with these `tls` settings ({ $cause })

## Certificate and key files

tls-file = the file { $path }, named in { $setting }, { $problem }
tls-file-missing = does not exist; a relative path starts at the workspace's folder
tls-file-not-a-file = is a folder or a device
tls-file-too-large = is larger than { $megabytes } MB, too much for certificates
tls-file-unreadable = cannot be read ({ $cause })
tls-no-certificate = holds no certificate in PEM or DER form; export it as X.509 (.pem, .crt or .cer), not as .p7b, .pfx or .jks
tls-damaged-certificate = is damaged or cut short in its certificate number { $number }; export it again
tls-not-an-identity = holds no certificate with its private key; export both as PKCS#12 (.p12 or .pfx)
tls-wrong-password = does not open with the password in { $setting }
tls-needs-no-password = is not PKCS#12, and has no password; remove { $setting }
tls-needs-no-key = is not a PEM certificate; if it is PKCS#12, it holds its own key, so remove { $setting }
tls-no-key = holds no private key in PEM form; name the key's file in { $setting }
tls-encrypted-key = holds a key that is encrypted or damaged; to keep it under a password, export it with its certificate as PKCS#12 (.p12 or .pfx)
tls-unusable-identity = cannot be used with this key; check that they belong together. The cause was: { $cause }

## Why a connection failed

tls-failed = no secure connection to { $store } could be made: { $problem }
tls-untrusted = its certificate, issued by { $issuer }, is not trusted on this computer. Name a file with that authority's certificate in { $setting }
tls-untrusted-by-file = its certificate, issued by { $issuer }, is not trusted on this computer or by the file in { $setting }. Put that authority's certificate in the file, with every authority above it
tls-or-import = { $problem }, or trust this one certificate with `{ $command }`
tls-wrong-name = its certificate is for { $names }, not for { $host }. Use a name that it has in { $setting }, or { $or }
tls-nameless = its certificate names no host, so it is not for { $host }. Have it issued again, or { $or }
tls-expired = its certificate expired on { $date }. If this computer's clock is right, have it renewed, or { $or }
tls-not-yet-valid = its certificate is not valid until { $date }. Check the clocks of this computer and the server, or { $or }
tls-or-pin = accept this one certificate by setting { $setting } to { $fingerprint }
tls-or-insecure = accept any certificate by setting { $setting } to true, which reports will state
tls-not-pinned = its certificate has the fingerprint { $fingerprint }, not the one in { $setting }, so no password was sent. Change the setting only if its administrator confirms the new one
tls-client-cert-needed = it demands a client certificate. Ask its administrator for one, and name the file in { $setting }
tls-client-cert-refused = it did not accept the client certificate in { $setting }. Check that it has not expired, and that the server trusts the authority that issued it
tls-client-cert-unsupported = it demands a client certificate, which this kind of connection cannot send. Ask its administrator for an address that does not
tls-old-version = the newest TLS that it speaks is { $version }. Have a newer one turned on, or set { $setting } to { $version }
tls-no-common-version = it speaks no version of TLS that this computer allows, most likely only 1.0 or 1.1. Have TLS 1.2 turned on in the server
tls-no-common-cipher = it and this computer agree on no way to encrypt, as when its ciphers or key are too weak or it has no certificate. Ask its administrator to check its TLS settings
tls-plain-port = that port does not speak TLS. Put the secure port in { $setting }
tls-plain-ldap-port = that port does not speak TLS. Put the secure port, usually 636, in { $setting }, or use ldap:// there and set { $start } to true
tls-hung-up = it closed the connection without a word. Check that it has finished starting, that it has a certificate and TLS 1.2, and that { $setting } has its secure port
tls-start-refused = { $store } refused StartTLS (result { $code }: { $text }), so no password was sent. Have it given a certificate, or remove { $setting } and use ldaps:// in { $url }
tls-start-on-secure-port = { $store } is an LDAPS port, which takes no StartTLS. Remove { $setting } and use ldaps:// in { $url }
tls-start-not-ldap = { $store } did not answer StartTLS in LDAP; check the port in { $url }

## Fetching a server's certificate

tls-fetch-failed = cannot get the certificate of { $address }: { $cause }
tls-fetch-late = it did not answer within { $seconds } s; check the port, and the network or VPN
tls-fetch-plain = that port does not speak TLS; give the secure port, or add --start-tls for a directory's plain one
tls-fetch-refused = it refused StartTLS (result { $code }: { $text })
tls-fetch-not-ldap = it did not answer StartTLS in LDAP; for an LDAPS or HTTPS port, leave out --start-tls

## Web servers and proxies. A problem follows the server's name.

tls-encrypt-http = use https:// in { $setting }
tls-wanted-proxy = a proxy's address, such as http://proxy.example.com:8080, or `none`. A PAC script or a SOCKS proxy cannot be used
tls-proxy-needless-login = { $user } would have no effect, since { $setting } is `none` or holds a login already; remove one of them
tls-http-failed = could not set up a secure connection: { $problem }
tls-proxy-wants-login = is behind a proxy that asks for a login (407); give one in { $user } and { $password }
tls-proxy-refused-login = is behind a proxy that refused the login; check { $setting }, and that the proxy takes a Basic login and not only Windows' own. The login is not repeated, so that the account is not locked
tls-proxy-unreachable = is behind a proxy that could not be reached ({ $cause })
tls-proxy-unsecured = is behind a proxy to which no secure connection could be made; the address of most proxies starts with http://, even for https:// servers. The cause was: { $cause }
tls-proxy-broken = is behind a proxy that gave no proper answer ({ $cause })
tls-proxy-cannot-reach = gave the proxy no answer ({ $answer }); check that it is running, and that the proxy can reach it
tls-proxy-forbids = is behind a proxy that does not allow connections to it ({ $answer }); many allow only port 443
tls-proxy-socks = is behind a SOCKS proxy, which cannot be used
tls-through-named-proxy = { $problem }. The proxy is { $proxy }, from { $setting }
tls-through-system-proxy = { $problem }. The proxy is { $proxy }, from HTTPS_PROXY, HTTP_PROXY or this computer's settings; to go direct, set { $setting } to `none`

## Reports

tls-insecure-run = the certificate of { $systems } was not checked (`insecure`), so another server could have answered in its place
