"""The settings that rooms add to the API's. Each is a flag and an environment variable."""

import os
from typing import Annotated, Final, Self

import msgspec

from ._api import flag, variable

HELP: Final = {
    "database": "sqlite:///FILE or postgresql://USER@HOST/NAME (default: in your data folder)",
    "max_rooms": "rooms that the database may hold, finished or not (default: 10000)",
    "max_watchers": "requests that may wait for a move in each worker (default: 5000)",
    "keep_days": "delete a room this many days after its last change (default: never)",
}
_EXPECTED: Final = {
    "max_rooms": "an integer, 0 or more",
    "max_watchers": "an integer, 0 or more",
    "keep_days": "a number above 0, and at most 100000",
}


class RoomSettings(msgspec.Struct, frozen=True, kw_only=True):
    database: str | None = None
    max_rooms: Annotated[int, msgspec.Meta(ge=0)] = 10_000
    max_watchers: Annotated[int, msgspec.Meta(ge=0)] = 5_000
    keep_days: Annotated[float, msgspec.Meta(gt=0, le=100_000)] | None = None

    @classmethod
    def from_environment(cls) -> Self:
        """Raises ValueError, which names the flag, if a value is wrong."""
        values = {}
        for field in msgspec.structs.fields(cls):
            if text := os.environ.get(variable(field.name), "").strip():
                try:
                    values[field.name] = msgspec.convert(text, field.type, strict=False)
                except msgspec.ValidationError:
                    names = f"{flag(field.name)} ({variable(field.name)})"
                    expected = _EXPECTED[field.name]
                    raise ValueError(f"{names} is {text!r}: expected {expected}") from None
        return cls(**values)
