"""`POST /v1/check`, the one route that belongs to no game."""

from byzantium_core import InvalidData, dump

from .._contract.answers import FileCheck, Mistake
from .._core import InvalidJson, check_file


def check(raw: bytes) -> FileCheck:
    """Check a file: a board, an edition, a state or a record.

    Send its bytes as they are, with any `Content-Type`. The answer is 200 whether or not the file
    has mistakes. A record's actions are not played: send them to `replay`, and compare the digests.
    """
    kind, game, value, mistakes = check_file(raw)
    return FileCheck(kind, game, dump(value), tuple(map(_mistake, mistakes)))


def _mistake(error: InvalidData) -> Mistake:
    code = "invalid_json" if isinstance(error, InvalidJson) else error.code
    return Mistake(code, error.message, error.field or None, error.line, error.column)
