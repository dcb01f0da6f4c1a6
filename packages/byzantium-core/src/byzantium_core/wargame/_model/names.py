"""What players call things."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final

from ..._base import words
from ..._base.words import counted, listed
from .info import POWER_INFO, RESULT_INFO, UNIT_INFO
from .map import Map
from .pieces import UNITS, Piece, Power, Result, Unit

SEAT_NAMES: Final[Mapping[Power, str]] = {each.id: each.name for each in POWER_INFO}
PIECE_NAMES: Final[dict[Piece, str]] = {
    **{each.id: each.name for each in UNIT_INFO},
    "basileus": "Basileus",
}
_PLURALS: Final = {each.id: each.plural for each in UNIT_INFO}
RESULT_NAMES: Final[dict[Result, str]] = {
    **{each.id: each.name for each in RESULT_INFO},
    "no_effect": "no effect",  # Not a title, so it has no capital inside a sentence.
}


@lru_cache(maxsize=1024)  # Every label of every turn asks for these again.
def titled(id: str) -> str:
    """The name of a power, a table or a marker."""
    return words.titled(id)


@lru_cache(maxsize=1024)
def force_name(id: str) -> str:
    """`Frank Force 2` or `Frank Rebels 1`, from the id alone, so the Force may be gone."""
    return titled(id if "_rebels_" in id else id.replace("_", "_force_", 1))


def place_name(map: Map, id: str) -> str:
    place = map.areas.get(id) or map.boxes.get(id)
    return place.name if place else id


def city_name(map: Map, id: str) -> str:
    return map.cities[id].name if id in map.cities else id


def place_names(map: Map) -> dict[str, str]:
    """By id: the name of each area and home box."""
    return {id: place_name(map, id) for id in map.places}


def city_names(map: Map) -> dict[str, str]:
    return {id: city.name for id, city in map.cities.items()}


def units_counted(count: int, unit: Unit) -> str:
    """`2 Field Armies`."""
    return counted(count, PIECE_NAMES[unit], _PLURALS[unit])


def units_text(units: Sequence[Unit]) -> str:
    """`2 Field Armies and 1 Militia`."""
    return listed([units_counted(count, each) for each in UNITS if (count := units.count(each))])


def money(amount: int) -> str:
    return counted(amount, "Treasury Point")
