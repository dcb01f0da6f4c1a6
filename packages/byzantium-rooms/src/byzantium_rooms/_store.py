"""Every query. Each runs in a thread, and raises 503 if the database does not answer."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial, wraps
from typing import Any, Concatenate, Final, ParamSpec, TypeVar

import msgspec
import sqlalchemy as sql
from msgspec import Raw

from ._changes import Change
from ._database import CONNECTIONS, entries, lock_database, rooms, starts
from ._log import Entry
from ._problems import unavailable
from ._room import Room

P = ParamSpec("P")
R = TypeVar("R")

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

_log: Final = logging.getLogger("uvicorn.error")


def _in_thread(
    query: Callable[Concatenate["Store", P], R],
) -> Callable[Concatenate["Store", P], Coroutine[Any, Any, R]]:
    @wraps(query)
    async def run(store: "Store", /, *args: P.args, **kwargs: P.kwargs) -> R:
        work = partial(query, store, *args, **kwargs)
        try:
            return await asyncio.get_running_loop().run_in_executor(store.threads, work)
        except (sql.exc.OperationalError, sql.exc.InterfaceError, sql.exc.InternalError) as error:
            store.report(error)
            detail = "The database does not answer. Send the same request again."
            raise unavailable("database_unavailable", detail) from None

    return run


class Store:
    def __init__(self, engine: sql.Engine) -> None:
        self.threads = ThreadPoolExecutor(CONNECTIONS, thread_name_prefix="byzantium-rooms")
        self._engine = engine
        # SQLite has one writer at a time, and makes the others sleep and try again.
        self._write_lock: AbstractContextManager[object] = (
            threading.Lock() if engine.name == "sqlite" else nullcontext()
        )
        self._reported_at = 0.0

    def close(self) -> None:
        self.threads.shutdown(cancel_futures=True)
        self._engine.dispose()

    def report(self, error: sql.exc.DBAPIError) -> None:
        """Log a failure at most once a minute, without its message, which may quote a row."""
        if time.time() - self._reported_at > 60:
            self._reported_at = time.time()
            name = getattr(error.orig, "sqlite_errorname", type(error.orig).__name__)
            _log.error("The database does not answer (%s).", name)

    @_in_thread
    def add(self, change: Change, max_rooms: int) -> bool:
        """Store a new room, unless there are `max_rooms` already."""
        room = change.room
        with self._writing() as connection:
            lock_database(connection)
            count = connection.execute(sql.select(sql.func.count()).select_from(rooms)).scalar_one()
            if count >= max_rooms:
                return False
            connection.execute(rooms.insert(), {"id": room.id, **_columns(room)})
            connection.execute(starts.insert(), {"room_id": room.id, "state": bytes(room.state)})
            _append(connection, change)
        return True

    @_in_thread
    def save(self, change: Change) -> bool:
        """Store a room's next revision, unless someone else has stored one first."""
        room = change.room
        values = {"room": room.id, "old": room.revision - 1, **_columns(room)}
        with self._writing() as connection:
            if not connection.execute(_UPDATE, values).rowcount:
                return False
            _append(connection, change)
        return True

    @_in_thread
    def load(self, id: str) -> Room | None:
        rows = self._read(_LOAD, room=id)
        return msgspec.json.decode(rows[0].data, type=Room) if rows else None

    @_in_thread
    def entries(self, id: str, first: int, last: int) -> list[Entry]:
        """The entries of the versions from `first` to `last`. Not every version has one."""
        rows = self._read(_ENTRIES, room=id, first=first, last=last)
        return [msgspec.json.decode(row.data, type=Entry) for row in rows]

    @_in_thread
    def start(self, id: str) -> Raw | None:
        """The state that a room's game started from."""
        rows = self._read(sql.select(starts.c.state).where(starts.c.room_id == id))
        return Raw(rows[0].state) if rows else None

    @_in_thread
    def versions(self, ids: list[str]) -> dict[str, int]:
        batches = [ids[first : first + _BATCH] for first in range(0, len(ids), _BATCH)]
        return {id: version for each in batches for id, version in self._read(_VERSIONS, ids=each)}

    @_in_thread
    def due(self) -> list[str]:
        """The rooms in which a bot should have decided by now."""
        return [row.id for row in self._read(_DUE, now=time.time())]

    @_in_thread
    def delete_one_unchanged_since(self, moment: float) -> bool:
        """Whether there was such a room. One at a time, so that moves get their turn to write."""
        is_old = rooms.c.changed_at < moment
        if not (old := self._read(sql.select(rooms.c.id).where(is_old).limit(1))):
            return False
        with self._writing() as connection:
            connection.execute(rooms.delete().where(rooms.c.id == old[0].id, is_old))
        return True

    def _read(self, statement: sql.Executable, **values: object) -> Sequence[Any]:
        with self._engine.connect() as connection:
            return connection.execute(statement, values).all()

    @contextmanager
    def _writing(self) -> Iterator[sql.Connection]:
        with self._write_lock, self._engine.begin() as connection:
            yield connection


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
