### Trusted certificates, and testing every connection.
