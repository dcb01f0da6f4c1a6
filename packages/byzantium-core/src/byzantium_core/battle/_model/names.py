"""The names of characters and tiles, as shown to players."""

from collections.abc import Mapping
from typing import Final

from .board import Board
from .pieces import CHARACTERS, Character

SEAT_NAMES: Final[Mapping[Character, str]] = {id: each.name for id, each in CHARACTERS.items()}


def player_name(character: Character) -> str:
    return CHARACTERS[character].name


def tile_name(board: Board, id: str) -> str:
    """The tile's own name, or words for where it lies. An unknown id is returned as it is."""
    return board._track.names.get(id, id)
