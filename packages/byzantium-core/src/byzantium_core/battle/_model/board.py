"""The board as data."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Annotated, ClassVar, Final, Literal, TypeAlias

from attrs import frozen

from ..._codec.component import Component
from ..._codec.fields import Doc, Id, Length, Name, OrBuiltIn
from .pieces import Character
from .tiles import MAX_EXITS, MAX_TILES, Road, Tile
from .track import Track

DEFAULT_BOARD: Final = "empire_1"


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
        is_small = sum(len(road.path) for road in self.roads) <= _MAX_SHARED_SIZE
        return (_shared_track if is_small else Track)(self.tiles, self.roads)

    def _check(self) -> None:
        from .._checks.board import check_board

        check_board(self)

    def __repr__(self) -> str:
        return f"<Board {self.id}: {len(self.tiles)} tiles, {len(self._track.cities)} cities>"


# Equal boards share a track, so a board that is loaded again keeps its cached walks. Boards whose
# roads list more tiles than this do not, since their walks can fill many megabytes.
_MAX_SHARED_SIZE: Final = 600
_shared_track: Final = lru_cache(maxsize=8)(Track)

BoardOrId: TypeAlias = Annotated[
    Board, OrBuiltIn(), Doc("A built-in board's id, or a custom board in full.")
]
