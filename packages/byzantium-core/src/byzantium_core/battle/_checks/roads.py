"""The checks that pawns can get round a board.

The track is the tiles that the capital leads to, and that lead back to it. Any other tile must be a
start, the quarantine, or on the way from one of those to the track.
"""

from collections.abc import Sequence

from ..._base.errors import InvalidData
from ..._base.mistakes import Mistakes
from .._model.board import Board
from .._model.roads import Steps, distances, entrances_of, exits_of
from .._model.tiles import MAX_EXITS, Tile


def check_roads(found: Mistakes, board: Board) -> None:
    """Add the mistakes in the roads' shape. The ids must be right, but the kinds need not be."""
    exits = exits_of([tile.id for tile in board.tiles], board.roads)
    for place, ends in enumerate(exits.values()):
        if len(ends) > MAX_EXITS:
            message = f"{len(ends)} roads leave this tile; the limit is {MAX_EXITS}"
            found.add(InvalidData(message, f"tiles[{place}]"))

    entrances = entrances_of(exits)
    faults = _faults(board, exits, entrances)
    reported: set[str] = set()
    # Where a one-way road stops short, its last tile shows best what is missing.
    for place, tile in sorted(enumerate(exits), key=lambda each: bool(exits[each[1]])):
        if tile in faults and tile not in reported:
            found.add(InvalidData(faults[tile], f"tiles[{place}]"))
            # One missing road cuts off a whole group of tiles.
            group = {*distances(tile, exits), *distances(tile, entrances)}
            reported.update(each for each in group if faults.get(each) == faults[tile])


def _faults(board: Board, exits: Steps, entrances: Steps) -> dict[str, str]:
    """What is wrong with each tile that is off the track and may not be."""
    centre = _on_the_track(board.tiles, exits)
    reached, leading_back = distances(centre, exits), distances(centre, entrances)
    put_on = [*board.starts.values(), *(t.id for t in board.tiles if t.kind == "quarantine")]
    beside: set[str] = set()
    for start in put_on:
        if start not in reached and start not in beside:
            beside.update(distances(start, exits))
    needed = {"city", "capital", "navy"}
    if not any(tile.kind == "porphyry" and tile.id in reached for tile in board.tiles):
        needed.add("porphyry")  # Or the cards would stop once the pawns had left their starts.

    faults = {}
    for tile in board.tiles:
        if tile.id not in reached and tile.id not in leading_back:
            faults[tile.id] = "this tile is cut off: no road leads from it to the rest of the track"
        elif tile.id not in leading_back:
            faults[tile.id] = "a pawn that comes here has no way back to the rest of the track"
        elif tile.id not in reached and (tile.id not in beside or tile.kind in needed):
            faults[tile.id] = "no road leads to this tile from the rest of the track"
    return faults


def _on_the_track(tiles: Sequence[Tile], exits: Steps) -> str:
    """The capital or, until the board has one that a road leaves, a tile to stand in for it."""
    joined = [tile for tile in tiles if exits[tile.id]] or tiles
    for tile in joined:
        if tile.kind == "capital":
            return tile.id
    *_, farthest = distances(joined[0].id, exits)  # The first tile may be beside the track.
    return farthest
