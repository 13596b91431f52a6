name: A new hire in ${case.department} joins that group and no other
description: Birthright access follows from the department alone.
requirements: [JML-2]
tags: [joiner]

# The scenario runs once for each row of this table.
cases: data/departments.csv

steps:
  - use:
      flow: flows/hire.yaml
      with: { department: "${case.department}", jobTitle: "${case.jobTitle}" }
      as: hire

  - ldap.verify:
      description: They are in ${case.department}
      dn: "cn=${case.department},ou=groups"
      expect: { member: { contains: "${hire.fullDn}" } }
      wait: true

  # "Is not there" holds before the identity manager has done anything, so it comes second.
  - forEach:
      description: They are in no other group
      in: "js:{ vars.departmentGroups.filter(group => group !== case.department) }"
      as: group
      steps:
        - ldap.verify:
            dn: "cn=${group},ou=groups"
            expect: { member: { excludes: "${hire.fullDn}" } }
