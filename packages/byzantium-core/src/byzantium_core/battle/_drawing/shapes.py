"""The tiles and pieces, each drawn around the origin."""

from collections.abc import Mapping
from functools import cache
from typing import Final

from ..._svg.markup import Markup, at, element, join
from ..._svg.palette import DEEP, GOLD, INK, IVORY, STONE, SideStyle, side_style
from ..._svg.tokens import anchor, initial
from .._model.pieces import CHARACTERS, Character
from .._model.tiles import TileKind

SIDE_STYLES: Final[Mapping[Character, SideStyle]] = {
    each.id: side_style(each.initial, each.colour) for each in CHARACTERS.values()
}
ROAD_TILES: Final = ("mosaic", "porphyry")
RADII: Final[Mapping[TileKind, int]] = {
    "mosaic": 17, "porphyry": 17, "city": 26, "capital": 31, "navy": 25, "quarantine": 25,
}  # fmt: skip

ARROW: Final = element("path", d="M8 0-6-9-3 0-6 9z", fill=INK, stroke=IVORY, stroke_width=1.5)
_GATE: Final = "M-14 12V-11h3v3h2v-3h3v8h3v-3h6v3h3v-8h3v3h2v-3h3V12H4V6a4 4 0 0 0-8 0v6z"
_DOME: Final = (
    "M-18 14V4h3a6 6 0 0 1 5-6a10 10 0 0 1 9-11v-3h-2v-2h2v-2h2v2h2v2h-2v3"
    "a10 10 0 0 1 9 11a6 6 0 0 1 5 6h3V14H4V8a4 4 0 0 0-8 0v6z"
)
_SHIP: Final = "M-18 3l6 4h24l6-6q-2 13-11 13h-14q-9 0-11-11zM-1 6V-18h2V6zM-13 3 8-18q6 11 3 21z"
_PAWN: Final = "M-14 16q-2-5 3-8q3-9 5-19a10 10 0 1 1 12 0q2 10 5 19q5 3 3 8z"


@cache
def tile_shape(kind: TileKind, *, spent: bool = False) -> Markup:
    """The markup of one kind of tile. A page highlights its first shape, of class `spot`."""
    radius = RADII[kind]
    match kind:
        case "mosaic":
            squares = "M-15-15h9v9h-9zM6-15h9v9H6zM-4.5-4.5h9v9h-9zM-15 6h9v9h-9zM6 6h9v9H6z"
            parts = [_square(GOLD, "#7d5a12"), element("path", d=squares, fill="#f5d675")]
        case "porphyry":
            inlay = element("path", d="M0-12 12 0 0 12-12 0z", fill="#b03a4c", stroke="#f3d9c4")
            parts = [_square("#861c33", "#450c1a"), inlay, element("circle", r=3, fill="#f3d9c4")]
        case "city":
            parts = [_disc(radius, IVORY, "#6b4a2b"), element("path", d=_GATE, fill="#6b4a2b")]
        case "capital":
            ring = element("circle", r=radius - 4, fill="none", stroke=GOLD, stroke_width=2.5)
            parts = [_disc(radius, "#5c2060", INK), ring, element("path", d=_DOME, fill=GOLD)]
        case "navy" if spent:
            parts = [_disc(radius, "#d9d6cc", STONE), at((0, 0), anchor(STONE), scale=1.3)]
        case "navy":
            parts = [_disc(radius, DEEP, IVORY), element("path", d=_SHIP, fill=IVORY)]
        case "quarantine":
            cross = "M-4-15h8v11h11v8H4v11h-8V4h-11v-8h11z"
            parts = [_disc(radius, "#3b3a36", IVORY), element("path", d=cross, fill="#d8dd8a")]
    return join(parts)


@cache
def pawn(character: Character) -> Markup:
    style = SIDE_STYLES[character]
    return join(
        [
            element("ellipse", cy=16, rx=18, ry=6, fill=INK, fill_opacity=0.35),
            element("path", d=_PAWN, fill=IVORY, stroke=IVORY, stroke_width=7),
            element("path", d=_PAWN, fill=style.fill, stroke=INK, stroke_width=2),
            element("circle", cx=-3, cy=-22, r=3, fill=IVORY, fill_opacity=0.6),
            initial(style, 5, 17),
        ]
    )


@cache
def pennant(style: SideStyle) -> Markup:
    """The flag that marks a starting tile."""
    flag = element("path", d="M-11 17V-13H17l-6 9.5 6 9.5H-11", fill=style.fill, stroke=INK)
    pole = element("path", d="M-11 17V-15", stroke=INK, stroke_width=2.5)
    return join([flag, pole, initial(style, -3.5, 15)])


def _square(fill: str, stroke: str) -> Markup:
    return element(
        "rect", class_="spot", x=-17, y=-17, width=34, height=34, rx=4,
        fill=fill, stroke=stroke, stroke_width=2,
    )  # fmt: skip


def _disc(radius: int, fill: str, stroke: str) -> Markup:
    return element("circle", class_="spot", r=radius, fill=fill, stroke=stroke, stroke_width=3)
