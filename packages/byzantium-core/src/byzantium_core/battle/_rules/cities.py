"""Cities: who may take which, and what they score."""

from collections.abc import Iterable

from ..._base.frozen_map import put
from .._model.actions import Capture
from .._model.events import Captured, Log, Means
from .._model.pieces import Character
from .._model.state import Draft, StateFields, StateOrView


def open_cities(game: StateOrView) -> list[str]:
    """The cities that nobody owns, in board order."""
    owned = game.owners.keys()
    return [city for city in game.board._track.cities if city not in owned]


def open_ordinary_cities(game: StateFields) -> list[str]:
    """The cities that nobody owns, without the capital, in board order."""
    owned = game.owners.keys()
    return [city for city in game.board._track.ordinary_cities if city not in owned]


def nearest_open_cities(game: StateFields) -> list[str]:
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


def cities_of(game: StateFields, seat: Character) -> list[str]:
    return _in_board_order(game, [city for city, owner in game.owners.items() if owner == seat])


def _in_board_order(game: StateOrView, cities: list[str]) -> list[str]:
    return sorted(cities, key=game.board._track.tile_index.__getitem__)


def capital_owner(game: StateOrView) -> Character | None:
    return game.owners.get(game.board._track.capital)


def exposed_cities(game: StateOrView, seat: Character) -> list[str]:
    """The rivals' cities that `seat` may take with a Sack or a Navy, in board order.

    With `capital_shields_cities`, the capital's owner can lose only the capital.
    """
    track = game.board._track
    shielded = capital_owner(game) if game.rules.capital_shields_cities else None
    exposed = [
        city
        for city, owner in game.owners.items()
        if owner != seat and (owner != shielded or city == track.capital)
    ]
    return _in_board_order(game, exposed)


def captures(game: StateFields, cities: Iterable[str]) -> tuple[Capture, ...]:
    """The `Capture` action for each of `cities`."""
    return tuple(map(game.board._track.captures.__getitem__, cities))


def capture(game: Draft, city: str, means: Means, log: Log) -> None:
    """Give `city` to the player whose turn it is."""
    seat = game.players[game.turn].character
    log.append(Captured(seat, city, means, game.owners.get(city)))
    game.owners = put(game.owners, city, seat)


def points(game: StateOrView, city: str) -> int:
    """What owning `city` scores."""
    return game.rules.capital_points if city == game.board._track.capital else 1


def scores(game: StateOrView) -> dict[Character, int]:
    totals = {player.character: 0 for player in game.players}
    for owner in game.owners.values():
        totals[owner] += 1
    if holder := capital_owner(game):
        totals[holder] += points(game, game.board._track.capital) - 1
    return totals
