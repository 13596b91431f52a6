### Trusted certificates, and testing every connection.

## The file of trusted certificates

trust-unreadable = your trusted certificates in { $path } cannot be read: { $cause }. Restore the file, or rename it and trust the certificates again
trust-system-error = { $cause }
trust-too-large = the file is larger than { $megabytes } MB
trust-other-password = the file is damaged, or its password is not the usual `changeit`
trust-not-a-store = the file is damaged, or is not in the PKCS#12 format
trust-holds-keys = { $path } also holds a private key, so idmtest leaves it as it is. Move the key to a file of its own, or rename this one and trust the certificates again
trust-bad-file = the file { $path } { $problem }
trust-bad-fingerprint = a SHA-256 fingerprint has 64 digits from 0 to F, with or without colons. The thumbprint that Windows shows, of 40, is another kind
trust-not-there = no certificate that you trust has that fingerprint; `idmtest trust list` shows them
trust-count = { $count ->
        [0] You have added no certificate to those that this computer trusts.
        [one] You trust 1 certificate beside those that this computer trusts.
       *[other] You trust { $count } certificates beside those that this computer trusts.
    }
trust-copied = { $count ->
        [one] 1 public authority that was copied from Java is trusted too.
       *[other] { $count } public authorities that were copied from Java are trusted too.
    }

## A certificate

trust-subject = Issued to
trust-issuer = Issued by
trust-self-signed = Itself (self-signed)
trust-names = Names
trust-valid = Valid
trust-dates = { $from } to { $until }
trust-out-of-date = not valid today
trust-sha256 = SHA-256
trust-fingerprint = SHA-256 fingerprint

## `idmtest trust`

trust-bad-address = give the server as host:port, such as vault.example.com:636, or as an ldaps://, ldap:// or https:// address
trust-database-address = a database shows its certificate only to its own driver; ask its administrator for the authority's certificate, and give that file to `idmtest trust import`
trust-needs-no-start-tls = --start-tls is for a directory's plain port, and this address is encrypted from the start; leave one of them out
trust-other-name = this certificate is not for { $host }, so trusting it is not enough. Connect by one of its names or, for a directory, put its fingerprint in `tls.fingerprint`
trust-other-fingerprint = the server's certificate has another fingerprint than the one you gave, so nothing was changed
trust-ask = Compare the fingerprint with the one that the server's administrator gives you. Trust this certificate? [y/N]
trust-declined = not trusted
trust-added = now trusted: { $subject }
trust-already = already trusted: { $subject }
trust-removed = no longer trusted: { $subject }
trust-nothing-to-refresh = Nothing to refresh: idmtest always uses the authorities that this computer trusts at the moment.
trust-stale = { $subject } is not valid today; remove it with `idmtest trust remove { $fingerprint }`

## The app's offer

trust-offer-show = Show the certificate…
trust-offer-title = Accept this server's certificate?
trust-offer-untrusted = This computer does not know who issued it, as is usual in a lab. The server was sent no password.
trust-offer-wrong-name = It is not made out to the host in the address, so trusting it would not help. The best cure is an address with one of its names. The server was sent no password.
trust-offer-out-of-date = It has expired or is not valid yet. The best cure is to have it renewed. The server was sent no password.
trust-offer-changed = It is not the certificate that was pinned. It may have been renewed, or this may be another server. The server was sent no password.
trust-offer-trust-text = Compare the fingerprint with the one that the server's administrator gives you. If they match, trust it: that holds for all your workspaces on this computer, until you take it back.
trust-offer-pin-text = Compare the fingerprint with the one that the server's administrator gives you. If they match, pin it: once saved, this connection accepts this certificate and no other.
trust-offer-trust = Trust and test again
trust-offer-pin = Pin and test again
trust-not-offered = that certificate is no longer on offer; test the connection again

## The app's list

trust-title = Trusted certificates
trust-about = Every workspace on this computer trusts these, beside the authorities that the computer itself trusts.
trust-loading = Reading the certificates…
trust-none = You have added none
trust-none-hint = “Test connection” offers to trust a certificate that it does not know. Or add the file that an administrator gave you.
trust-until = until { $day }
trust-add-file = Add from a file…
trust-remove = Stop trusting

## `idmtest doctor`

doctor-no-connections = the profile `{ $profile }` has no connection to test
doctor-add-connections = add them in the app's Lab view, or in { $file }
doctor-login-held = not tried, so that the account is not locked: the same user and password were just refused by { $system }
doctor-insecure = not safe: the server's certificate is not checked, so anyone on the network could pose as it
doctor-totals = { $count ->
        [one] 1 connection
       *[other] { $count } connections
    }: { $working } working, { $failed } not working
doctor-system = { $kind } `{ $name }`
