"""The committed contract, and an independent validator for its schemas."""

import json
from pathlib import Path

import jsonschema_rs

from byzantium_api._contract.openapi import exact_document

ROOT = Path(__file__).parent.parent.parent
CONTRACT = json.loads((ROOT / "openapi.json").read_bytes())
SCHEMAS = CONTRACT["components"]["schemas"]
EXACT_SCHEMAS = exact_document()["components"]["schemas"]


def operation(api, route):
    return CONTRACT["paths"][f"/v1/{api.game.ID}/{route}"]["post"]


def request_of(api, route):
    return operation(api, route)["requestBody"]["content"]["application/json"]


def validator(schema, schemas=SCHEMAS):
    return jsonschema_rs.Draft202012Validator({**schema, "components": {"schemas": schemas}})
