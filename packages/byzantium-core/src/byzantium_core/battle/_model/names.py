"""The names of characters and tiles, as shown to players."""

from .board import Board
from .pieces import CHARACTERS, Character


def player_name(character: Character) -> str:
    return CHARACTERS[character].name


def tile_name(board: Board, id: str) -> str:
    """The tile's own name, or one made from its id. An unknown id is returned as it is."""
    tile = board._track.tiles.get(id)
    if tile is None:
        return id
    if tile.name:
        return tile.name
    if tile.kind in ("city", "capital"):
        return id.replace("_", " ").title()
    return f"{'Navy' if tile.kind == 'navy' else tile.kind} tile {id}"
