"""The tiles and roads that a board is made of, and the limits on their number."""

from typing import Annotated, Final, Literal, TypeAlias

from attrs import frozen

from ..._codec.fields import Coordinate, Doc, Id, Length, Name, Prose
from ..._codec.reading import Checked

MAX_TILES: Final = 500
MAX_EXITS: Final = 8
MAX_CITIES: Final = 100

TileKind: TypeAlias = Literal["mosaic", "porphyry", "city", "capital", "navy", "quarantine"]
"""What a tile is. Landing on `porphyry` draws a card, and `mosaic` does nothing."""


@frozen
class Tile(Checked):
    """A place on the board where a pawn can stand."""

    id: Id
    kind: TileKind
    x: Annotated[Coordinate, Doc("Grows to the right.")]
    y: Annotated[Coordinate, Doc("Grows downwards.")]
    name: Name | None = None
    landmark: Annotated[Name | None, Doc("The picture on a city's card.")] = None
    history: Annotated[Prose | None, Doc("The text on a city's card.")] = None


@frozen
class Road(Checked):
    """A road or sea lane, which joins each tile of its path to the next."""

    path: Annotated[tuple[Id, ...], Length(2, MAX_TILES * MAX_EXITS)]
    one_way: bool = False
