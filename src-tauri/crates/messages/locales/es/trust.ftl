### Trusted certificates, and testing every connection.

## The file of trusted certificates

trust-unreadable = no se pueden leer sus certificados de confianza de { $path }: { $cause }. Restaure el archivo, o cámbiele el nombre y vuelva a confiar en los certificados
trust-system-error = { $cause }
trust-too-large = el archivo supera los { $megabytes } MB
trust-other-password = el archivo está dañado, o su contraseña no es la habitual, `changeit`
trust-not-a-store = el archivo está dañado, o no tiene el formato PKCS#12
trust-holds-keys = { $path } contiene también una clave privada, así que idmtest no lo modifica. Pase la clave a un archivo aparte, o cambie el nombre de este y vuelva a confiar en los certificados
