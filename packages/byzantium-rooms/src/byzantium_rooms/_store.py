"""The queries. Each method is one transaction, and its caller leaves out `connection`."""

import gzip
import time
from typing import Any, Final, NamedTuple

import msgspec
import sqlalchemy as sql
from msgspec import Raw

from ._capacity import Capacity, Use
from ._change import Change
from ._database import lock_database
from ._log import Entry
from ._room import Room
from ._tables import clock, entries, rooms, starts
from ._transactions import Transactions, reads, writes

TAKEOVER_SECONDS: Final = 2
"""How long a bot's decision is left to the worker that caused it, before any worker takes it."""
COMPRESSED_FROM: Final = 64 * 1024
"""Bytes. Only a custom map makes a room this large, and it may have come in a small gzip body."""
_GZIP_MAGIC: Final = b"\x1f\x8b"
_BATCH: Final = 500

# Built once, since building a statement costs more than running it.
_ID: Final = sql.bindparam("room", type_=sql.String)
_LOAD: Final = sql.select(rooms.c.data).where(rooms.c.id == _ID)
_UPDATE: Final = (
    rooms.update()
    .where(rooms.c.id == _ID, rooms.c.revision == sql.bindparam("old"))
    .values(size=rooms.c.size - sql.func.length(rooms.c.data) + sql.bindparam("written"))
)
_APPEND: Final = entries.insert()
_ENTRIES: Final = (
    sql.select(entries.c.version, entries.c.data)
    .where(entries.c.room_id == _ID)
    .where(entries.c.version.between(sql.bindparam("first"), sql.bindparam("last")))
    .order_by(entries.c.version)
)
_REVISIONS: Final = sql.select(rooms.c.id, rooms.c.revision).where(
    rooms.c.id.in_(sql.bindparam("ids", expanding=True))
)
_DUE: Final = sql.union(
    sql.select(rooms.c.id).where(rooms.c.due_at <= sql.bindparam("now")),
    sql.select(rooms.c.id).where(rooms.c.alarm <= sql.bindparam("reading")),
)
_HEARTBEAT: Final = sql.select(clock.c.beat_at, clock.c.stopped_for)
_WITH_NEXT_ALARM: Final = _HEARTBEAT.add_columns(
    sql.select(sql.func.min(rooms.c.alarm))
    .where(rooms.c.alarm > clock.c.beat_at - clock.c.stopped_for)
    .scalar_subquery()
)


class Heartbeat(NamedTuple):
    beat_at: float
    """The Unix time at which a worker last reached the database."""
    stopped_for: float
    """The seconds for which the `Clock` has stood still, in all."""


class Store(Transactions):
    @writes
    def add(self, connection: sql.Connection, change: Change, capacity: Capacity) -> None:
        """Store a new room. Raises 503 if no room can be made for it."""
        lock_database(connection)
        _insert(connection, change)
        capacity.make_room(connection, change.room.id)

    @writes
    def save(self, connection: sql.Connection, change: Change) -> bool:
        """Store a room's next revision, unless someone else has stored one first."""
        return _update(connection, change)

    @writes
    def save_with_rematch(
        self, connection: sql.Connection, change: Change, rematch: Change, capacity: Capacity
    ) -> bool:
        """Both `save` and `add`, or neither."""
        lock_database(connection)
        if saved := _update(connection, change):
            _insert(connection, rematch)
            capacity.make_room(connection, change.room.id, rematch.room.id)
        return saved

    @reads
    def load(self, connection: sql.Connection, id: str) -> Room | None:
        data = connection.scalar(_LOAD, {"room": id})
        return msgspec.json.decode(_unpack(data), type=Room) if data else None

    @reads
    def entries(
        self, connection: sql.Connection, id: str, first: int, last: int
    ) -> dict[int, Entry]:
        """The entries of the versions from `first` to `last`. Not every version has one."""
        rows = connection.execute(_ENTRIES, {"room": id, "first": first, "last": last})
        return {version: msgspec.json.decode(data, type=Entry) for version, data in rows}

    @reads
    def start(self, connection: sql.Connection, id: str) -> Raw | None:
        """The state that a room's game started from."""
        state = connection.scalar(sql.select(starts.c.state).where(starts.c.room_id == id))
        return Raw(_unpack(state)) if state else None

    @reads
    def revisions(self, connection: sql.Connection, ids: list[str]) -> dict[str, int]:
        batches = [ids[first : first + _BATCH] for first in range(0, len(ids), _BATCH)]
        rows = [row for each in batches for row in connection.execute(_REVISIONS, {"ids": each})]
        return {row.id: row.revision for row in rows}

    @reads
    def count(self, connection: sql.Connection) -> int:
        return connection.execute(sql.select(sql.func.count()).select_from(rooms)).scalar_one()

    @reads
    def schedule(self, connection: sql.Connection) -> tuple[Heartbeat, float | None, list[str]]:
        """The last heartbeat, the first alarm after it, and the rooms that are due.

        Those are the rooms whose alarm is before it, or whose bot should have decided by now.
        """
        beat_at, stopped_for, alarm = connection.execute(_WITH_NEXT_ALARM).one()
        due = connection.scalars(_DUE, {"now": time.time(), "reading": beat_at - stopped_for})
        return Heartbeat(beat_at, stopped_for), alarm, list(due)

    @writes
    def beat(self, connection: sql.Connection, longest_gap: float) -> Heartbeat:
        """Write a heartbeat. If the last was over `longest_gap` ago, the clock has stood still."""
        now = time.time()
        gap = now - clock.c.beat_at  # Negative if the computer's own clock has been set back.
        stopped = sql.case((sql.func.abs(gap) > longest_gap, gap), else_=0)
        connection.execute(
            clock.update().values(beat_at=now, stopped_for=clock.c.stopped_for + stopped)
        )
        return Heartbeat(*connection.execute(_HEARTBEAT).one())

    @writes
    def drop_one_if_over(self, connection: sql.Connection, capacity: Capacity) -> bool:
        """Whether a room was dropped. One at a time, so that moves get their turn to write."""
        return capacity.drop_one_if_over(connection)

    @writes
    def delete_one_unchanged_since(self, connection: sql.Connection, moment: float) -> bool:
        """Whether there was such a room with no clock running, and no bot about to move."""
        is_old = rooms.c.use.in_(list(Use)) & (rooms.c.changed_at < moment)  # As in the index.
        may_go = is_old & rooms.c.alarm.is_(None) & rooms.c.due_at.is_(None)
        old = connection.scalar(sql.select(rooms.c.id).where(may_go).limit(1))
        if old:
            connection.execute(rooms.delete().where(rooms.c.id == old, may_go))
        return bool(old)


def _insert(connection: sql.Connection, change: Change) -> None:
    room, columns = change.room, _columns(change.room)
    start, entry = _pack(bytes(room.state)), msgspec.json.encode(change.entry)
    size = len(columns["data"]) + len(start) + len(entry)
    connection.execute(rooms.insert(), {"id": room.id, "size": size, **columns})
    connection.execute(starts.insert(), {"room_id": room.id, "state": start})
    connection.execute(_APPEND, {"room_id": room.id, "version": room.version, "data": entry})


def _update(connection: sql.Connection, change: Change) -> bool:
    room, columns = change.room, _columns(change.room)
    entry = msgspec.json.encode(change.entry) if change.entry else b""
    written = len(columns["data"]) + len(entry)
    values = {"room": room.id, "old": room.revision - 1, "written": written, **columns}
    if not connection.execute(_UPDATE, values).rowcount:
        return False
    if entry:
        connection.execute(_APPEND, {"room_id": room.id, "version": room.version, "data": entry})
    return True


def _columns(room: Room) -> dict[str, Any]:
    now = time.time()
    return {
        "revision": room.revision,
        "version": room.version,
        "changed_at": room.bots_alone_since or now,
        "due_at": now + TAKEOVER_SECONDS if room.deciding_bot else None,
        "alarm": room.alarm,
        "use": int(Use.of(room)),
        "data": _pack(msgspec.json.encode(room)),
    }


def _pack(json: bytes) -> bytes:
    return gzip.compress(json, compresslevel=6) if len(json) >= COMPRESSED_FROM else json


def _unpack(data: bytes) -> bytes:
    return gzip.decompress(data) if data.startswith(_GZIP_MAGIC) else data
