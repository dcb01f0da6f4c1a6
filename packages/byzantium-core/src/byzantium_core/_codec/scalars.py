"""Strict readers for JSON's scalars: nothing is coerced."""

import re
from collections.abc import Callable, Sized
from numbers import Integral
from typing import Any, TypeAlias

from .._base.errors import InvalidData, quote, unknown
from .._base.words import counted
from .fields import Length, Pattern, Range

Reader: TypeAlias = Callable[[Any], Any]

_SURROGATE = re.compile("[\ud800-\udfff]")


def expected(what: str, value: object) -> InvalidData:
    return InvalidData(f"expected {what}, got {quote(value)}")


def check_length(value: Sized, length: Length, one: str, many: str) -> None:
    if len(value) > length.high:
        raise InvalidData(f"{len(value):,} {many}; the limit is {length.high:,}")
    if len(value) < length.low:
        raise InvalidData(f"{counted(len(value), one, many)}; at least {length.low} needed")


def read_bool(value: object) -> bool:
    if type(value) is not bool:
        raise expected("true or false", value)
    return value


def _is_integer(value: object) -> bool:
    """True for NumPy's integers too, and for 2.0, which JSON Schema counts as one."""
    if type(value) is float:
        return value.is_integer()
    return type(value) is not bool and isinstance(value, Integral)


def int_reader(bounds: Range) -> Reader:
    low, high = bounds.low, bounds.high

    def read(value: Any) -> Any:
        if type(value) is not int:
            if not _is_integer(value):
                raise expected("an integer", value)
            value = int(value)
        if value > high:
            raise InvalidData(f"{quote(value)} is too large; the limit is {high:,}")
        if value < low:
            raise InvalidData(f"{quote(value)} is too small; the least is {low:,}")
        return value

    return read


def str_reader(length: Length, pattern: Pattern | None) -> Reader:
    low, high = length.low, length.high
    matches = re.compile(pattern.regex).fullmatch if pattern else None
    meaning = pattern.meaning if pattern else ""

    def read(value: object) -> str:
        if type(value) is not str:
            raise expected("text", value)
        if not low <= len(value) <= high:
            check_length(value, length, "character", "characters")
        if matches and not matches(value):
            raise expected(meaning, value)
        if not value.isascii() and _SURROGATE.search(value):
            raise expected("valid Unicode text", value)
        return value

    return read


def literal_reader(choices: tuple[str | int, ...]) -> Reader:
    # Handing back our own strings lets the rules compare them by identity.
    canonical = {choice: choice for choice in choices}

    def read(value: Any) -> str | int:
        if (type(value) is str or _is_integer(value)) and value in canonical:
            return canonical[value]
        raise unknown("value", value, choices)

    return read
