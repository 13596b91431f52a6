name: A new hire appears in the payroll export
description: Payroll reads a file of all staff, and wants each name as "SURNAME, First".
requirements: [JML-1]
tags: [joiner]

steps:
  - use: { flow: flows/hire.yaml, with: { department: Sales }, as: hire }

  - file.verify:
      description: The export has exactly one line for them
      folder: payroll
      file: "staff*.csv"
      where: { LOGIN: "${hire.userId}" }
      expect:
        row:
          EMPLOYEE_ID: "${hire.employeeId}"
          NAME: "js:{ hire.lastName.toUpperCase() + ', ' + hire.firstName }"
          DEPARTMENT: Sales
          STATUS: active
      wait: true
