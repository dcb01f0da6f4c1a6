"""What players call things."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from ..._base.words import counted, listed
from .map import Map
from .pieces import UNITS, Piece, Result, Unit

PIECE_NAMES: Final[dict[Piece, str]] = {
    "field_army": "Field Army",
    "warrior": "Warrior",
    "nomad_horde": "Nomad Horde",
    "militia": "Militia",
    "basileus": "Basileus",
}
_PLURALS: Final = {"field_army": "Field Armies", "militia": "Militia"}
RESULT_NAMES: Final[dict[Result, str]] = {
    "no_effect": "no effect",
    "counterattack": "Counterattack",
    "marginal": "Marginal Victory",
    "decisive": "Decisive Victory",
}


@lru_cache(maxsize=1024)  # Every label of every turn asks for these again.
def titled(id: str) -> str:
    """The name of a power, a table or a marker."""
    return id.replace("_", " ").title()


@lru_cache(maxsize=1024)
def force_name(id: str) -> str:
    """`Frank Force 2` or `Frank Rebels 1`, from the id alone, so the Force may be gone."""
    return titled(id if "_rebels_" in id else id.replace("_", "_force_", 1))


def place_name(map: Map, id: str) -> str:
    place = map.areas.get(id) or map.boxes.get(id)
    return place.name if place else id


def city_name(map: Map, id: str) -> str:
    return map.cities[id].name if id in map.cities else id


def units_text(units: Sequence[Unit]) -> str:
    """`2 Field Armies and 1 Militia`."""
    return listed(
        [
            counted(count, PIECE_NAMES[each], _PLURALS.get(each))
            for each in UNITS
            if (count := units.count(each))
        ]
    )


def money(amount: int) -> str:
    return counted(amount, "Treasury Point")
