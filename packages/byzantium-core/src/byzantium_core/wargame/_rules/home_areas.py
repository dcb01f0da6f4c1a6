"""Variant 4, Militia and recruitment: both are confined to a power's Home Areas."""

from collections.abc import Iterator

from .._model.pieces import POWERS, Power
from .._model.state import Force, StateFields
from .._model.view import View


def is_home(game: StateFields | View, power: Power, place: str) -> bool:
    """An area that it controlled at the start, one where it has a colony, or its home box."""
    map = game._map
    return (
        map.start_control.get(place) == power
        or map.box_of.get(power) == place
        or (place in game.colonies and game.control[place] == power)
    )


def home_areas(game: StateFields | View) -> dict[str, tuple[Power, ...]]:
    """By place, the powers whose Home Area it is. Empty unless the switch is on."""
    return {
        place: powers
        for place in (game._map.places if game.rules.home_areas else ())
        if (powers := tuple(power for power in POWERS if is_home(game, power, place)))
    }


def is_confined(game: StateFields, force: Force) -> bool:
    """A Force with Militia may enter only Home Areas."""
    return game.rules.home_areas and "militia" in force.units


def limit_to_home_areas(game: StateFields, power: Power, places: Iterator[str]) -> Iterator[str]:
    """Those of the usual places where a power may still recruit."""
    if game.rules.home_areas:
        return (place for place in places if is_home(game, power, place))
    return places
