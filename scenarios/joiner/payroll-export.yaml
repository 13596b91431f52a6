name: A new hire appears in the payroll export
description: Payroll reads a file of all staff, and wants each name as "SURNAME, First".
requirements: [JML-1]

fixtures:
  hire:
    generate: random-user

steps:
  - set:
      description: Work out the name as payroll writes it
      payrollName: "js:{ hire.lastName.toUpperCase() + ', ' + hire.firstName }"

  - file.write:
      description: HR sends the new hire
      folder: hr
      file: "hire-${hire.userId}.csv"
      rows: ["${hire}"]
      as: feed

  - file.verify:
      description: The export has exactly one line for them
      folder: payroll
      file: "staff*.csv"
      where: { LOGIN: "${hire.userId}" }
      expect:
        row:
          EMPLOYEE_ID: "${hire.employeeId}"
          NAME: "${payrollName}"
          DEPARTMENT: "${hire.department}"
          STATUS: active
      wait: true

cleanup:
  - file.delete: { folder: hr, file: "${feed.name}" }
  - ldap.delete: { dn: "cn=${hire.userId},ou=users" }
