name: The help desk can lock an account and unlock it again
description: After a stolen laptop, one lock in the identity manager must disable the corporate login.
requirements: [ACC-3]
tags: [access]

setup:
  - use: { flow: flows/employee.yaml, as: user }

steps:
  # No status fails a request step. The checks after it decide whether it worked.
  - http.request:
      description: The help desk locks the account
      target: idm
      method: POST
      path: "/users/${user.userId}/lock"
      as: lock

  - http.verify:
      description: The lock was accepted, and the identity manager reports it
      target: idm
      method: GET
      path: "/users/${user.userId}"
      check:
        - "js:{ lock.status === 204 }"
        - "js:{ response.status === 200 }"
        - "js:{ response.xml.identity['@login'] === user.userId }"
        - "js:{ response.xml.identity.status === 'locked' }"

  - ldap.verify:
      description: The corporate login is disabled, but stays among staff
      directory: corp
      dn: "cn=${user.userId},ou=staff"
      expect: { userAccountControl: "514" }
      wait: true

  - http.request:
      description: The help desk unlocks the account
      target: idm
      method: POST
      path: "/users/${user.userId}/unlock"

  - ldap.verify:
      description: The corporate login works again
      directory: corp
      dn: "cn=${user.userId},ou=staff"
      expect: { userAccountControl: "512" }
      wait: true
