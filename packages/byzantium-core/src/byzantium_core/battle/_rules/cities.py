"""Cities: who may take which, and what they score."""

from collections.abc import Iterable
from typing import Final

from ..._base.draft import builder
from ..._base.frozen_map import put
from .._model.actions import Capture
from .._model.events import Captured, Log, Means
from .._model.pieces import Character
from .._model.state import Draft, Position, Table

_captured: Final = builder(Captured)


def open_cities(game: Table) -> list[str]:
    owned = game.owners.keys()
    return [city for city in game.board._track.cities if city not in owned]


def open_ordinary_cities(game: Position) -> list[str]:
    owned = game.owners.keys()
    return [city for city in game.board._track.ordinary_cities if city not in owned]


def nearest_open_cities(game: Position) -> list[str]:
    """The open ordinary cities that are fewest steps from the pawn."""
    nearest: list[str] = []
    owned, fewest = game.owners.keys(), 0
    for city, steps in game.board._track.cities_by_distance[game.players[game.turn].tile]:
        if nearest and steps != fewest:
            break
        if city not in owned:
            nearest.append(city)
            fewest = steps
    return nearest


def cities_of(game: Position, seat: Character) -> list[str]:
    return _in_board_order(game, [city for city, owner in game.owners.items() if owner == seat])


def _in_board_order(game: Table, cities: list[str]) -> list[str]:
    return sorted(cities, key=game.board._track.places.__getitem__)


def capital_owner(game: Table) -> Character | None:
    return game.owners.get(game.board._track.capital)


def exposed_cities(game: Table, seat: Character) -> list[str]:
    """Other players' cities, except that the capital's owner exposes the capital alone."""
    track = game.board._track
    shielded = capital_owner(game) if game.rules.capital_shields_cities else None
    exposed = [
        city
        for city, owner in game.owners.items()
        if owner != seat and (owner != shielded or city == track.capital)
    ]
    return _in_board_order(game, exposed)


def captures(game: Position, cities: Iterable[str]) -> tuple[Capture, ...]:
    return tuple(map(game.board._track.captures.__getitem__, cities))


def capture(game: Draft, city: str, means: Means, log: Log) -> None:
    seat = game.players[game.turn].character
    log.append(_captured(seat, city, means, game.owners.get(city)))
    game.owners = put(game.owners, city, seat)


def points(game: Table, city: str) -> int:
    return game.rules.capital_points if city == game.board._track.capital else 1


def scores(game: Table) -> dict[Character, int]:
    totals = {player.character: 0 for player in game.players}
    for owner in game.owners.values():
        totals[owner] += 1
    if emperor := capital_owner(game):
        totals[emperor] += points(game, game.board._track.capital) - 1
    return totals
