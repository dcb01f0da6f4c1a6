"""Telling what a user's file holds."""

from ._base.errors import InvalidData
from ._codec.reading import annotations
from ._record import Record
from ._registry import GAMES, components, get_game


def identify(data: object) -> type:
    """The class that parsed JSON is meant to be: a board, an edition, a state or `Record`.

    It is the one whose fields match the most keys, so a file with a mistake is still recognised.
    """
    kinds: list[type] = [Record, *[game.State for game in GAMES.values()]]
    kinds += [field.cls for field in components().values()]
    keys = data.keys() if isinstance(data, dict) else set()
    likeliest = max(kinds, key=lambda kind: len(keys & annotations(kind).keys()))
    if not isinstance(data, dict) or not keys & annotations(likeliest).keys():
        raise InvalidData("this is not a board, an edition, a state or a record")
    if "game" in data and likeliest is not Record:
        return get_game(data["game"]).State
    return likeliest
