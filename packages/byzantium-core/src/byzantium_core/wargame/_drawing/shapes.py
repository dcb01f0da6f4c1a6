"""The map's symbols, each drawn around the origin."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Final

from ..._svg.lettering import SANS, ems, text
from ..._svg.markup import Markup, at, element, join
from ..._svg.palette import DEEP, GOLD, INK, IVORY, SideStyle, side_style
from ..._svg.tokens import anchor, initial
from .._model.info import POWER_INFO
from .._model.pieces import Power

SIDE_STYLES: Final[Mapping[Power, SideStyle]] = {
    each.id: side_style(each.initial, each.colour) for each in POWER_INFO
}
TINTS: Final[Mapping[Power | None, str]] = {
    **{each.id: each.tint for each in POWER_INFO},
    None: "#faf3df",
}
NOBODY: Final = SideStyle("", IVORY)
RIVER: Final = "#2f7fb5"
COUNTER: Final = 68, 60  # The room that a Force takes, with its crown.

TERRAIN: Final[Mapping[str, Markup]] = {
    "mountains": element(
        "path", d="M-14 10-4-11 2 1 6-5 14 10zM-8-3l4 3 3-4", fill="#a58a68", stroke=INK
    ),
    "desert": element(
        "path", d="M-13-3q6-10 13-3q6 4 13-2M-13 8q6-10 13-3q6 4 13-2",
        fill="none", stroke="#b07414", stroke_width=3.5,
    ),
}  # fmt: skip
COLONY: Final = element(
    "path", d="M-10 11V0h-3L0-12 13 0h-3V11H3V3h-6v8z", fill="#b5482a", stroke=INK
)
CROWN: Final = element(
    "path", d="M-13 7-16-8-7-1 0-11 7-1 16-8 13 7z", fill="#ffd83d", stroke=INK, stroke_width=1.5
)
PORT: Final = join([element("circle", r=11, fill=DEEP), at((0, 0), anchor(IVORY), scale=0.68)])
_WALLS: Final = "M-17 16V-18h8v6h5v-6h8v6h5v-6h8V16z"


@lru_cache(maxsize=64)
def coin(value: int) -> Markup:
    """A treasury value."""
    disc = element("circle", r=13, fill=GOLD, stroke="#7d5a12", stroke_width=1.5)
    return join([disc, figure(str(value), (0, 0), 20, 24, INK)])


@cache
def shield(style: SideStyle) -> Markup:
    """The mark of a power's Home Area."""
    return element("path", d="M-10-11H10V1Q10 9 0 13-10 9-10 1z", fill=style.fill, stroke=INK)


@cache
def walls(style: SideStyle, *, capital: bool = False) -> Markup:
    """A fortified city, in its holder's colour."""
    edge = {"stroke": GOLD, "stroke_width": "7"} if capital else {"stroke": IVORY}
    return join(
        [
            element("path", d=_WALLS, **{"stroke_width": "5", **edge}),
            element("path", class_="spot", d=_WALLS, fill=style.fill, stroke=INK),
            initial(style, 2, 22),
        ]
    )


def figure(words: str, centre: tuple[float, float], size: float, room: float, ink: str) -> Markup:
    """Text at `size`, or smaller if that is needed to fit the width `room`."""
    return text(words, centre, min(size, room / (ems(words) or 1)), fill=ink, font_family=SANS)
