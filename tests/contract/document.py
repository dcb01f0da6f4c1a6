"""The committed contract, and an independent validator for its schemas."""

import copy
import json
import subprocess
import sys
from pathlib import Path

import jsonschema_rs

ROOT = Path(__file__).parent.parent.parent
CONTRACT = json.loads((ROOT / "openapi.json").read_bytes())
SCHEMAS = CONTRACT["components"]["schemas"]
STRANGE = [
    None,
    True,
    0,
    -1,
    1,
    3.0,
    2.5,
    6750.0,
    2**53,
    "",
    "1",
    "x",
    "X y",
    "x\n",
    "é" * 81,
    [],
    {},
]


def operation(api, route):
    return CONTRACT["paths"][f"/v1/{api.game.ID}/{route}"]["post"]


def request_of(api, route):
    return operation(api, route)["requestBody"]["content"]["application/json"]


def validator(schema, schemas=SCHEMAS):
    return jsonschema_rs.Draft202012Validator({**schema, "components": {"schemas": schemas}})


def changed(body, rng):
    """`body` with one value replaced, dropped, repeated or joined by a stranger."""
    body = parent = copy.deepcopy(body)
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[key], dict | list) and parent[key]) or rng.random() < 0.15:
            break
        parent = parent[key]
    match rng.randrange(6), parent[key]:
        case 0, _:
            del parent[key]
        case 1, value if isinstance(parent, list):
            parent.append(value)
        case 1, value:
            parent[rng.choice(["stranger", "Stranger"])] = value
        case 2, int(value):
            parent[key] = rng.choice([float(value), value + 1, value * 1000])
        case _:
            parent[key] = rng.choice(STRANGE)
    return body


def schemathesis(document, url, options, folder=ROOT):
    """Run every check, with the schemathesis.toml in `folder`, and fail if it finds anything."""
    command = [sys.executable, "-m", "schemathesis.cli", "run", document, "--url", url]
    common = ["--checks", "all", "--generation-database", "none", "--no-color"]
    assert subprocess.call([*command, *common, *options], cwd=folder) == 0
