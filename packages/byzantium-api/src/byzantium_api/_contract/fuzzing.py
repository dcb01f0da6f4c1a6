"""The contract for fuzzers: exact schemas, links between the routes, and real positions.

A generated state is nearly always an impossible one, which no route gets past. So each body is
also offered with states from all through a game, and with the values that work in each.
"""

from random import Random
from typing import Any, Final

import attrs

from byzantium_core import GAMES, dump

from .._core import AnyGame, Schema
from .._routes import JSON, ROUTES, Route
from .openapi import exact_document, operation_id
from .schema import target

_POSITIONS: Final = 8


def fuzzing_document() -> dict[str, Any]:
    document = exact_document()
    schemas = document["components"]["schemas"]
    samples = {id: _samples(game) for id, game in GAMES.items()}
    for route in ROUTES:
        post = document["paths"][route.path]["post"]
        if links := _links(route):
            post["responses"]["200"] = post["responses"]["200"] | {"links": links}
        content = post["requestBody"]["content"][JSON]
        body = schemas[target(content["schema"])]
        narrowed = [
            _narrowed(body, sample, by_view=place % 2 == 1)
            for place, sample in enumerate(samples[route.game.ID])
        ]
        unique = [each for place, each in enumerate(narrowed) if each not in narrowed[:place]]
        content["schema"] = {"anyOf": [*unique, content["schema"]]}
    return document


def _samples(game: AnyGame) -> list[dict[str, Schema]]:
    """For evenly spaced states of a random game: by field of a body, the values that work."""
    rng = Random(0)
    states = [game.new_game(game.SEATS, seed="fuzz")]
    while actions := game.legal_actions(states[-1]):
        states.append(game.apply(states[-1], rng.choice(actions)).state)
    choices = [state for state in states if len(game.legal_actions(state)) > 1]
    gap = max(1, len(choices) // _POSITIONS)
    return [_working_values(game, state) for state in choices[gap // 2 :: gap][:_POSITIONS]]


def _working_values(game: AnyGame, state: Any) -> dict[str, Schema]:
    actor, actions = game.actor(state), game.legal_actions(state)[:8]
    action = {"enum": [*map(dump, actions), *map(str, actions)]}
    seat = {"type": "string", "enum": list(game.SEATS)}
    return {
        "players": {"const": list(game.SEATS)},
        "state": {"const": dump(state)},
        "view": {"const": dump(game.view(state, actor))},
        "turn": seat,
        "action": action,
        "actions": {"type": "array", "items": action, "maxItems": 1},
        "actor": {"const": actor},
        "seat": seat,
        "viewer": seat,
        "viewers": {"type": "array", "items": seat, "maxItems": 4},
        "bots": {"enum": [{actor: "random"}, {actor: {"name": "greedy"}}]},
    }


def _narrowed(body: Schema, values: dict[str, Schema], by_view: bool) -> Schema:
    """The schema of a body, with `values` in place of those fields' own schemas.

    It requires a `state`, or with `by_view` a `view` if the body can take one.
    """
    by_view = by_view and "view" in body["properties"]
    wanted, unwanted = ("view", ("state", "viewer")) if by_view else ("state", ("view",))
    properties = {
        key: values.get(key, each)
        for key, each in body["properties"].items()
        if key not in unwanted
    }
    required = [key for key in properties if key == wanted or key in body["required"]]
    return {
        "type": "object",
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def _links(route: Route) -> dict[str, Any]:
    """OpenAPI links from a route that answers with a Turn to each route that takes one."""
    if not attrs.has(route.answer) or "legal_actions" not in attrs.fields_dict(route.answer):
        return {}
    first, actor = "$response.body#/legal_actions/0", "$response.body#/actor"
    rest: dict[str, dict[str, Any]] = {
        "apply": {"action": f"{first}/action", "actor": actor},
        "autoplay": {"bots": {actor: {"name": "greedy"}}},
        "hint": {"bot": {"name": "greedy"}},
        "review": {"actions": [f"{first}/notation"]},
        "replay": {"actions": [f"{first}/notation"]},
    }
    links = {}
    for following in ROUTES:
        if following.game is route.game and "state" in attrs.fields_dict(following.body):
            links[following.name] = {
                "operationId": operation_id(following),
                "requestBody": {"state": "$response.body#/state", **rest.get(following.name, {})},
                # Merged with a generated one, the state would no longer be a real position.
                "x-schemathesis": {"merge_body": False},
            }
    return links
