"""The contract, with links between the routes and more examples, for fuzzers.

A generated state is nearly always an impossible one, which no route gets past. So each route gets
examples from all through a game.
"""

from random import Random
from typing import Any, Final

import attrs

from byzantium_core import GAMES, dump

from .._core import AnyGame
from .._service.routes import JSON, ROUTES, Route
from .examples import bodies_at
from .openapi import document, operation_id

_POSITIONS: Final = 8


def fuzzing_document() -> dict[str, Any]:
    contract = document()
    states = {id: _states(game) for id, game in GAMES.items()}
    for route in ROUTES:
        post = contract["paths"][route.path]["post"]
        if links := _links(route):
            post["responses"]["200"]["links"] = links
        if "state" in attrs.fields_dict(route.body):
            schema = post["requestBody"]["content"][JSON]["schema"]
            schema["examples"] = _examples(route, states[route.game.ID])
    return contract


def _states(game: AnyGame) -> list[Any]:
    """Evenly spaced states of a random game, each with a choice to make."""
    rng = Random(0)
    states = [game.new_game(game.SEATS, seed="fuzz")]
    while actions := game.legal_actions(states[-1]):
        states.append(game.apply(states[-1], rng.choice(actions)).state)
    choices = [state for state in states if len(game.legal_actions(state)) > 1]
    gap = max(1, len(choices) // _POSITIONS)
    return choices[gap // 2 :: gap][:_POSITIONS]


def _examples(route: Route, states: list[Any]) -> list[dict[str, Any]]:
    """A body for each state. Every second one sends a view, if the route takes that."""
    game = route.game
    bodies = [bodies_at(game, state, list(game.SEATS))[route.name] for state in states]
    if "view" in attrs.fields_dict(route.body):
        for state, body in zip(states[::2], bodies[::2], strict=True):
            del body["state"]
            body.pop("viewer", None)
            body["view"] = dump(game.view(state, game.actor(state)))
    return bodies


def _links(route: Route) -> dict[str, Any]:
    """OpenAPI links from a route that answers with a Turn to each route that takes one."""
    if not attrs.has(route.answer) or "legal_actions" not in attrs.fields_dict(route.answer):
        return {}
    first, actor = "$response.body#/legal_actions/0", "$response.body#/actor"
    rest: dict[str, dict[str, Any]] = {
        "apply": {"action": f"{first}/action", "actor": actor},
        "match": {"text": f"{first}/label"},
        "autoplay": {"bots": {actor: {"name": "greedy"}}},
        "hint": {"bot": {"name": "greedy"}},
        "review": {"actions": [f"{first}/notation"]},
        "replay": {"actions": [f"{first}/notation"]},
    }
    links: dict[str, Any] = {}
    for following in ROUTES:
        if following.game is route.game and "state" in attrs.fields_dict(following.body):
            links[following.name] = {
                "operationId": operation_id(following),
                "requestBody": {"state": "$response.body#/state", **rest.get(following.name, {})},
                # Merged with a generated one, the state would no longer be a real position.
                "x-schemathesis": {"merge_body": False},
            }
    return links
