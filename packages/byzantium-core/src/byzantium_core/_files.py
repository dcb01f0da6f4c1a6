"""Telling what a user's file holds, and what is wrong with it."""

from typing import Any, NamedTuple

from ._base.errors import InvalidData
from ._codec.json_text import parse_json
from ._codec.reading import annotations
from ._codec.saving import load_parsed
from ._codec.schema import Schema, file_schema
from ._record import Record
from ._registry import GAMES, components, get_game


class FileReport(NamedTuple):
    """What a file is, as far as that can be told, and its loaded value or its mistakes."""

    kind: str | None
    game: str | None
    value: Any
    mistakes: tuple[InvalidData, ...]


def check_file(raw: bytes) -> FileReport:
    """Read a board, an edition, a state or a record. A record's actions are not played."""
    kind = game = None
    try:
        data = parse_json(raw)
        cls = identify(data)
        kind, game = cls.__name__.lower(), _game_id(cls, data)
        return FileReport(kind, game, load_parsed(data, raw, cls), ())
    except InvalidData as error:
        return FileReport(kind, game, None, error.mistakes)


def read_file(raw: bytes, cls: type | None = None) -> Any:
    """`loads`, which tells the class from the keys unless `cls` is given."""
    data = parse_json(raw)
    return load_parsed(data, raw, cls or identify(data))


def schemas() -> dict[str, Schema]:
    """The JSON Schemas of boards and editions, by file name."""
    return {schema_name(cls): file_schema(cls) for _, cls in components().values()}


def schema_name(cls: type) -> str:
    return f"{cls.__name__.lower()}.schema.json"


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


def _game_id(cls: type, data: dict[str, object]) -> str | None:
    if cls is Record:
        return next((id for id in GAMES if id == data.get("game")), None)
    owners: dict[type, str] = {game.State: id for id, game in GAMES.items()}
    owners |= {component.cls: id for id, component in components().items()}
    return owners[cls]
