"""Strict readers from plain JSON data to typed values, built once from each annotation.

cattrs' own hooks coerce (`2.9` to `2`, `"false"` to `True`) and do not suggest the nearest key,
which would misread hand-edited files in silence.
"""

from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import attrs

from .._base.errors import InvalidData, quote, unknown
from .._base.frozen_map import FrozenMap
from .fields import Length, OrBuiltIn, Pattern, Range, Tally
from .headers import Tagged
from .scalars import (
    Reader,
    check_length,
    expected,
    int_reader,
    literal_reader,
    read_bool,
    str_reader,
)

T = TypeVar("T")


class Checked:
    """An attrs class whose constructor checks its fields as `load` does, and freezes them."""

    __slots__ = ()

    def __attrs_post_init__(self) -> None:
        cls: type = type(self)
        for name, read in _field_readers(cls).items():
            try:
                object.__setattr__(self, name, read(getattr(self, name)))
            except InvalidData as error:
                raise error.inside(name) from None
        self._check()

    def _check(self) -> None:
        """Raise `InvalidData` if the fields, each well formed, do not fit together."""


def split(annotation: Any) -> tuple[Any, tuple[object, ...]]:
    """An annotation's bare type and its `Annotated` notes."""
    if get_origin(annotation) is Annotated:
        bare, *notes = get_args(annotation)
        return bare, tuple(notes)
    return annotation, ()


def note(notes: tuple[object, ...], kind: type[T]) -> T | None:
    """The outermost note of one kind."""
    return next((each for each in reversed(notes) if isinstance(each, kind)), None)


@cache
def annotations(cls: type) -> dict[str, Any]:
    """The annotation of each field of an attrs class."""
    return {field.name: field.type for field in attrs.fields(attrs.resolve_types(cls))}


@cache
def reader(annotation: Any) -> Reader:
    """The function that turns plain data into an `annotation`, or raises `InvalidData`."""
    bare, notes = split(annotation)
    origin, args = get_origin(bare), get_args(bare)
    length = note(notes, Length) or Length()
    if bare is bool:
        return read_bool
    if bare is int:
        return int_reader(note(notes, Range) or Range())
    if bare is str:
        return str_reader(length, note(notes, Pattern))
    if origin is Literal:
        return literal_reader(args)
    if origin is tuple and args[-1] is ...:
        return _tuple_reader(reader(args[0]), length)
    if origin is Mapping:
        return _mapping_reader(reader(args[0]), reader(args[1]), length, Tally() in notes)
    if origin in (Union, UnionType):
        return _union_reader(args)
    if note(notes, OrBuiltIn):
        inline = reader(bare)
        return lambda value: bare.built_in(value) if type(value) is str else inline(value)
    if attrs.has(bare):
        return _class_reader(bare)
    raise TypeError(f"{annotation!r} is not a type that can be loaded")


def _tuple_reader(read_item: Reader, length: Length) -> Reader:
    low, high = length.low, length.high

    def read(value: Any) -> tuple[Any, ...]:
        if type(value) not in (list, tuple):
            raise expected("a list", value)
        if not low <= len(value) <= high:
            check_length(value, length, "items")
        items: list[Any] = []
        try:
            for item in value:
                items.append(read_item(item))
        except InvalidData as error:
            raise error.inside(len(items)) from None
        return tuple(items)

    return read


def _mapping_reader(read_key: Reader, read_value: Reader, length: Length, tally: bool) -> Reader:
    def read(value: Any) -> FrozenMap[Any, Any]:
        if type(value) is not dict and not isinstance(value, Mapping):
            raise expected("an object", value)
        if not length.low <= len(value) <= length.high:
            check_length(value, length, "entries")
        items = {}
        for key, item in value.items():
            key = read_key(key)
            try:
                items[key] = read_value(item)
            except InvalidData as error:
                raise error.inside(key) from None
        if tally and 0 in items.values():
            items = {key: count for key, count in items.items() if count}
        return FrozenMap(items)

    return read


def _union_reader(members: tuple[Any, ...]) -> Reader:
    if NoneType in members:
        read_rest = reader(Union[tuple(each for each in members if each is not NoneType)])  # noqa: UP007
        return lambda value: None if value is None else read_rest(value)
    if all(get_origin(member) is Literal for member in members):
        return literal_reader(tuple(choice for each in members for choice in get_args(each)))
    if texts := [each for each in members if _is_text(each)]:
        read_text = reader(texts[0])
        read_other = reader(Union[tuple(each for each in members if each != texts[0])])  # noqa: UP007
        return lambda value: read_text(value) if type(value) is str else read_other(value)
    key = "type" if issubclass(members[0], Tagged) else "game"
    readers = {member.header[key]: reader(member) for member in members}

    def read(value: Any) -> Any:
        if type(value) in members:
            return value
        if type(value) is not dict:
            raise expected("an object", value)
        if key not in value:
            raise InvalidData("is missing", key)
        if type(value[key]) is not str or value[key] not in readers:
            raise unknown(key, value[key], readers, key)
        return readers[value[key]](value)

    return read


def _is_text(annotation: Any) -> bool:
    bare = split(annotation)[0]
    return bare is str or get_origin(bare) is Literal


@cache
def _field_readers(cls: type) -> dict[str, Reader]:
    return {name: reader(annotation) for name, annotation in annotations(cls).items()}


def _class_reader(cls: type) -> Reader:
    """Reads each field, then calls the class's `_check` method if it has one."""
    header = getattr(cls, "header", {})
    readers = _field_readers(cls)
    known = frozenset({*header, *readers})
    required = frozenset(each.name for each in attrs.fields(cls) if each.default is attrs.NOTHING)
    checks_itself = issubclass(cls, Checked)
    check = getattr(cls, "_check", None)

    def read(value: Any) -> Any:
        if type(value) is not dict:
            if type(value) is cls:
                return value
            raise expected("an object", value)
        if header:
            check_header(value, header)
        if not known.issuperset(value):
            unknown_key = next(key for key in value if key not in known)
            raise unknown("key", unknown_key, [*header, *readers])
        if len(value) < len(known) and not value.keys() >= required:
            raise InvalidData("is missing", min(required - value.keys()))
        if checks_itself:
            return cls(**{name: value[name] for name in readers if name in value})
        fields = {}
        try:
            for name, read_field in readers.items():
                if name in value:
                    fields[name] = read_field(value[name])
        except InvalidData as error:
            raise error.inside(name) from None
        built = cls(**fields)
        if check:
            check(built)
        return built

    return read


def check_header(data: dict[str, Any], header: Mapping[str, str | int]) -> None:
    """Refuse data whose `game`, `format` or `type` is wrong, before its fields are read."""
    for key, wanted in header.items():
        if key not in data:
            raise InvalidData(f"is missing; expected {wanted!r}", key)
        if data[key] != wanted or type(data[key]) is bool:
            is_newer = type(data[key]) is type(wanted) is int and data[key] > wanted
            advice = "; a newer release may read it" if is_newer else ""
            raise InvalidData(f"expected {wanted!r}, got {quote(data[key])}{advice}", key)
