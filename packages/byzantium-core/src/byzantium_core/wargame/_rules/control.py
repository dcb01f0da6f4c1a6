"""Control of areas and cities."""

from collections.abc import Iterable

from ..._base.frozen_map import drop, put
from .._model.events import ColonyLost, ControlChanged, Log
from .._model.pieces import Power
from .._model.state import Draft, StateFields
from .forces import loyal
from .neutrals import provoke
from .sides import enemies


def areas_of(game: StateFields, power: Power) -> list[str]:
    return [area for area, holder in game.control.items() if holder == power]


def lands_of(game: StateFields, power: Power) -> list[str]:
    """A power's areas and its home box."""
    box = game._map.box_of.get(power)
    return [*areas_of(game, power), box] if box else areas_of(game, power)


def colonies_of(game: StateFields, power: Power) -> list[str]:
    return [area for area in game.colonies if game.control[area] == power]


def takeable(game: StateFields, power: Power, places: Iterable[str]) -> list[str]:
    """Those of the places that a power would take with a Force there at the end of its turn.

    It must hold all the cities of the area, and no other power may have a Loyal Force in it.
    """
    map, open_to = game._map, (None, *enemies(game, power))
    contested = {force.area for force in game.forces if force.power != power and not force.rebel}
    return [
        area
        for area in places
        if game.control.get(area) in open_to
        and area in map.areas
        and area not in contested
        and all(game.cities.get(city) == power for city in map.cities_in[area])
    ]


def areas_taken(game: StateFields, power: Power) -> list[str]:
    """The areas that a power takes if its turn ends now."""
    return takeable(game, power, dict.fromkeys([force.area for force in loyal(game, power)]))


def take_control(game: Draft, power: Power, log: Log) -> None:
    for area in areas_taken(game, power):
        holder = game.control.get(area)
        _hand_over(game, area, power, log)
        provoke(game, holder, power)


def take_city(game: Draft, city: str, power: Power, log: Log) -> None:
    """Whoever loses a city loses control of the area that it stands in, at once."""
    loser = game.cities.get(city)
    game.cities = put(game.cities, city, power)
    for area in game._map.banks[city]:
        if loser and game.control.get(area) == loser:
            _hand_over(game, area, None, log)


def _hand_over(game: Draft, area: str, power: Power | None, log: Log) -> None:
    log.append(ControlChanged(area, power, game.control.get(area)))
    if area in game.colonies:
        lose_colony(game, area, log)
    game.control = put(game.control, area, power) if power else drop(game.control, area)


def lose_colony(game: Draft, area: str, log: Log) -> None:
    game.colonies = tuple([each for each in game.colonies if each != area])
    log.append(ColonyLost(game.control[area], area))
