### Trusted certificates, and testing every connection.

## The file of trusted certificates

trust-unreadable = your trusted certificates in { $path } cannot be read: { $cause }. Restore the file, or rename it and trust the certificates again
trust-system-error = { $cause }
trust-too-large = the file is larger than { $megabytes } MB
trust-other-password = the file is damaged, or its password is not the usual `changeit`
trust-not-a-store = the file is damaged, or is not in the PKCS#12 format
trust-holds-keys = { $path } also holds a private key, so idmtest leaves it as it is. Move the key to a file of its own, or rename this one and trust the certificates again
