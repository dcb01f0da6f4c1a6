"""Reading and writing the user's files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from .._base.errors import ByzantiumError, InvalidData
from .._base.limits import MAX_BYTES
from .._codec.json_text import parse_json
from .._codec.reading import annotations
from .._codec.saving import load
from .._record import Record
from .._registry import GAMES, component_of, get_game


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Name the file in whatever goes wrong with it."""
    try:
        yield
    except ByzantiumError as error:
        raise InvalidData(f"{path}: {error}", code=error.code) from None
    except OSError as error:
        raise InvalidData(f"{path}: {error.strerror}") from None


def read_json(path: Path) -> Any:
    with blaming(path), path.open("rb") as file:
        return parse_json(file.read(MAX_BYTES + 1))


def read(path: Path, cls: type | None = None) -> Any:
    """A file's board, edition, state or record, told apart by its keys unless `cls` says."""
    data = read_json(path)
    with blaming(path):
        return load(data, cls or _guess_type(data))


def read_record(path: Path) -> Record:
    """A record, or a saved state as a record with no actions."""
    saved = read(path)
    if isinstance(saved, Record):
        return saved
    with blaming(path):
        return Record.of(saved)


def _guess_type(data: object) -> type:
    kinds: list[type] = [Record]
    for game in GAMES.values():
        kinds += [game.State, component_of(game).cls]
    keys = data.keys() if isinstance(data, dict) else set()
    likeliest = max(kinds, key=lambda kind: len(keys & annotations(kind).keys()))
    if not isinstance(data, dict) or not keys & annotations(likeliest).keys():
        raise InvalidData("this is not a board, an edition, a state or a record")
    if "game" in data and likeliest is not Record:
        return get_game(data["game"]).State
    return likeliest


@contextmanager
def writing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A file that takes the place of `path` only once it is whole."""
    with blaming(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise InvalidData("is not a file")
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        file = draft.open("w", encoding=encoding, newline="")
    try:
        yield file
        with blaming(path):
            file.flush()
            os.fsync(file.fileno())
            file.close()
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    finally:
        with suppress(OSError):
            file.close()
        draft.unlink(missing_ok=True)


def write(path: Path, text: str) -> None:
    with writing(path) as file, blaming(path):
        file.write(text + "\n")


def refuse_to_overwrite(path: Path, advice: str = "choose another name") -> None:
    if os.path.lexists(path):
        raise InvalidData(f"{path} already exists; {advice}")
