"""Rewrites an OpenAPI document's schemas in the forms that code generators read well.

Each schema accepts the same data as before.
"""

import json
import re
from collections.abc import Callable
from typing import Any, Final

from .._core import Schema
from .schema import Components, target

# Each name stands beside one field of that type. A type that is not here is named after the first
# field that holds it, as `BattleTileKind` is. Generated code uses the names: never change one.
_ENUM_NAMES: Final = {
    "BattleApplyRequest.include": "Include",
    "BattleAutoplayTurn.stopped": "StopReason",
    "BattleBoard.backdrop": "Backdrop",
    "BattleCaptured.means": "BattleMeans",
    "BattleCardDrawn.card": "BattleCard",
    "BattleHintRequest.include": "HintInclude",
    "BattleMatchRequest.include": "MatchInclude",
    "BattleRenderRequest.format": "RenderFormat",
    "BattleRules.deck_end": "BattleDeckEnd",
    "BattleState.board": "BattleBoardId",
    "BattleState.ending": "BattleEnding",
    "BattleView.phase": "BattlePhase",
    "BattleView.turn": "BattleCharacter",
    "BattleVoted.vote": "BattleVote",
    "BotChoice.name": "BotName",
    "WargameAllied.cause": "WargameAllianceCause",
    "WargameArea.terrain": "WargameTerrain",
    "WargameAttack.table": "WargameTable",
    "WargameCombat.kind": "WargameCombatKind",
    "WargameCombatRolled.result": "WargameResult",
    "WargameDraw.marker": "WargameMarker",
    "WargameEdition.markers": "WargameBaseMarker",
    "WargameLeave.piece": "WargamePiece",
    "WargamePowerView.power": "WargamePower",
    "WargamePreview.barred": "WargameBarrier",
    "WargamePreview.faces": "WargameFace",
    "WargameRecruit.unit": "WargameUnit",
    "WargameState.edition": "WargameEditionId",
    "WargameState.ending": "WargameEnding",
    "WargameTask.kind": "WargameTaskKind",
    "WargameView.phase": "WargamePhase",
    "WargameWentNeutral.cause": "WargameNeutralityCause",
}
_UNION_NAMES: Final = {
    "BattleApplyRequest.action": "BattleActionOrNotation",
    "BattleHintRequest.bot": "BotChoiceOrName",
    "BattleNewRequest.seed": "Seed",
    "BattleState.board": "BattleBoardOrId",
    "WargameApplyRequest.action": "WargameActionOrNotation",
    "WargameState.edition": "WargameEditionOrId",
}
_NULL: Final = {"type": "null"}
_ANNOTATIONS: Final = ("description", "default", "x-added", "x-include")


def portable(document: dict[str, Any]) -> dict[str, Any]:
    """A copy in which each enum and union has a name."""
    document = dict(json.loads(json.dumps(document)))
    schemas = document["components"]["schemas"]
    fields = {
        f"{owner}.{key}": (schema["properties"], key)
        for owner, schema in schemas.items()
        for key in schema.get("properties", ())
    }
    for properties, key in fields.values():
        properties[key] = _rewrite(properties[key], _simplify)
    # Enums first, since a union can hold one.
    for keyword, names in (("enum", _ENUM_NAMES), ("oneOf", _UNION_NAMES)):
        namer = _Namer(schemas, keyword)
        for field in sorted(fields, key=lambda field: field not in names):
            properties, key = fields[field]
            default = "".join(word[0].upper() + word[1:] for word in re.split("[._]", field))
            properties[key] = namer.extract(properties[key], field, names.get(field, default))
    for schema in schemas.values():
        if "oneOf" in schema:  # openapi-generator's TypeScript cannot hold a union in a union.
            schema["oneOf"] = [each for part in schema["oneOf"] for each in _members(part, schemas)]
    document["components"]["schemas"] = dict(sorted(schemas.items()))
    return document


class _Namer:
    """Moves the schemas that have a keyword, such as `enum`, into `schemas`, one copy of each."""

    def __init__(self, schemas: Schema, keyword: str) -> None:
        self._schemas, self._keyword = schemas, keyword
        self._names: dict[str, str] = {}

    def extract(self, schema: Schema, field: str, name: str) -> Schema:
        """The schema of `field`, with a reference in place of each part that has the keyword."""

        def move(part: Schema) -> Schema:
            if self._keyword not in part:
                return part
            notes: Schema = {key: part.pop(key) for key in _ANNOTATIONS if key in part}
            if (text := json.dumps(part)) not in self._names:
                if name in self._schemas:
                    raise TypeError(f"Two schemas are called {name}: name one in this module.")
                self._names[text] = name
                description = f"A value of `{field}`, and of the fields of the same type."
                self._schemas[name] = {"description": description, **part}
            return {"$ref": Components.prefix + self._names[text], **notes}

        return _rewrite(schema, move)


def _simplify(schema: Schema) -> Schema:
    if "const" in schema:  # With `enum` too, a generator makes a numbered type for each tag.
        return {key: each for key, each in schema.items() if key != "enum"}
    if "anyOf" not in schema:
        return schema
    notes = {key: each for key, each in schema.items() if key != "anyOf"}
    members = [each for each in schema["anyOf"] if each != _NULL]
    if [each.get("type") for each in members] == ["string", "string"]:  # Any text, or usual ones.
        members = [{**members[1], "examples": members[0]["enum"]}]
    # openapi-generator reads `anyOf` as one object with the fields of all the members.
    bare = members[0] if len(members) == 1 else {"oneOf": members}
    return ({"anyOf": [bare, _NULL]} if _NULL in schema["anyOf"] else bare) | notes


def _members(part: Schema, schemas: Schema) -> list[Schema]:
    """The members of the union that `part` refers to, or else `part` alone."""
    return list(schemas[target(part)].get("oneOf", [part])) if "$ref" in part else [part]


def _rewrite(schema: Schema, change: Callable[[Schema], Schema]) -> Schema:
    """A copy of a field's schema, with `change` applied to each part and then to the whole."""
    parts: Schema = {}
    for key, part in schema.items():
        if key in ("anyOf", "oneOf"):
            parts[key] = [_rewrite(each, change) for each in part]
        elif key in ("items", "propertyNames", "additionalProperties"):
            parts[key] = _rewrite(part, change)
    return change(schema | parts)


def reachable_schemas(part: object, document: dict[str, Any]) -> set[str]:
    """The names of the schemas that `part` and the shared responses refer to, however deeply."""
    schemas = document["components"]["schemas"]
    waiting = [part, document["components"].get("responses")]
    used: set[str] = set()
    while waiting:
        found = set(re.findall(r'"#/components/schemas/(\w+)"', json.dumps(waiting.pop()))) - used
        used |= found
        waiting += [schemas[name] for name in found]
    return used
