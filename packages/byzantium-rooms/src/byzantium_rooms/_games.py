"""What rooms know of each game, from the API's contract."""

from typing import Final

from byzantium_api import contract as api

GAMES: Final = {route.game.ID: route.game for route in api.ROUTES}
SEAT_NAMES: Final = {id: api.seat_names(game) for id, game in GAMES.items()}

_NOT_SET_UP: Final = ("seed", "manual_chance", "skip_forced", "viewers", "include")
SET_UP_FIELDS: Final = {
    id: [name for name in api.annotations(api.new_request(game)) if name not in _NOT_SET_UP]
    for id, game in GAMES.items()
}
"""The keywords of `new` that a room's maker may give. None gives control of chance."""

MAP_FIELDS: Final = {route.game.ID: name for route in api.ROUTES for name in route.query_fields}
"""The field of a view that holds the board or the edition, in each game that has one."""
