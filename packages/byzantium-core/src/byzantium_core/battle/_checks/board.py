"""The checks that a board is playable."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Final

from ..._base.errors import InvalidData, require, unknown
from ..._base.mistakes import Mistakes
from ..._codec.saving import check_size
from .._model.board import Board
from .._model.tiles import MAX_CITIES, Road, TileKind
from .roads import check_roads

_NEEDED: Final[Mapping[TileKind, str]] = {
    "capital": "a capital",
    "quarantine": "a quarantine tile (Ragusa)",
    "porphyry": "at least one porphyry tile",
}
_SURELY_SMALL_ROADS: Final = 50_000
"""A board whose roads list no more tiles than this is within the limit on size, whatever else."""


def check_board(board: Board) -> None:
    """Raise `InvalidData` with the board's mistakes. It may be a `Partial`.

    A mistake about one tile has that tile as its field, so that an editor can point to it.
    """
    found = Mistakes()
    with found:
        _check_kinds(found, board)
    with found:
        before = len(found)
        with found:
            _check_ids(found, board)
        _check_references(found, board)
        if len(found) == before:  # A wrong id breaks the roads, so their shape waits for it.
            if sum(len(road.path) for road in board.roads) > _SURELY_SMALL_ROADS:
                check_size(board)
            check_roads(found, board)
    found.raise_any()


def _check_ids(found: Mistakes, board: Board) -> None:
    seen = set()
    for place, tile in enumerate(board.tiles):
        if tile.id in seen:
            found.add(InvalidData(f"another tile is called {tile.id!r}", f"tiles[{place}].id"))
        seen.add(tile.id)


def _check_kinds(found: Mistakes, board: Board) -> None:
    kinds = Counter(tile.kind for tile in board.tiles)
    for place, tile in enumerate(board.tiles):
        if tile.kind in ("capital", "quarantine") and kinds[tile.kind] > 1:
            message = f"only one tile can be the {tile.kind}, and {kinds[tile.kind]} are"
            found.add(InvalidData(message, f"tiles[{place}].kind"))
    for kind, words in _NEEDED.items():
        if not kinds[kind]:
            found.add(InvalidData(f"needs {words}", "tiles"))
    cities = kinds["city"] + 1
    require(cities <= MAX_CITIES, "tiles", f"{cities} cities; the limit is {MAX_CITIES}")


def _check_references(found: Mistakes, board: Board) -> None:
    tiles = dict.fromkeys(tile.id for tile in board.tiles)
    with found:
        for number, road in enumerate(board.roads):
            with found:
                _check_road(found, road, number, tiles)
    for character, tile in board.starts.items():
        if tile not in tiles:
            found.add(unknown("tile", tile, tiles, f"starts.{character}"))


def _check_road(found: Mistakes, road: Road, number: int, tiles: Collection[str]) -> None:
    for place, tile in enumerate(road.path):
        if tile not in tiles:
            found.add(unknown("tile", tile, tiles, f"roads[{number}].path[{place}]"))
        elif place and tile == road.path[place - 1]:
            message = f"a road cannot lead from {tile!r} to itself"
            found.add(InvalidData(message, f"roads[{number}].path[{place}]"))
