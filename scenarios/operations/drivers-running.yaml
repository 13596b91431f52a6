name: Every driver is running
description: A quick check to run first, since a stopped driver makes other scenarios wait in vain.
requirements: [OPS-1]
tags: [operations, smoke]

steps:
  - set:
      expectedDrivers: [hr, access, groups, corp, payroll, expenses, badges]

  - http.verify:
      description: The identity manager lists every driver as running
      target: idm
      method: GET
      path: /drivers
      check:
        - "js:{ response.status === 200 }"
        - "js:{ containsAll(response.json.drivers.filter(d => d.running).map(d => d.name), expectedDrivers) }"
      wait: true
