"""The board as data."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Annotated, ClassVar, Final, Literal, TypeAlias

from attrs import frozen

from ..._codec.component import Component
from ..._codec.fields import Coordinate, Doc, Id, Length, Name, OrBuiltIn, Prose
from ..._codec.reading import Checked
from .pieces import Character
from .track import Track

MAX_TILES: Final = 500
MAX_EXITS: Final = 8
MAX_CITIES: Final = 100
DEFAULT_BOARD: Final = "empire_1"

TileKind: TypeAlias = Literal["mosaic", "porphyry", "city", "capital", "navy", "quarantine"]


@frozen
class Tile(Checked):
    """A place where a pawn can stand."""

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


@frozen(cache_hash=True, repr=False)
class Board(Component):
    """Tiles, the roads between them, and where each character starts."""

    built_ins: ClassVar[tuple[str, ...]] = (DEFAULT_BOARD,)

    id: Id
    tiles: Annotated[tuple[Tile, ...], Length(1, MAX_TILES)]
    roads: Annotated[tuple[Road, ...], Length(1, MAX_TILES * MAX_EXITS)]
    starts: Annotated[Mapping[Character, Id], Doc("Each character in play needs one.")]
    name: Name | None = None
    backdrop: Annotated[
        Literal["mediterranean"] | None,
        Doc("A coastline to draw under the tiles: x = (lon − 5) × 63, y = (52 − lat) × 80."),
    ] = None

    @cached_property
    def _track(self) -> Track:
        is_small = sum(len(road.path) for road in self.roads) <= _SMALL_BOARD
        return (_shared_track if is_small else Track)(self.tiles, self.roads)

    def _check(self) -> None:
        from .._checks.board import check_board

        check_board(self)

    def __repr__(self) -> str:
        return f"<Board {self.id}: {len(self.tiles)} tiles, {len(self._track.cities)} cities>"


# A board that is loaded again finds its walks already worked out. Large boards are left out,
# since their walks can fill many megabytes.
_SMALL_BOARD: Final = 600
_shared_track: Final = lru_cache(maxsize=8)(Track)

BoardOrId: TypeAlias = Annotated[
    Board, OrBuiltIn(), Doc("A built-in board's id, or a custom board in full.")
]
