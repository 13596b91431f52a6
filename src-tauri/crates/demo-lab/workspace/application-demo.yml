# The demo profile. Run it with: idmtest run --profile demo
idm:
  test:
    # Starts the built-in lab on this computer for the length of a run, and supplies the address and
    # password of each of its systems. A profile for a real lab lists its connections here instead;
    # `idmtest init` writes one to fill in.
    demo-lab: true

    # When true, the identity manager forgets to disable a leaver's Expenses account and gives a
    # contractor an admin account, and two scenarios report a finding.
    demo-lab-broken: BROKEN

    # Scenarios read these as `vars`, so that one file serves every lab.
    vars:
      departmentGroups: [Engineering, Finance, Sales]

    # The REST target that NeoTL suites test.
    neotl:
      target: expenses

    # For the head of the reports. `client`, `author` and `logo` can be set here too.
    report:
      project: Acceptance of the demo lab

    # What `wait: true` means. Real drivers need minutes; this lab needs under a second.
    executor:
      default-timeout-seconds: 15
      default-poll-interval-seconds: 1

    # A scenario can run only the programs listed here, and only once you have approved them on this
    # computer. After a change, approve again with: idmtest commands approve --profile demo
    commands:
      driver:
        label: Driver tool
        # idmtest itself plays the part of a tool such as NetIQ's dxcmd.
        executable: EXECUTABLE
        args: ["demo-driver", "{action}", "{driver}"]
        # The values that a scenario may pass, as regular expressions.
        params:
          action: "state|start|stop|resync"
          driver: "[a-z]+"
        # These change with every run. Approval covers the placeholders, not their values.
        env:
          DEMO_IDM_URL: "${idm.test.rest.idm.base-url}"
          DEMO_IDM_PASSWORD: "${idm.test.rest.idm.password}"
        timeout: 30s
