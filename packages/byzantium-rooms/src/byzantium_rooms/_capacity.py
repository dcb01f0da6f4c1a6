"""Keeping the database within its bounds, by dropping the rooms that nobody will miss."""

import logging
import time
from enum import IntEnum
from typing import Final

import sqlalchemy as sql

from byzantium_api.service import ProblemError

from ._problems import RoomKind
from ._room import Room
from ._tables import rooms

MEGABYTE: Final = 1_000_000
LOG_SECONDS: Final = 60
GRACE_SECONDS: Final = 30 * 60
"""Rooms this fresh go last. Otherwise no new lobby would last in a database full of bots."""

_TOTALS: Final = sql.select(sql.func.count(), sql.func.coalesce(sql.func.sum(rooms.c.size), 0))

_log: Final = logging.getLogger("uvicorn.error")


class Use(IntEnum):
    """How far people have got with a room. The least used are dropped first."""

    EMPTY = 0
    UNPLAYED = 1
    PLAYED = 2

    @classmethod
    def of(cls, room: Room) -> "Use":
        if room.played:
            return cls.PLAYED
        is_joined = any(seat.token_hash for seat in room.seats.values())
        return cls.UNPLAYED if is_joined or room.status != "waiting" else cls.EMPTY


class Capacity:
    def __init__(self, max_rooms: int, max_megabytes: int) -> None:
        self._max_rooms = max_rooms
        self._max_megabytes = max_megabytes
        self._logged_at: dict[str, float] = {}

    def make_room(self, connection: sql.Connection, *kept: str) -> None:
        """Drop rooms, other than those `kept`, until all fit. Raises 503 if they never would."""
        count, size = connection.execute(_TOTALS).one()
        if not (flag := self._passed_limit(count, size)):
            return
        may_go = (rooms.c.use < Use.PLAYED) & rooms.c.id.not_in(kept)
        # Two queries, since each can then be answered from an index.
        staying = [
            connection.execute(_TOTALS.where(each)).one()
            for each in (
                rooms.c.use == Use.PLAYED,
                rooms.c.id.in_(kept) & (rooms.c.use < Use.PLAYED),
            )
        ]
        if passed := self._passed_limit(*map(sum, zip(*staying, strict=True))):
            raise self._refusal(passed)
        self._warn(f"The database is at {flag}, so rooms that nobody played in are being dropped.")
        while flag := self._passed_limit(count, size):
            if (freed := _drop_first(connection, may_go)) is None:
                raise self._refusal(flag)
            count, size = count - 1, size - freed

    def drop_one_if_over(self, connection: sql.Connection) -> bool:
        """Whether a room was dropped. Rooms grow after they are made, even if only bots play."""
        is_over = self._passed_limit(*connection.execute(_TOTALS).one())
        return bool(is_over) and _drop_first(connection, rooms.c.use < Use.PLAYED) is not None

    def _passed_limit(self, count: int, size: int) -> str | None:
        """The flag, with its value, that does not allow so much."""
        if count > self._max_rooms:
            return f"--max-rooms {self._max_rooms}"
        if size > self._max_megabytes * MEGABYTE:
            return f"--max-megabytes {self._max_megabytes}"
        return None

    def _refusal(self, flag: str) -> ProblemError:
        detail = (
            f"A new room does not fit within {flag}, beside the games that people have played. "
            "The server's operator can raise that limit, or set --keep-days."
        )
        self._warn(detail)
        return ProblemError(RoomKind.UNAVAILABLE, detail, code="too_many_rooms", retry_after=60)

    def _warn(self, message: str) -> None:
        if time.time() - self._logged_at.get(message, 0) > LOG_SECONDS:
            self._logged_at[message] = time.time()
            _log.warning(message)


def _drop_first(connection: sql.Connection, may_go: sql.ColumnElement[bool]) -> int | None:
    """Drop the least used room that has stood longest, and return its size; None if none may go."""
    first = sql.select(rooms.c.id, rooms.c.size).order_by(rooms.c.use, rooms.c.changed_at).limit(1)
    for among in (may_go & (rooms.c.changed_at < time.time() - GRACE_SECONDS), may_go):
        while room := connection.execute(first.where(among)).first():
            # Someone may have moved in it since it was found.
            if connection.execute(rooms.delete().where(rooms.c.id == room.id, among)).rowcount:
                return int(room.size)
    return None
