"""Boards and editions: set-up data of which some copies ship with the library."""

import json
from functools import cache
from importlib.resources import files
from typing import Any, ClassVar, Self, SupportsIndex, cast

from .._base.errors import unknown
from .reading import Checked, reader


class Component(Checked):
    """A board or an edition. Each of its `built_ins` is a JSON file in the game's `data` folder."""

    __slots__ = ()
    built_ins: ClassVar[tuple[str, ...]]
    id: str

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


@cache
def _read(cls: type, id: str) -> object:
    package = cls.__module__.rsplit(".", 2)[0]  # From `GAME._model.MODULE` up to `GAME`.
    return reader(cls)(json.loads((files(package) / "data" / f"{id}.json").read_bytes()))
