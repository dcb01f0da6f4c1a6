"""The files that a study writes. A failure to write one never stops the study."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .._base.errors import ByzantiumError, InvalidData
from ._files import errors_naming, read, writing


class StudyFile:
    """A file that is opened before the study starts, and replaces `path` at `finish`."""

    def __init__(self, stack: ExitStack, path: Path, encoding: str) -> None:
        self.error: ByzantiumError | None = None
        """The first failure, after which nothing more is written and `path` is left as it was."""
        self._path = path
        self._stack = stack.enter_context(ExitStack())
        self._file = self._stack.enter_context(writing(path, encoding))

    def write(self, text: str) -> None:
        if not self.error:
            with self._keeping_error(), errors_naming(self._path):
                self._file.write(text)

    def finish(self) -> None:
        with self._keeping_error():
            self._stack.close()

    @contextmanager
    def _keeping_error(self) -> Iterator[None]:
        try:
            yield
        except ByzantiumError as error:
            self.error = error
            self._stack.__exit__(type(error), error, None)  # Removes the temporary file.


def refuse_to_destroy(path: Path, in_use: Iterable[str | Path | None]) -> None:
    """Let a study replace earlier results, but no file that it uses, and no board or saved game."""
    for other in filter(None, in_use):
        if _is_same_file(path, other):
            raise InvalidData(f"{path} is in use by this command; choose another name")
    if os.path.isfile(path):  # noqa: PTH113 (never raises)
        try:
            kind = type(read(path)).__name__.lower()
        except ByzantiumError:
            return
        raise InvalidData(f"{path} holds a saved {kind}; choose another name")


def _is_same_file(path: Path, other: str | Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:
        return os.path.realpath(path) == os.path.realpath(other)
