"""Saving and loading."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import Any, TypeVar, overload

from .._base.errors import InvalidData
from .._base.limits import MAX_BYTES, MAX_COMPONENT_BYTES, MAX_STATE_BYTES
from .component import Component
from .json_text import as_bytes, decoded, parse_json
from .lines import add_lines, name_items
from .reading import reader
from .tidying import tidy
from .writing import CONVERTER

T = TypeVar("T")


def dump(value: object) -> Any:
    """A state, a record or any other of the library's values as plain dicts, lists and scalars."""
    return CONVERTER.unstructure(value)


def dumps(value: object, *, indent: int | None = None) -> str:
    """Any of the library's values as JSON text: compact, unless `indent` is given."""
    separators = (",", ":") if indent is None else None
    return json.dumps(dump(value), ensure_ascii=False, indent=indent, separators=separators)


@overload
def load(data: object, cls: type[T]) -> T: ...
@overload
def load(data: object, cls: Any) -> Any: ...
def load(data: object, cls: Any) -> Any:
    """Build a `cls` from data such as `dump` gives, or raise `InvalidData` with every mistake."""
    try:
        return reader(cls)(data)
    except InvalidData as error:
        error._partial = None
        name_items(error, data)
        raise error from None


@overload
def loads(text: str | bytes, cls: type[T]) -> T: ...
@overload
def loads(text: str | bytes, cls: Any) -> Any: ...
def loads(text: str | bytes, cls: Any) -> Any:
    """Build a `cls` from JSON text, or from a file's bytes in any Unicode encoding.

    It raises `InvalidData` with every mistake and its line.
    """
    return load_parsed(parse_json(text), text, cls)


def load_parsed(data: object, text: str | bytes, cls: Any) -> Any:
    """`loads` for a caller who has already parsed `text` into `data`."""
    with suppress(InvalidData):
        return load(data, cls)  # Most files need no tidying, which is slow.
    try:
        return load(tidy(data, cls), cls)
    except InvalidData as error:
        add_lines(error, data, decoded(as_bytes(text)))
        raise


def load_argument(name: str, value: object, annotation: Any) -> Any:
    """Check one argument of a function as strictly as `load` checks a field."""
    try:
        return load(value, annotation)
    except InvalidData as error:
        raise error.inside(name) from None


def check_size(component: object) -> None:
    """Refuse a board or an edition so large that a game on it could not be loaded again."""
    if isinstance(component, Component):  # A `Partial` cannot be dumped.
        _check_bytes(dump(component), MAX_COMPONENT_BYTES, "too large")


def check_history_size(actions: Sequence[str], tags: Mapping[str, str]) -> None:
    """Refuse a record's actions and tags if its file could be too large to load again."""
    limit = MAX_BYTES - MAX_STATE_BYTES
    _check_bytes([actions, dict(tags)], limit, "the actions and tags are too large")


def _check_bytes(data: object, limit: int, problem: str) -> None:
    size = len(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode())
    if size > limit:
        raise InvalidData(f"{problem}: {size:,} bytes as compact JSON; the limit is {limit:,}")


def digest(state: object) -> str:
    """SHA-256, in hex, of a state's compact UTF-8 JSON with its keys sorted."""
    text = json.dumps(dump(state), ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return sha256(text.encode()).hexdigest()
