"""Boards and editions: set-up data of which some copies ship with the library."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, ClassVar, Self, SupportsIndex, cast

import attrs

from .._base.errors import InvalidData, unknown
from .reading import Checked, annotations, reader


class Component(Checked):
    """A board or an edition. Each of its `built_ins` is a JSON file in the game's `data` folder."""

    __slots__ = ()
    built_ins: ClassVar[tuple[str, ...]]
    ignored_keys: ClassVar[Mapping[str, str]] = {
        "$schema": "Where an editor finds this file's JSON Schema. It is not kept."
    }
    checks_partial: ClassVar[bool] = True
    """`_check` also takes a `Partial`, so a malformed field does not hide other mistakes."""
    id: str

    @classmethod
    def check_kind(cls, data: Mapping[str, object]) -> None:
        """Refuse the keys of a saved game or of another game's file, and say which it is."""
        from .. import _registry  # noqa: F401  The other games may not be loaded yet.

        kinds: list[type] = [cls, *filter(attrs.has, Component.__subclasses__())]
        likeliest = max(kinds, key=lambda kind: len(data.keys() & annotations(kind).keys()))
        if likeliest is not cls:
            raise InvalidData(f"this is {_title(likeliest)}, not {_title(cls)}")
        if "game" in data and "format" in data:
            raise InvalidData(f"this is a saved game, not {_title(cls)}")

    @classmethod
    def built_in(cls, id: str) -> Self:
        """The built-in one with this id. A released one never changes."""
        if id not in cls.built_ins:
            raise unknown(f"built-in {cls.__name__.lower()}", id, cls.built_ins)
        kind: type = cls
        return cast(Self, _read(kind, id))

    @property
    def is_built_in(self) -> bool:
        """Whether this is a built-in one in every detail, and not just by its id."""
        if self.id not in self.built_ins:
            return False
        original = self.built_in(self.id)
        return self is original or self == original

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        # Keeps pickled states small, and lets their copies share the map's look-up tables.
        if self.is_built_in:
            return self.built_in, (self.id,)
        return super().__reduce_ex__(protocol)


def _package(cls: type) -> str:
    return cls.__module__.rsplit(".", 2)[0]  # From `GAME._model.MODULE` up to `GAME`.


def _title(cls: type) -> str:
    """Such as `a wargame edition`."""
    return f"a {_package(cls).rpartition('.')[2]} {cls.__name__.lower()}"


@cache
def _read(cls: type, id: str) -> object:
    return reader(cls)(json.loads((files(_package(cls)) / "data" / f"{id}.json").read_bytes()))
