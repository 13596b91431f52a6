netiq-control-character = `{ $name }` contiene un carácter de control, que una solicitud SOAP no admite

## Reaching a service. Each problem follows the service's name.

netiq-role-service = el servicio de roles
netiq-resource-service = el servicio de recursos
netiq-login-needed = pide credenciales (401); defina { $setting } y su contraseña
netiq-forbidden = no permite el acceso a esta cuenta (403); concédale el permiso o cambie { $setting }
netiq-not-the-reply = respondió { $answer } con algo que no es la respuesta SOAP del servicio, quizá una página de inicio de sesión; compruebe que { $setting } es la dirección completa del servicio

## Outcomes

netiq-fault = { $system } rechazó la solicitud: { $reason }
netiq-no-request = el servicio de roles no abrió ninguna solicitud para { $user }, así que no se concederá ningún rol
netiq-roles-requested = { $count ->
        [one] se solicitó 1 rol
       *[other] se solicitaron { $count } roles
    } para { $user }
netiq-roles-revoked = se solicitó revocar { $count } { $count ->
        [one] rol
       *[other] roles
    } a { $users }
netiq-resource-requested = se solicitó { $resource } para { $user }
netiq-resource-revoked = se solicitó revocar { $resource } a { $user }
netiq-unknown-request = no se revocó nada, porque el servicio de roles no asocia `{ $dn }` a un único usuario y rol; `assignments` espera lo que roles.grant guardó con `as`, no el DN de un rol
netiq-lookup-failed = no se revocó nada, porque no se pudo consultar la solicitud `{ $dn }`: { $problem }

## Where a user stands

netiq-standing = { $standing ->
        [assigned] { $user } tiene { $item }
        [pending] { $user } está a la espera de { $item }
        [denied] a { $user } se le denegó { $item }
       *[absent] { $user } no tiene { $item }
    }
netiq-standing-by-request = { $standing } (estado de la solicitud: { $status })
netiq-not-as-expected = se esperaba `{ $expect }`, pero { $standing }
netiq-unknown-standing = `expect` no admite aquí `{ $word }`; { $advice }
netiq-unknown-status = la solicitud tiene un estado que idmtest no conoce ({ $status }), así que no puede saber si sigue abierta
netiq-incomplete-reply = { $system } respondió sin un dato que esta comprobación necesita, así que no demuestra nada; consulte la evidencia
netiq-request-needed = `{ $expect }` necesita una solicitud que consultar: ejecute antes resources.grant para este usuario y recurso, o indique el identificador de la solicitud en `request`
netiq-perhaps-misspelt = nada en esta ejecución demuestra que el servicio conozca `{ $dn }`, y un DN mal escrito también podría superar esta comprobación; revise cómo está escrito
