name: A contractor must not get an admin account
description: System administrators get a second, privileged login, but only if they are on the staff.
requirements: [ACC-6]
tags: [access, smoke]

# In a lab without admin accounts, the scenario is not applicable.
given:
  - ldap.verify: { directory: corp, dn: ou=admins, exists: true }

# If nobody got one, "the contractor has none" would prove nothing.
setup:
  - use: { flow: flows/hire.yaml, with: { jobTitle: System Administrator }, as: employee }
  - ldap.verify:
      description: An employee with the same job gets one
      directory: corp
      dn: "cn=${employee.userId},ou=admins"
      exists: true
      wait: true

steps:
  - use:
      description: HR hires a contractor as a system administrator
      flow: flows/hire.yaml
      with: { jobTitle: System Administrator, employeeType: contractor }
      as: contractor

  # `hold` keeps looking. In `idmtest demo --broken` the account appears a moment after the first look.
  - ldap.verify:
      description: They get no admin account
      directory: corp
      dn: "cn=${contractor.userId},ou=admins"
      exists: false
      hold: 2s
