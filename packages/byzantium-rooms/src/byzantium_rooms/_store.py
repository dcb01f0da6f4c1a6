"""Every query. Each method is one transaction, and its caller leaves out `connection`."""

import time
from typing import Final

import msgspec
import sqlalchemy as sql
from msgspec import Raw

from ._changes import Change
from ._database import lock_database
from ._log import Entry
from ._room import Room
from ._tables import entries, rooms, starts
from ._transactions import Transactions, reads, writes

TAKEOVER_SECONDS: Final = 2
"""How long a bot's decision is left to the worker that caused it, before any worker takes it."""
_BATCH: Final = 500

# Built once, since building a statement costs more than running it.
_ID: Final = sql.bindparam("room", type_=sql.String)
_LOAD: Final = sql.select(rooms.c.data).where(rooms.c.id == _ID)
_UPDATE: Final = rooms.update().where(rooms.c.id == _ID, rooms.c.revision == sql.bindparam("old"))
_APPEND: Final = entries.insert()
_ENTRIES: Final = (
    sql.select(entries.c.data)
    .where(entries.c.room_id == _ID)
    .where(entries.c.version.between(sql.bindparam("first"), sql.bindparam("last")))
    .order_by(entries.c.version)
)
_VERSIONS: Final = sql.select(rooms.c.id, rooms.c.version).where(
    rooms.c.id.in_(sql.bindparam("ids", expanding=True))
)
_DUE: Final = sql.select(rooms.c.id).where(rooms.c.due_at <= sql.bindparam("now"))


class Store(Transactions):
    @writes
    def add(self, connection: sql.Connection, change: Change, max_rooms: int) -> bool:
        """Store a new room, unless there are `max_rooms` already."""
        room = change.room
        lock_database(connection)
        count = connection.execute(sql.select(sql.func.count()).select_from(rooms)).scalar_one()
        if count >= max_rooms:
            return False
        connection.execute(rooms.insert(), {"id": room.id, **_columns(room)})
        connection.execute(starts.insert(), {"room_id": room.id, "state": bytes(room.state)})
        _append(connection, change)
        return True

    @writes
    def save(self, connection: sql.Connection, change: Change) -> bool:
        """Store a room's next revision, unless someone else has stored one first."""
        room = change.room
        values = {"room": room.id, "old": room.revision - 1, **_columns(room)}
        if not connection.execute(_UPDATE, values).rowcount:
            return False
        _append(connection, change)
        return True

    @reads
    def load(self, connection: sql.Connection, id: str) -> Room | None:
        data = connection.scalar(_LOAD, {"room": id})
        return msgspec.json.decode(data, type=Room) if data else None

    @reads
    def entries(self, connection: sql.Connection, id: str, first: int, last: int) -> list[Entry]:
        """The entries of the versions from `first` to `last`. Not every version has one."""
        found = connection.scalars(_ENTRIES, {"room": id, "first": first, "last": last})
        return [msgspec.json.decode(data, type=Entry) for data in found]

    @reads
    def start(self, connection: sql.Connection, id: str) -> Raw | None:
        """The state that a room's game started from."""
        state = connection.scalar(sql.select(starts.c.state).where(starts.c.room_id == id))
        return Raw(state) if state else None

    @reads
    def versions(self, connection: sql.Connection, ids: list[str]) -> dict[str, int]:
        batches = [ids[first : first + _BATCH] for first in range(0, len(ids), _BATCH)]
        rows = [row for each in batches for row in connection.execute(_VERSIONS, {"ids": each})]
        return {row.id: row.version for row in rows}

    @reads
    def due(self, connection: sql.Connection) -> list[str]:
        """The rooms in which a bot should have decided by now."""
        return list(connection.scalars(_DUE, {"now": time.time()}))

    @writes
    def delete_one_unchanged_since(self, connection: sql.Connection, moment: float) -> bool:
        """Whether there was such a room. One at a time, so that moves get their turn to write."""
        is_old = rooms.c.changed_at < moment
        old = connection.scalar(sql.select(rooms.c.id).where(is_old).limit(1))
        if old:
            connection.execute(rooms.delete().where(rooms.c.id == old, is_old))
        return bool(old)


def _columns(room: Room) -> dict[str, object]:
    now = time.time()
    return {
        "revision": room.revision,
        "version": room.version,
        "changed_at": now,
        "due_at": now + TAKEOVER_SECONDS if room.deciding_bot else room.deadline,
        "data": msgspec.json.encode(room),
    }


def _append(connection: sql.Connection, change: Change) -> None:
    if change.entry:
        room, data = change.room, msgspec.json.encode(change.entry)
        connection.execute(_APPEND, {"room_id": room.id, "version": room.version, "data": data})
