"""Examples for the OpenAPI document, taken from real play so that each runs as it stands."""

from typing import Any, Final

from byzantium_core import dump

from .._core import AnyGame

_SEED: Final = "1025"
_OPENING: Final = 12


def example_bodies(game: AnyGame) -> dict[str, dict[str, Any]]:
    """A request body for each route, by its name."""
    players = list(game.SEATS[:2])
    start = state = game.new_game(players, seed=_SEED)
    played: list[str] = []
    while len(played) < _OPENING or len(game.legal_actions(state)) == 1:
        action = game.legal_actions(state)[0]
        following = game.apply(state, action).state
        if game.actor(following) is None:  # The examples need a game that is not over.
            break
        played.append(str(action))
        state = following
    seat, saved = game.actor(state), dump(state)
    return {
        "new": {"players": players, "seed": _SEED},
        "position": {"players": players, "seed": _SEED, "turn": players[1]},
        "apply": {
            "state": saved,
            "action": dump(game.legal_actions(state)[0]),
            "actor": seat,
            "include": ["previews"],
        },
        "inspect": {"state": saved, "viewers": [seat]},
        "autoplay": {"state": saved, "bots": {seat: {"name": "random"}}},
        "hint": {"state": saved, "bot": {"name": "greedy"}},
        "analyse": {"state": saved, "effort": 100},
        "review": {"state": dump(start), "actions": played[:4], "effort": 100},
        "replay": {"state": dump(start), "actions": played[:4]},
        "render": {"state": saved, "viewer": seat},
        "catalogue": {"state": saved},
    }
