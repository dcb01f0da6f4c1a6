"""Strict readers from plain JSON data to typed values, built once from each annotation.

cattrs' own hooks coerce (`2.9` to `2`, `"false"` to `True`) and do not suggest the nearest key,
which would misread hand-edited files in silence.
"""

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

import attrs

from .._base.draft import builder, has_plain_constructor
from .._base.errors import InvalidData, nearest, quote, unknown
from .._base.frozen_map import FrozenMap
from .._base.mistakes import Mistakes, Partial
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

_set = object.__setattr__


class Checked:
    """An attrs class whose constructor checks its fields as `load` does, and freezes them."""

    __slots__ = ()

    def __attrs_post_init__(self) -> None:
        cls: type = type(self)
        for name, read in _field_readers(cls).items():
            try:
                _set(self, name, read(getattr(self, name)))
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
            check_length(value, length, "item", "items")
        items: list[Any] = []
        found = None
        for item in value:
            try:
                items.append(read_item(item))
            except InvalidData as error:
                found = found or Mistakes()
                found.add(error.inside(len(items)))
                items.append(error._partial)
        if found:
            raise found.error(None if None in items else tuple(items))
        return tuple(items)

    return read


def _mapping_reader(read_key: Reader, read_value: Reader, length: Length, tally: bool) -> Reader:
    low, high = length.low, length.high

    def read(value: Any) -> FrozenMap[Any, Any]:
        if type(value) is not dict and not isinstance(value, Mapping):
            raise expected("an object", value)
        if not low <= len(value) <= high:
            check_length(value, length, "entry", "entries")
        items = {}
        found = None
        for key, item in value.items():
            name = None
            try:
                name = read_key(key)
                items[name] = read_value(item)
            except InvalidData as error:
                found = found or Mistakes()
                found.add(error if name is None else error.inside(name))
                items[key] = error._partial
        if found:
            raise found.error(None if None in items.values() else FrozenMap(items))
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
    readers = tuple(_field_readers(cls).items())
    known = frozenset({*header, *annotations(cls), *getattr(cls, "ignored_keys", ())})
    required = _required(cls)
    build = _constructor(cls)
    check = getattr(cls, "_check", None)

    def read(value: Any) -> Any:
        if type(value) is not dict:
            if type(value) is cls:
                return value
            raise expected("an object", value)
        if header:
            check_header(value, header)
        found = None
        if not known.issuperset(value) or (len(value) < len(known) and required.difference(value)):
            found = _key_mistakes(cls, value, known)
        fields = {}
        for name, read_field in readers:
            if name in value:
                try:
                    fields[name] = read_field(value[name])
                except InvalidData as error:
                    found = found or Mistakes()
                    found.add(error.inside(name))
                    if error._partial is not None:
                        fields[name] = error._partial
        if found:
            partial = Partial(**_defaults(cls, value, known), **fields)
            if check and getattr(cls, "checks_partial", False):
                with found:
                    check(partial)
            raise found.error(partial)
        built = build(**fields)
        if check:
            try:
                check(built)
            except InvalidData as error:
                error._partial = built
                raise
        return built

    return read


def _constructor(cls: type) -> Callable[..., Any]:
    """Builds `cls` from fields that have been read, which a `Checked` class would read again."""
    if not issubclass(cls, Checked):
        return builder(cls) if has_plain_constructor(cls) else cls
    body = {"__slots__": (), "__attrs_post_init__": lambda self: _set(self, "__class__", cls)}
    return type(cls.__name__, (cls,), body)


def _required(cls: type) -> frozenset[str]:
    return frozenset(each.name for each in attrs.fields(cls) if each.default is attrs.NOTHING)


def _key_mistakes(cls: type, data: dict[str, Any], known: frozenset[str]) -> Mistakes:
    """The unknown keys, then the missing ones. A misspelt key is not reported as missing too."""
    found, missing = Mistakes(), set(_required(cls).difference(data))
    if check_kind := getattr(cls, "check_kind", None):
        check_kind(data)
    for key in data:
        if key not in known:
            error = unknown("key", key, [*getattr(cls, "header", ()), *annotations(cls)])
            missing.discard(nearest(key, annotations(cls)) or "")
            found.add(error)
    for key in sorted(missing):
        found.add(InvalidData("is missing", key))
    return found


def _defaults(cls: type, data: dict[str, Any], known: frozenset[str]) -> dict[str, Any]:
    """The defaults of the fields that `data` leaves out. None if it may only have misspelt them."""
    if not known.issuperset(data):
        return {}
    return {
        field.name: field.default
        for field in attrs.fields(cls)
        if field.name not in data
        and field.default is not attrs.NOTHING
        and not hasattr(field.default, "factory")
    }


def check_header(data: dict[str, Any], header: Mapping[str, str | int]) -> None:
    """Refuse data whose `game`, `format` or `type` is wrong, before its fields are read."""
    for key, wanted in header.items():
        if key not in data:
            raise InvalidData(f"is missing; expected {wanted!r}", key)
        if data[key] != wanted or type(data[key]) is bool:
            is_newer = type(data[key]) is type(wanted) is int and data[key] > wanted
            advice = "; a newer release may read it" if is_newer else ""
            if key == "game":
                advice = "; this is another game's file"
            raise InvalidData(f"expected {wanted!r}, got {quote(data[key])}{advice}", key)
