"""`POST /v1/check`, the one route that belongs to no game."""

from byzantium_core import GAMES, InvalidData, Record, dump, load

from ._contract.answers import FileCheck, Mistake
from ._core import InvalidJson, components, identify, parse_json


def check(raw: bytes) -> FileCheck:
    """Check a file: a board, an edition, a state or a record.

    Send its bytes as they are, with any `Content-Type`. The answer is 200 whether or not the file
    has mistakes. A record's actions are not played: send them to `replay`, and compare the digests.
    """
    kind = game = None
    try:
        data = parse_json(raw)
        cls = identify(data)
        kind, game = cls.__name__.lower(), _game_id(cls, data)
        return FileCheck(kind, game, dump(load(data, cls)), mistakes=())
    except InvalidData as error:
        return FileCheck(kind, game, None, mistakes=(_mistake(error),))


def _game_id(cls: type, data: dict[str, object]) -> str | None:
    if cls is Record:
        return next((id for id in GAMES if id == data.get("game")), None)
    owners: dict[type, str] = {game.State: id for id, game in GAMES.items()}
    owners |= {component.cls: id for id, component in components().items()}
    return owners[cls]


def _mistake(error: InvalidData) -> Mistake:
    line, column = (error.line, error.column) if isinstance(error, InvalidJson) else (None, None)
    code = "invalid_json" if isinstance(error, InvalidJson) else error.code
    return Mistake(code, error.message, error.field or None, line, column)
