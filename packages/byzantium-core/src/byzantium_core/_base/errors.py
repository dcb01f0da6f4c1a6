"""The errors that the library raises."""

import reprlib
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from typing import Self


class ByzantiumError(Exception):
    """The base of every error. `code` is stable; the sentence is for people."""

    code: str


class IllegalAction(ByzantiumError):
    """The rules do not allow this action now."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class InvalidData(ByzantiumError):
    """Data or a set-up argument is malformed or impossible. `field` says where."""

    def __init__(self, message: str, field: str = "", code: str = "invalid_data") -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.code = code

    def inside(self, parent: str | int) -> Self:
        """Put a key or an index in front of `field`: `y` inside 3 becomes `[3].y`."""
        head = f"[{parent}]" if isinstance(parent, int) else parent
        joint = "." if self.field and not self.field.startswith("[") else ""
        self.field = f"{head}{joint}{self.field}"
        return self

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message


_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 50
_SHORT.maxlevel = 1


def quote(value: object) -> str:
    """A short, printable form of any value, for an error message."""
    if value is None or isinstance(value, bool):
        return "null" if value is None else str(value).lower()
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    return _SHORT.repr(value)


def unknown(what: str, value: object, valid: Iterable[object], field: str = "") -> InvalidData:
    """The error for a value outside a known set, naming the nearest valid one."""
    names = [str(name) for name in valid]
    typed = value[:50].lower() if isinstance(value, str) else quote(value)
    if nearest := get_close_matches(typed, names, n=1):
        advice = f"did you mean {nearest[0]!r}?"
    elif names:
        advice = "expected one of " + ", ".join(islice(names, 12)) + ", …" * (len(names) > 12)
    else:
        advice = "there are none"
    return InvalidData(f"unknown {what} {quote(value)}; {advice}", field)


def require(condition: object, field: str, message: str) -> None:
    """Refuse data unless `condition` holds."""
    if not condition:
        raise InvalidData(message, field)
