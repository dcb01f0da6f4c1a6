"""Collecting several mistakes into one error."""

from types import SimpleNamespace
from typing import NoReturn

from .errors import InvalidData
from .limits import MAX_MISTAKES


class Unreadable(AttributeError):
    """A check asked a `Partial` for a field that is missing or malformed."""


class Partial(SimpleNamespace):
    """Stands for an object that has mistakes, and holds those of its fields that could be read."""

    def __getattr__(self, name: str) -> NoReturn:
        raise Unreadable(name)


class Mistakes:
    """The mistakes found so far. Adding the 50th raises them all, which bounds the work.

    Each `with mistakes:` block is one independent check. If it raises `InvalidData`, that is added
    and the code after the block runs. A block that meets an `Unreadable` field is skipped.
    """

    def __init__(self) -> None:
        self._found: list[InvalidData] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, error: InvalidData) -> None:
        self._found += error.mistakes[: MAX_MISTAKES - len(self)]
        if len(self) == MAX_MISTAKES:
            raise self.error() from None

    def error(self, partial: object = None) -> InvalidData:
        """One error for all of the mistakes, of which there must be at least one."""
        error = first = self._found[0]
        if len(self) > 1:
            error = InvalidData(first.message, first.field, first.code)
            error._parts = tuple(self._found)
            for part in error._parts:
                part._partial = None
        error._partial = partial
        return error

    def raise_any(self) -> None:
        if self._found:
            raise self.error()

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, InvalidData):
            self.add(error)
        return isinstance(error, InvalidData | Unreadable)
