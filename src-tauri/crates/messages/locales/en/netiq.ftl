netiq-control-character = `{ $name }` holds a control character, which a SOAP request cannot carry

## Reaching a service. Each problem follows the service's name.

netiq-role-service = the role service
netiq-resource-service = the resource service
netiq-login-needed = asks for a login (401); set { $setting } and its password
netiq-forbidden = does not let this account use it (403); give it the right, or change { $setting }
netiq-not-the-reply = answered { $answer } with something other than the service's SOAP reply, perhaps a login page; check that { $setting } is the service's full address

## Outcomes

netiq-fault = { $system } rejected the request: { $reason }
netiq-no-request = the role service opened no request for { $user }, so no role will be granted
netiq-roles-requested = requested { $count } { $count ->
        [one] role
       *[other] roles
    } for { $user }
netiq-roles-revoked = asked to revoke { $count } { $count ->
        [one] role
       *[other] roles
    } from { $users }
netiq-resource-requested = requested { $resource } for { $user }
netiq-resource-revoked = asked to revoke { $resource } from { $user }
netiq-unknown-request = nothing was revoked, because the role service names no single user and role for `{ $dn }`; `assignments` takes what roles.grant captured with `as`, not the DN of a role
netiq-lookup-failed = nothing was revoked, because the request `{ $dn }` could not be looked up: { $problem }

## Where a user stands

netiq-standing = { $standing ->
        [assigned] { $user } has { $item }
        [pending] { $user } is waiting for { $item }
        [denied] { $user } was denied { $item }
       *[absent] { $user } does not have { $item }
    }
netiq-standing-by-request = { $standing } (request status: { $status })
netiq-not-as-expected = expected `{ $expect }`, but { $standing }
netiq-unknown-standing = `{ $word }` is not something that `expect` can be here; { $advice }
netiq-unknown-status = the request has a status that idmtest does not know ({ $status }), so it cannot tell whether it is still open
netiq-incomplete-reply = the reply of { $system } lacks a part that this check needs, so it proves nothing; see the evidence
netiq-request-needed = `{ $expect }` needs a request to look at: run resources.grant for this user and resource first, or give the request's id in `request`
netiq-perhaps-misspelt = nothing in this run shows that the service knows `{ $dn }`, and a misspelt DN may pass this check too; check its spelling
