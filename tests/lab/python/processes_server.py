"""pygeoapi with its HelloWorld process, and optionally Echo. Arguments: port, folder, and `echo`."""

import os
import sys

import yaml

port, folder, *more = sys.argv[1:]
processes = {"hello-world": "HelloWorld", **({"echo": "Echo"} if more else {})}
about = {"title": "Test", "description": "Test", "keywords": ["test"], "keywords_type": "theme"}
home = "https://example.org"
config = {
    "server": {
        "bind": {"host": "127.0.0.1", "port": int(port)},
        "url": f"http://127.0.0.1:{port}",
        "mimetype": "application/json; charset=UTF-8",
        "encoding": "utf-8",
        "languages": ["en-US"],
        "map": {"url": home, "attribution": "none"},
        "manager": {"name": "TinyDB", "connection": f"{folder}/jobs.db", "output_dir": folder},
    },
    "logging": {"level": "ERROR"},
    "metadata": {
        "identification": {**about, "terms_of_service": home, "url": home},
        "license": {"name": "MIT", "url": home},
        "provider": {"name": "Test", "url": home},
        "contact": {"name": "Test", "email": "test@example.org", "url": home},
    },
    "resources": {key: {"type": "process", "processor": {"name": name}} for key, name in processes.items()},
}
os.environ.update(PYGEOAPI_CONFIG=f"{folder}/config.yml", PYGEOAPI_OPENAPI=f"{folder}/openapi.yml")


def save(variable, data):
    with open(os.environ[variable], "w") as file:
        yaml.safe_dump(data, file)


save("PYGEOAPI_CONFIG", config)
# These read the files as they are imported.
from pygeoapi.openapi import get_oas

save("PYGEOAPI_OPENAPI", get_oas(config))
from pygeoapi.flask_app import APP

APP.run("127.0.0.1", int(port))
