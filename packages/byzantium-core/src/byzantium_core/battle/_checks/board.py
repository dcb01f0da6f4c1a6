"""The checks that a board is playable. Each raises `InvalidData`."""

from collections import Counter

from ..._base.errors import InvalidData, require, unknown
from .._model.board import Board
from .._model.tiles import MAX_CITIES, MAX_EXITS
from .._model.track import Track, distances


def check_board(board: Board) -> None:
    _check_tiles(board)
    _check_references(board)
    _check_exits(board._track)


def _check_tiles(board: Board) -> None:
    seen = set()
    for place, tile in enumerate(board.tiles):
        if tile.id in seen:
            raise InvalidData(f"another tile is called {tile.id!r}", f"tiles[{place}].id")
        seen.add(tile.id)
    kinds = Counter(tile.kind for tile in board.tiles)
    for kind in ("capital", "quarantine"):
        require(kinds[kind] == 1, "tiles", f"needs exactly one {kind} tile, not {kinds[kind]}")
    require(kinds["porphyry"], "tiles", "needs at least one porphyry tile")
    cities = kinds["city"] + 1
    require(cities <= MAX_CITIES, "tiles", f"{cities} cities; the limit is {MAX_CITIES}")


def _check_references(board: Board) -> None:
    tiles = dict.fromkeys(tile.id for tile in board.tiles)
    for number, road in enumerate(board.roads):
        for place, tile in enumerate(road.path):
            if tile not in tiles:
                raise unknown("tile", tile, tiles, f"roads[{number}].path[{place}]")
            if place and tile == road.path[place - 1]:
                raise InvalidData(
                    f"a road cannot lead from {tile!r} to itself", f"roads[{number}].path[{place}]"
                )
    for character, tile in board.starts.items():
        if tile not in tiles:
            raise unknown("tile", tile, tiles, f"starts.{character}")


def _check_exits(track: Track) -> None:
    entrances: dict[str, list[str]] = {tile: [] for tile in track.tiles}
    for tile, exits in track.exits.items():
        if len(exits) > MAX_EXITS:
            raise InvalidData(f"{tile!r} has {len(exits)} exits; the limit is {MAX_EXITS}", "roads")
        for there in exits:
            entrances[there].append(tile)
    # Every tile reaches every other if all can be reached from the capital and can reach it.
    outward, inward = track.distances[track.capital], distances(track.capital, entrances)
    for tile in track.tiles:
        if tile not in outward:
            raise InvalidData(f"{tile!r} cannot be reached from {track.capital!r}", "roads")
        if tile not in inward:
            raise InvalidData(f"{track.capital!r} cannot be reached from {tile!r}", "roads")
