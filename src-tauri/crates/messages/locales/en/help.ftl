## `--help`. A text names its own default, since nothing is added to it.

help-about = Tests identity management: runs scenarios against a lab's directories, databases and services
help-workspace = The workspace: the folder that holds `scenarios/` [default: .]
help-locale = The language of messages and reports: en or es [env: IDM_TEST_LOCALE]
help-verbose = Also print the run's log
help-init = Create a workspace with an example scenario and a profile to fill in; never overwrites
help-init-folder = Where to create it [default: the current folder]
help-validate = Check scenario files without contacting anything
help-validate-profile = Also read config/application-<PROFILE>.yml, and check the uses of its vars
help-run = Run scenarios against a lab and write a report
help-run-profile = The lab to use: `lab` reads config/application-lab.yml
help-run-seed = Generate the same test data as the run whose run.json has this seed
help-run-watch = Stay until Ctrl-C, and run again the scenarios that a saved file affects
help-commands = List, approve or revoke the programs that scenarios may start on this machine
help-secrets = Keep a profile's passwords in this computer's keychain
help-demo = Write a demo workspace and run it against a built-in lab
help-demo-folder = Where to write it [default: a temporary folder]
help-demo-broken = Make the identity manager commit two faults, to see findings
help-demo-no-run = Only write the workspace
help-ui = Serve the app to a browser on this machine, for where the desktop app cannot run
help-ui-port = The port on 127.0.0.1 [default: any free one]
help-ui-no-open = Only print the address
help-steps = Describe the steps that a scenario can use
help-steps-name = One step, such as ldap.verify [default: all]
help-scenario = Only the scenarios whose path below scenarios/ matches: `*` stops at a `/`, `**` does not
help-strict = Treat warnings about a scenario file as errors
help-commands-list = Show each command and whether it is approved
help-commands-approve = Show each new or changed command, and ask whether it may run
help-commands-yes = Approve without asking
help-commands-revoke = Take approvals back
help-commands-profile = The profile that registers the commands
help-commands-names = The commands' names [default: all]
help-overview =
    Getting started:
      idmtest demo --broken          see a run, and a finding, on a built-in lab
      idmtest init my-tests          make a workspace of your own, then in that folder:
      idmtest validate               check the scenarios without touching the lab
      idmtest doctor --profile lab   test the connections
      idmtest run --profile lab      run them

    Exit codes:
      0  everything passed, or is valid
      1  something failed, was stopped or is invalid
      2  could not start
help-run-examples =
    A finding means that the lab answered otherwise than the scenario expects.
    A setup problem means that the test could not be carried out.
    Ctrl-C stops the run after its cleanup; a second one abandons the cleanup.

    Examples:
      idmtest run --profile lab
      idmtest run --profile uat --scenario 'leaver/*'
      idmtest run --profile lab --scenario hire.yaml --watch
help-secrets-set = Store a value in this computer's keychain
help-secrets-list = Show each name and what supplies it, never a value
help-secrets-list-profile = The profile whose settings use the names
help-secrets-list-name = One name [default: all]
help-secrets-delete = Take a value out of the keychain
help-secrets-profile = The profile that the value belongs to
help-secrets-name = What the settings write as ${"{"}NAME{"}"}
help-secrets-examples =
    The value is asked for without being shown, or read from standard input. It is never an argument.

    Examples:
      idmtest secrets set --profile lab LDAP_PASSWORD
      idmtest secrets set --profile lab LDAP_PASSWORD < password.txt
help-doctor = Test every connection of a profile, and say what to do about those that fail
help-doctor-more =
    It only reads, and runs no command. A password that is refused is not sent again.
    The exit code is 0 if every connection works, 1 if any does not, and 2 if none could be tested.
help-trust = Trust the certificates of a lab's servers on this computer
help-trust-more =
    They are kept in ~/.idmtest/truststore.p12, and count for every workspace beside the authorities
    that this computer trusts. For one connection alone, use its `tls.ca-file` setting.
help-trust-import = Trust every certificate in a file
help-trust-file = A .pem, .crt or .cer file, in PEM or DER form
help-trust-import-server = Show a server's certificate, and ask whether to trust it
help-trust-address = host:port, or its ldaps://, ldap:// or https:// address
help-trust-start-tls = Ask a directory's plain port to start encrypting, as an ldap:// address does
help-trust-fingerprint = Trust it without asking, but only if it has this fingerprint
help-trust-yes = Trust it without asking, whatever it is
help-trust-examples =
    Examples:
      idmtest trust import-server vault.example.com:636
      idmtest trust import-server dc1.example.com:389 --start-tls
      idmtest trust import-server https://idm.example.com:8543 --fingerprint 5E:0C:…:91
help-trust-list = Show the certificates that you trust
help-trust-all = Also show the public authorities that were copied from Java
help-trust-remove = Stop trusting a certificate
help-trust-remove-fingerprint = Its fingerprint, as `trust list` shows it
help-trust-refresh = Check the trusted certificates, and name those that are out of date
help-report = Turn a stored run into a PDF, a web page or JUnit XML
help-report-run = The run: its folder, a file in it, or its name under reports/
help-report-pdf = Write a PDF: summary has a line for each scenario, detailed has every step and its evidence
help-report-html = Write one web page that needs no network
help-report-junit = Write JUnit XML, for a build server
help-report-out = The file to write; only an earlier report of idmtest is replaced [default: in the run's folder]

## The frame of the help

help-help = Print this message or the help of the given subcommand(s)
help-help-flag = Print help
help-version-flag = Print version
help-heading-usage = Usage:
help-heading-commands = Commands:
help-heading-arguments = Arguments:
help-heading-options = Options:
help-any-options = [OPTIONS]
help-value-name = { $name }

## A command line that makes no sense

usage-unknown-command = there is no command `{ $name }`
usage-needs-command = `{ $name }` needs a command after it
usage-unexpected = `{ $name }` is not expected here
usage-missing = this command also needs { $names }
usage-needs-value = `{ $name }` needs a value
usage-bad-value = `{ $value }` is not a value for `{ $name }`
usage-repeated = `{ $name }` may be given only once
usage-conflict = `{ $name }` cannot be used with `{ $other }`
usage-not-understood = the command line could not be understood
usage-did-you-mean = did you mean `{ $name }`?
usage-choices = the choices are { $choices }
usage-try-help = For more information, try `--help`.

## `idmtest steps`, in Markdown

reference-action = action
reference-assertion = assertion
reference-required = `{ $name }` (required)
reference-result = **Result, for `as`:** { $result }
reference-takes-name = name
reference-takes-text = text
reference-takes-boolean = true or false
reference-takes-number = number
reference-takes-list = list
reference-takes-map = map
reference-takes-any = any value
reference-takes-dns = DN or list
reference-takes-path = path
reference-takes-checks = expression or list
reference-parameters = | Parameter | Takes | Meaning |
reference-introduction =
    # Step reference

    <!-- Generated from the steps' declarations: `idmtest steps > docs/steps.md`. -->

    An **action** changes something and runs once. An **assertion** checks something, and with `wait` repeats
    until it holds. Each also takes `description`, `if`, and `as` to name its result; an assertion takes `hold` and
    `softly`, and an action `expectError`. The **structure** steps reach no system, and take only what their tables
    list. The examples assume a `random-user` fixture named `user`.

    | Step | Kind | What it does |
    |---|---|---|

## Choosing scenarios, and other editors

help-list = List the scenarios, with their tags
help-list-profile = The profile whose runs `--failed` looks at
help-list-json = Print JSON
help-tag = Only scenarios with this tag; with several, any of them
help-skip-tag = Leave out scenarios with this tag
help-failed = Only what failed when it last ran with this profile
help-schema = Print a JSON Schema of scenarios, for editors
help-schema-flow = Print the schema of flows instead
help-schema-types = Print TypeScript declarations for *.scenario.js instead
help-completions = Print a script that completes idmtest's commands in a shell
help-completions-shell = bash, elvish, fish, powershell or zsh
help-man-pages = Write the man pages
help-man-pages-folder = A folder that exists
help-run-jobs = Run up to this many scenarios at a time
help-run-shard = Run only one part of the scenarios, such as 2/5; `merge` joins the parts
help-run-dry = List what could be written, and contact nothing
help-run-yes = Agree to the writes of a protected profile without being asked
help-cleanup = Finish the cleanup that interrupted runs left undone
help-cleanup-more = It lists what is left and asks first. It is safe to repeat, and leaves a run that is under way alone.
help-cleanup-yes = Do not ask
help-cleanup-forget = Drop what is left from the journal, without touching the lab
help-merge = Join the runs of all the shards into one, with one report
help-merge-runs = The run folder of each shard
