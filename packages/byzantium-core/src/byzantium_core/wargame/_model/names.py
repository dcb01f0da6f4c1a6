"""What players call things."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from ..._base.words import counted, listed
from .info import RESULT_INFO, UNIT_INFO
from .map import Map
from .pieces import Piece, Result, Unit

PIECE_NAMES: Final[dict[Piece, str]] = {
    **{each.id: each.name for each in UNIT_INFO},
    "basileus": "Basileus",
}
RESULT_NAMES: Final[dict[Result, str]] = {
    **{each.id: each.name for each in RESULT_INFO},
    "no_effect": "no effect",  # Not a title, so it has no capital inside a sentence.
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
            counted(count, each.name, each.plural)
            for each in UNIT_INFO
            if (count := units.count(each.id))
        ]
    )


def money(amount: int) -> str:
    return counted(amount, "Treasury Point")
