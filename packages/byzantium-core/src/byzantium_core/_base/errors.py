"""The errors that the library raises."""

import reprlib
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from heapq import nlargest
from itertools import islice, pairwise
from typing import Any, Self

from .limits import MAX_MISTAKES
from .words import listed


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
    """Data or a set-up argument is malformed or impossible.

    `message` and `field` are the first mistake's, and `mistakes` has them all. `line` and `column`
    count from 1, and are None unless the data was read from text.
    """

    line: int | None = None
    column: int | None = None
    _parts: "tuple[InvalidData, ...]" = ()
    """The separate mistakes, if there are several."""
    _unknown: str | None = None
    """The key or list item at fault, where `field` names only the object or list that holds it."""
    _partial: object = None
    """As much of the value as could be read, for the checks that can do without the rest."""

    def __init__(self, message: str, field: str = "", code: str = "invalid_data") -> None:
        super().__init__(message)
        self.message = message
        self.field = field
        self.code = code

    @property
    def mistakes(self) -> "tuple[InvalidData, ...]":
        """An error for each mistake that was found, up to 50."""
        return self._parts or (self,)

    def inside(self, parent: str | int) -> Self:
        """Put a key or an index in front of `field`: `y` inside 3 becomes `[3].y`."""
        head = f"[{parent}]" if isinstance(parent, int) else parent
        errors: list[InvalidData] = [self, *self._parts]
        for error in errors:
            joint = "." if error.field and not error.field.startswith("[") else ""
            error.field = f"{head}{joint}{error.field}"
        return self

    def __str__(self) -> str:
        if self._parts:
            more = ["There may be more mistakes."] * (len(self._parts) == MAX_MISTAKES)
            return "\n".join([*map(str, self._parts), *more])
        text = f"{self.field}: {self.message}" if self.field else self.message
        return f"{text} [line {self.line}]" if self.line else text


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


def nearest(value: object, names: Iterable[str]) -> str | None:
    """The name that `value` is most likely a misspelling of, if any is close."""
    typed = value[:50].lower() if isinstance(value, str) else quote(value)
    # difflib is slow on a large map, so it gets only the names that share most pairs of letters.
    pairs = set(pairwise(typed))
    likely = nlargest(20, names, key=lambda name: len(pairs.intersection(pairwise(name))))
    return next(iter(get_close_matches(typed, likely, n=1)), None)


def unknown(what: str, value: object, valid: Iterable[object], field: str = "") -> InvalidData:
    """The error for a value outside a known set, naming the nearest valid one."""
    names = [str(name) for name in valid]
    if meant := nearest(value, names):
        advice = f"did you mean {meant!r}?"
    elif names:
        advice = "expected one of " + ", ".join(islice(names, 12)) + ", …" * (len(names) > 12)
    else:
        advice = "there are none"
    error = InvalidData(f"unknown {what} {quote(value)}; {advice}", field)
    error._unknown = value if isinstance(value, str) else None
    return error


def quote_typed(id: object) -> str:
    """`quote` for an id that was made from what a player typed, with its spaces put back."""
    return quote(id.replace("_", " ") if isinstance(id, str) else id)


def nearest_named(typed: object, names: Mapping[str, str]) -> str | None:
    """The id that `typed` is most likely a misspelling of, or whose printed name it is close to."""
    spellings = {name.lower().replace(" ", "_"): id for id, name in names.items()}
    spellings |= {id: id for id in names}
    return spellings.get(nearest(typed, spellings) or "")


def unknown_name(
    what: str, typed: object, valid: Iterable[str], names: Mapping[Any, str], field: str = ""
) -> InvalidData:
    """`unknown` in a player's words. `names` has printed names by id, of more than `valid`."""
    choices = {id: names[id] for id in valid}
    if isinstance(typed, str) and typed in names:
        problem = f"{names[typed]} is not {'an' if what[0] in 'aeiou' else 'a'} {what} in this game"
    else:
        problem = f"unknown {what} {quote_typed(typed)}"
        if meant := nearest_named(typed, choices):
            return InvalidData(f"{problem}; did you mean {choices[meant]}?", field)
    if not choices:
        return InvalidData(f"{problem}; there are none", field)
    shown = [*islice(choices.values(), 12), *["another"] * (len(choices) > 12)]
    return InvalidData(f"{problem}; expected {listed(shown, 'or')}", field)


def require(condition: object, field: str, message: str) -> None:
    """Refuse data unless `condition` holds."""
    if not condition:
        raise InvalidData(message, field)
