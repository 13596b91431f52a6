## Settings

http-target-kind = REST target
http-wanted-url = a web address that starts with http:// or https://
http-wanted-one-of = one of: { $choices }
http-wanted-header-name = the name of the header that carries the key, such as X-API-Key
http-wanted-key = one line with no accented letters or typographic quotes; copy it again
http-two-logins = { $one } and { $other } are two ways to log in; keep only one of them
http-user-without-grant = this OAuth client has a `username`, which only the password grant uses; set { $setting } to `password`, or remove `username`
http-half-a-login = { $problem }; give both a user name and a password, or neither

## Parameters

http-unknown-method = there is no HTTP method `{ $name }`; { $advice }
http-path-is-url = `path` is only what follows the target's `base-url`, such as /users; leave out the server's address
http-path-leaves-target = the path `{ $path }` would lead away from { $system }, so nothing was sent; start it with `/`
http-two-bodies = `bodyFrom` is another name for `body`; keep only one of the two
http-body-not-text = `body` must be text; put it in quotes, or use rest.request to send a map or list as JSON
http-bad-header-name = `{ $name }` cannot be a header's name; use letters, digits and `-`
http-bad-header-value = the header `{ $name }` cannot hold a line break, another control character or a letter outside Latin-1
http-bad-status = `{ $name }` must be one status code, such as 200; to allow several, use http.verify

## Reaching a server. Each problem follows the server's name.

http-target = the REST target `{ $name }`
http-token-endpoint = the token endpoint of `{ $name }`
http-system-problem = { $system } at { $url } { $problem }
http-unknown-host = has a host name that this computer cannot find; check your VPN and { $setting }
http-connection-refused = refused the connection; check that it is running, and the host and port in { $setting }
http-connect-timeout = could not be reached within { $millis } ms; check your VPN, any proxy and { $setting }, or raise { $limit }
http-read-timeout = did not answer within { $millis } ms; check that it is working, or raise { $limit }
http-tls-failed = could not set up a secure connection; check that this computer trusts its certificate, and that { $setting } has the certificate's host name and an https port. The cause was: { $cause }
http-unreachable = could not be reached ({ $cause }); check your VPN, any proxy and { $setting }
http-broken-reply = gave no complete answer ({ $cause }), though it may have acted on the request; check the port and http or https in { $setting }
http-response-too-large = sent more than { $megabytes } MB, the limit for one response; ask for less, with a filter or a page size
http-server-error = is not working ({ $answer }); check the server's log

## Logging in

http-login-refused = refused the login of `{ $user }` (401); check the user name and { $setting }
http-client-refused = refused the client `{ $client }` ({ $answer }); check the client's id, its scope and { $setting }
http-no-token = answered { $answer } without an access token; check { $setting }
http-key-refused = refused the token or key (401); check that it has not expired, and { $setting }
http-user-refused = refused the login of `{ $user }` ({ $answer }); check the user name, that the account is enabled, and { $setting }
http-new-token-refused = refused a new token too (401); check that the client `{ $client }` may use this service, and its scope
http-write-not-repeated = refused the token (401), and the { $method } was not sent again because it may have changed something
http-revocation-endpoint = the revocation endpoint of `{ $name }`
http-revocation-refused = answered { $answer }; check { $setting }
http-revocation-late = did not answer within { $seconds } seconds
http-not-revoked = the refresh token was not revoked, and stays on the server until it expires: { $problem }
http-probe-user-token = gave `{ $user }` a token
http-probe-no-revocation = { $worked }. Its refresh tokens stay on the server until they expire, because there is no revocation address
http-login-tried-once = { $problem }. The login is not repeated, so that the account is not locked

## Outcomes

http-answered = { $method } { $path } on { $target } answered { $status }
http-as-expected = { $answer }, as expected
http-no-json-object = { $answer } without a JSON object
http-answered-but = { $answer }, but { $problem }
http-check-false = the check `{ $check }` is false
http-check-false-because = the check `{ $check }` is false ({ $notes })
http-check-broke = the check `{ $check }` could not be made: { $problem }
http-check-not-boolean = the check `{ $check }` must give true or false, and its result is { $kind }; compare it with something, as in `=== 200`
http-wanted-connections = a number from 1 to { $most }
