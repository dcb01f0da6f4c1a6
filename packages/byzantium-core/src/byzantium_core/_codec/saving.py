"""Saving and loading."""

import json
from hashlib import sha256
from typing import Any, TypeVar, overload

from .._base.errors import InvalidData
from .json_text import parse_json
from .reading import reader
from .writing import CONVERTER

T = TypeVar("T")


def dump(value: object) -> Any:
    """Plain JSON data for any public value."""
    return CONVERTER.unstructure(value)


def dumps(value: object, *, indent: int | None = None) -> str:
    """`dump` as JSON text: compact, unless `indent` is given."""
    separators = (",", ":") if indent is None else None
    return json.dumps(dump(value), ensure_ascii=False, indent=indent, separators=separators)


@overload
def load(data: object, cls: type[T]) -> T: ...
@overload
def load(data: object, cls: Any) -> Any: ...
def load(data: object, cls: Any) -> Any:
    """Read plain data back strictly, or raise `InvalidData` naming the field at fault."""
    return reader(cls)(data)


@overload
def loads(text: str | bytes, cls: type[T]) -> T: ...
@overload
def loads(text: str | bytes, cls: Any) -> Any: ...
def loads(text: str | bytes, cls: Any) -> Any:
    """`load` from JSON text, or from a file's bytes in any Unicode encoding."""
    return load(parse_json(text), cls)


def load_argument(name: str, value: object, annotation: Any) -> Any:
    """Check one argument of a function as strictly as `load` checks a field."""
    try:
        return load(value, annotation)
    except InvalidData as error:
        raise error.inside(name) from None


def digest(state: object) -> str:
    """SHA-256, in hex, of a state's compact UTF-8 JSON with its keys sorted."""
    text = json.dumps(dump(state), ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return sha256(text.encode()).hexdigest()
