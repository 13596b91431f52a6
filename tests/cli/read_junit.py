"""Prints what junitparser reads in a file, as JSON."""

import json
import sys

from junitparser import JUnitXml

report = JUnitXml.fromfile(sys.argv[1])
cases = {
    case.classname: {
        "suite": suite.name,
        "name": case.name,
        "seconds": case.time,
        "output": case.system_out,
        "results": [[type(one).__name__, one.type, one.message, one.text] for one in case.result],
    }
    for suite in report
    for case in suite
}
print(json.dumps({"totals": [report.tests, report.failures, report.errors], "cases": cases}))
