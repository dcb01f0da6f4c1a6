"""Reading and writing the user's files."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TextIO

from .._base.errors import ByzantiumError, InvalidData
from .._base.limits import MAX_BYTES
from .._codec.json_text import parse_json
from .._files import read_file
from .._play.notation import to_id
from .._record import Record
from .._registry import components


@contextmanager
def errors_naming(path: Path) -> Iterator[None]:
    """Raise any error of the library or the system as `InvalidData` that starts with `path`."""
    try:
        yield
    except ByzantiumError as error:
        lines = [f"{path}: {line}" for line in str(error).split("\n")]  # One for each mistake.
        raise InvalidData("\n".join(lines), code=error.code) from None
    except OSError as error:
        raise InvalidData(f"{path}: {error.strerror}") from None


def read_json(path: Path) -> Any:
    with errors_naming(path), path.open("rb") as file:
        return parse_json(file.read(MAX_BYTES + 1))


def read(path: Path, cls: type | None = None) -> Any:
    """A file's board, edition, state or record, told apart by its keys unless `cls` says."""
    with errors_naming(path), path.open("rb") as file:
        return read_file(file.read(MAX_BYTES + 1), cls)


def read_or_built_in(path: Path, cls: type | None = None) -> Any:
    """`read`, which takes a bare word that is no file's name as the id of a built-in one."""
    if path.stem != str(path) or (os.path.lexists(path) and not path.is_dir()):
        return read(path, cls)
    kinds = [field.cls for field in components().values() if cls in (None, field.cls)]
    built_ins = {id: kind for kind in kinds for id in kind.built_ins}
    if (id := to_id(path.name)) not in built_ins:
        raise InvalidData(f"{path}: is neither a file nor a built-in id ({', '.join(built_ins)})")
    return built_ins[id].built_in(id)


def read_record(path: Path) -> Record:
    """A record, or a saved state as a record with no actions."""
    saved = read(path)
    if isinstance(saved, Record):
        return saved
    with errors_naming(path):
        return Record.of(saved)


@contextmanager
def writing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Open a temporary file, which replaces `path` when the block ends without an error."""
    with errors_naming(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise InvalidData("is not a file")
        if target.exists() and not os.access(target, os.W_OK):
            raise InvalidData("is read-only")
        temporary = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with errors_naming(path):
            # A file name that is not valid Unicode may be among the text.
            file = temporary.open("w", encoding=encoding, errors="backslashreplace", newline="")
        try:
            yield file
            with errors_naming(path):
                file.flush()
                os.fsync(file.fileno())
        finally:
            with suppress(OSError):
                file.close()
        with errors_naming(path):
            if target.exists():
                temporary.chmod(target.stat().st_mode)
            temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()


def write(path: Path, text: str) -> None:
    with writing(path) as file, errors_naming(path):
        file.write(text + "\n")


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """The first of `STEM-1SUFFIX`, `STEM-2SUFFIX` and so on that is not in the folder."""
    paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def refuse_to_overwrite(path: Path, advice: str = "choose another name") -> None:
    if os.path.lexists(path):
        raise InvalidData(f"{path} already exists; {advice}")
