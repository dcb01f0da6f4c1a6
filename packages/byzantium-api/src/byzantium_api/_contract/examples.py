"""Examples for the OpenAPI document, taken from real play so that each runs as it stands."""

from typing import Any, Final

from byzantium_core import dump

from .._core import AnyGame

_SEED: Final = "1025"
_OPENING: Final = 12


def opening_bodies(game: AnyGame) -> dict[str, dict[str, Any]]:
    """A request body for each route, by its name, from early in a game."""
    players = list(game.SEATS[:2])
    state = game.new_game(players, seed=_SEED)
    while state.step < _OPENING or len(game.legal_actions(state)) == 1:
        action = game.legal_actions(state)[0]
        following = game.apply(state, action).state
        if game.actor(following) is None:  # The examples need a game that is not over.
            break
        state = following
    return bodies_at(game, state, players)


def bodies_at(game: AnyGame, state: Any, players: list[str]) -> dict[str, dict[str, Any]]:
    """A request body for each route, by its name, that is valid in `state`."""
    seat, saved, action = game.actor(state), dump(state), game.legal_actions(state)[0]
    return {
        "new": {"players": players, "seed": _SEED},
        "position": {"players": players, "seed": _SEED, "turn": players[1]},
        "apply": {
            "state": saved,
            "action": dump(action),
            "actor": seat,
            "include": ["previews"],
        },
        "match": {"state": saved, "text": game.label(state, action)},
        "inspect": {"state": saved, "viewers": [seat]},
        "autoplay": {"state": saved, "bots": {seat: {"name": "random"}}},
        "hint": {"state": saved, "bot": {"name": "greedy"}},
        "analyse": {"state": saved, "effort": 100},
        "review": {"state": saved, "actions": [str(action)], "effort": 100},
        "replay": {"state": saved, "actions": [str(action)]},
        "render": {"state": saved, "viewer": seat},
        "catalogue": {"state": saved},
    }
