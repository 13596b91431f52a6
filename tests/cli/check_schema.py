"""Prints each document in the JSON list on standard input that the schema rejects, by its name."""

import json
import sys

from jsonschema import Draft7Validator

with open(sys.argv[1], encoding="utf-8") as file:
    schema = json.load(file)
Draft7Validator.check_schema(schema)
for name, document in json.load(sys.stdin):
    if not Draft7Validator(schema).is_valid(document):
        print(name)
