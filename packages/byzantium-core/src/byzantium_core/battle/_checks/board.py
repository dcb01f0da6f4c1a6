"""The checks that a board is playable."""

from collections import Counter
from collections.abc import Collection
from typing import Final

from ..._base.errors import InvalidData, require, unknown
from ..._base.mistakes import Mistakes
from ..._codec.saving import check_size
from .._model.board import Board
from .._model.tiles import MAX_CITIES, MAX_EXITS, Road
from .._model.track import Track, distances

_SURELY_SMALL_ROADS: Final = 50_000
"""A board whose roads list no more tiles than this is within the limit on size, whatever else."""


def check_board(board: Board) -> None:
    """Raise `InvalidData` with the board's mistakes. It may be a `Partial`."""
    found = Mistakes()
    with found:
        _check_ids(found, board)
    with found:
        _check_kinds(found, board)
    with found:
        _check_references(found, board)
    found.raise_any()  # A wrong id breaks the roads, so their shape is judged only after.
    if sum(len(road.path) for road in board.roads) > _SURELY_SMALL_ROADS:
        check_size(board)
    _check_exits(found, board._track)
    found.raise_any()


def _check_ids(found: Mistakes, board: Board) -> None:
    seen = set()
    for place, tile in enumerate(board.tiles):
        if tile.id in seen:
            found.add(InvalidData(f"another tile is called {tile.id!r}", f"tiles[{place}].id"))
        seen.add(tile.id)


def _check_kinds(found: Mistakes, board: Board) -> None:
    kinds = Counter(tile.kind for tile in board.tiles)
    for kind in ("capital", "quarantine"):
        with found:
            require(kinds[kind] == 1, "tiles", f"needs exactly one {kind} tile, not {kinds[kind]}")
    with found:
        require(kinds["porphyry"], "tiles", "needs at least one porphyry tile")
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


def _check_exits(found: Mistakes, track: Track) -> None:
    entrances: dict[str, list[str]] = {tile: [] for tile in track.tiles}
    for tile, exits in track.exits.items():
        if len(exits) > MAX_EXITS:
            message = f"{tile!r} has {len(exits)} exits; the limit is {MAX_EXITS}"
            found.add(InvalidData(message, "roads"))
        for there in exits:
            entrances[there].append(tile)
    # Every tile reaches every other if all can be reached from the capital and can reach it.
    outward, inward = track.distances[track.capital], distances(track.capital, entrances)
    reported: set[str] = set()
    for tile in track.tiles:
        if (tile not in outward or tile not in inward) and tile not in reported:
            end, start = (tile, track.capital) if tile not in outward else (track.capital, tile)
            found.add(InvalidData(f"{end!r} cannot be reached from {start!r}", "roads"))
            # One missing road cuts off a whole group of tiles.
            reported.update(track.distances[tile], distances(tile, entrances))
