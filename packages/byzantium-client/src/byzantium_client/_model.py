"""The bases of the generated models, and reading answers from servers newer than this client."""

from functools import cache
from typing import Any, Final, TypeVar

import msgspec
from msgspec import inspect

T = TypeVar("T")

_UNKNOWN: Final = "unknown"


class Model(msgspec.Struct, frozen=True):
    """Fields that this client does not know are ignored."""


class Tagged(Model, frozen=True, tag_field="type"):
    """An action, an event or another member of a union."""

    @property
    def type(self) -> str:
        """Its kind, as the server spells it."""
        return str(self.__struct_config__.tag)


class Unknown(Tagged, frozen=True, tag=_UNKNOWN):
    """An action, event or other tagged object that is newer than this client. `data` holds it."""

    data: dict[str, Any]

    @property
    def type(self) -> str:
        """Its kind, as the server spells it."""
        return str(self.data.get("type"))


class UnknownAction(Unknown, frozen=True, tag=_UNKNOWN):
    """An action that is newer than this client. It can be sent back like any other."""


class UnknownEvent(Unknown, frozen=True, tag=_UNKNOWN):
    """An event that is newer than this client."""

    @property
    def text(self) -> str:
        """The event as a sentence, for a log."""
        return str(self.data.get("text", ""))


def decode(content: bytes, cls: type[T]) -> T:
    try:
        return msgspec.json.decode(content, type=cls)
    except msgspec.ValidationError:
        return msgspec.convert(_wrap_unknown(msgspec.json.decode(content), _shape(cls)), cls)


_shape: Final[Any] = cache(inspect.type_info)


def _wrap_unknown(data: Any, shape: inspect.Type) -> Any:
    """`data` with each object of an unknown kind put inside an `Unknown`."""
    options = shape.types if isinstance(shape, inspect.UnionType) else (shape,)
    for option in options:
        if isinstance(option, inspect.ListType) and isinstance(data, list):
            return [_wrap_unknown(item, option.item_type) for item in data]
        if isinstance(option, inspect.DictType) and isinstance(data, dict):
            return {key: _wrap_unknown(item, option.value_type) for key, item in data.items()}
    structs = [option for option in options if isinstance(option, inspect.StructType)]
    if not structs or not isinstance(data, dict):
        return data
    for struct in structs:
        if struct.tag is None or struct.tag == data.get("type") != _UNKNOWN:
            fields = [field for field in struct.fields if field.name in data]
            return data | {each.name: _wrap_unknown(data[each.name], each.type) for each in fields}
    return {"type": _UNKNOWN, "data": data}
