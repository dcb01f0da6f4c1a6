"""Telling a file's author where a mistake is. This runs only after reading has failed."""

import json
import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice
from typing import Any, Final

from .._base.errors import InvalidData, quote

_STEP: Final = re.compile(r"\[(\d{1,9})\]|([^.\[]+)")
_GAP: Final = re.compile(r"[\s,:]*")
_TOKEN: Final = re.compile(r'("(?:[^"\\]++|\\.)*+"?)(\s*:)?|[{}]|NaN|-?Infinity')
_DECODER: Final = json.JSONDecoder()

_MAX_SCANNED: Final = 200_000
"""How many entries of one list or object, or tokens of one file, are searched for a line."""


def name_items(error: InvalidData, data: object) -> None:
    """Add to each message the id, or else the name, of the list item that its field lies in."""
    for mistake in error.mistakes:
        names = [
            value.get("id", value.get("name"))
            for step, value in _path(mistake, data)
            if type(step) is int and type(value) is dict
        ]
        names = [name for name in names if type(name) is str]
        if names and not mistake.field.endswith(".id"):
            mistake.message += f" (in {quote(names[-1])})"
    error.message = error.mistakes[0].message


def add_lines(error: InvalidData, data: object, text: str) -> None:
    """Set each mistake's line and column in `text`. A missing field gets those of its object."""
    entries = cache(partial(_entries, text))
    for mistake in error.mistakes:
        shown = start = _after_gap(text, 0)
        for step, _ in _path(mistake, data):
            if step not in entries(start):
                break
            shown, start = entries(start)[step]
        mistake.line, mistake.column = _line_and_column(text, shown)
    error.line, error.column = error.mistakes[0].line, error.mistakes[0].column


def first_refused_token(text: str) -> tuple[str, int, int] | None:
    """The first repeated key, `NaN` or `Infinity`, as it is written, with its line and column."""
    objects: list[set[str]] = []
    for match in islice(_TOKEN.finditer(text), _MAX_SCANNED):
        string, colon = match.groups()
        if match[0] == "{":
            objects.append(set())
        elif match[0] == "}":
            objects.pop()
        elif not string or (colon and json.loads(string) in objects[-1]):
            return string or match[0], *_line_and_column(text, match.start())
        elif colon:
            objects[-1].add(json.loads(string))
    return None


def _path(mistake: InvalidData, data: Any) -> Iterator[tuple[str | int, Any]]:
    """Each key or index on the way to a mistake, with its value, as far as `data` has them."""
    for index, key in _STEP.findall(mistake.field):
        step: str | int = key or int(index)
        holds = key in data if type(data) is dict else type(data) is list and not key
        if not holds or (not key and int(index) >= len(data)):
            return
        data = data[step]
        yield step, data
    if (unknown := mistake._unknown) is not None and type(data) in (dict, list) and unknown in data:
        step = unknown if type(data) is dict else data.index(unknown)
        yield step, None


def _entries(text: str, start: int) -> dict[str | int, tuple[int, int]]:
    """For the object or list at `start`: where each entry begins, and where its value does."""
    entries: dict[str | int, tuple[int, int]] = {}
    position = _after_gap(text, start + 1)
    for index in range(_MAX_SCANNED):
        if text[position] in "]}":
            break
        step, shown = index, position
        if text[start] == "{":
            step, position = _read(text, position)
        entries[step] = shown, position
        position = _read(text, position)[1]
    return entries


def _read(text: str, start: int) -> tuple[Any, int]:
    """The JSON value at `start`, and where the next one begins."""
    value, end = _DECODER.raw_decode(text, start)
    return value, _after_gap(text, end)


def _after_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    assert gap
    return gap.end()


def _line_and_column(text: str, position: int) -> tuple[int, int]:
    return text.count("\n", 0, position) + 1, position - text.rfind("\n", 0, position)
