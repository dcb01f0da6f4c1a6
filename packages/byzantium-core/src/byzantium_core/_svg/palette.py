"""The drawings' colours."""

from collections.abc import Mapping
from typing import Annotated, Final, NamedTuple, TypeAlias

from attrs import frozen

from .._base.frozen_map import FrozenMap
from .._codec.fields import Doc

INK: Final = "#2b1d16"
IVORY: Final = "#fffaf0"
LAND: Final = "#efe4c8"
SEA: Final = "#9cc4d0"
SHORE: Final = "#5f8fa1"
DEEP: Final = "#1d4a63"
GOLD: Final = "#e3b53f"
PURPLE: Final = "#35152f"
STONE: Final = "#8a8378"


class SideStyle(NamedTuple):
    """A side's initial and colours. The initial serves readers who cannot tell the colours."""

    initial: str
    fill: str
    ink: str = IVORY


@frozen
class Shade:
    """A side's colour as the drawings have it."""

    fill: Annotated[str, Doc("For its pieces, as `#rrggbb`.")]
    ink: Annotated[str, Doc("For lettering on `fill`, as `#rrggbb`.")]


Shades: TypeAlias = Annotated[
    Mapping[str, Shade], Doc("By a side's `colour`: the shade of it that the drawings use.")
]
SHADES: Final[Shades] = FrozenMap(
    {
        "red": Shade("#d42a20", IVORY),
        "green": Shade("#1c7a40", IVORY),
        "blue": Shade("#2358bd", IVORY),
        "gold": Shade("#ffcf24", INK),
        "purple": Shade("#7b2a8c", IVORY),
        "orange": Shade("#f29a2e", INK),
    }
)


def side_style(initial: str, colour: str) -> SideStyle:
    return SideStyle(initial, SHADES[colour].fill, SHADES[colour].ink)
