"""Running queries in threads, and answering 503 in good time if the database does not answer."""

import asyncio
import logging
import math
import socket
import threading
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from functools import wraps
from typing import Any, Concatenate, Final, Generic, ParamSpec, TypeAlias, TypeVar

import sqlalchemy as sql

from byzantium_api.service import ProblemError

from ._database import CONNECTIONS, LOCK_SECONDS
from ._problems import unavailable
from ._tables import rooms

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T", bound="Transactions")
Query: TypeAlias = Callable[Concatenate[T, sql.Connection, P], R]
AsyncQuery: TypeAlias = Callable[Concatenate[T, P], Coroutine[Any, Any, R]]

TRANSACTION_SECONDS: Final = 4
"""With its wait for a thread. It is halved while the database is silent."""
REQUEST_SECONDS: Final = 5
"""Less than the time for which a stopping server waits for its requests."""
_READERS: Final = 4
_FAILURES: Final = (
    TimeoutError,
    sql.exc.OperationalError,
    sql.exc.InterfaceError,
    sql.exc.InternalError,
)
# PostgreSQL goes on waiting for a lock after its client has left, and keeps the locks of a client
# that has frozen. The limits are set for each transaction, since PgBouncer shares out sessions.
_POSTGRESQL_LIMITS: Final = (
    f"SET LOCAL statement_timeout = '{LOCK_SECONDS}s'; "
    f"SET LOCAL idle_in_transaction_session_timeout = '{TRANSACTION_SECONDS}s'"
)

_log: Final = logging.getLogger("uvicorn.error")


def reads(query: Query[T, P, R]) -> AsyncQuery[T, P, R]:
    """Make a method awaitable, and pass it a connection. It must change nothing."""
    return _in_transaction(query, writing=False)


def writes(query: Query[T, P, R]) -> AsyncQuery[T, P, R]:
    """Make a method awaitable, and pass it a connection whose changes are then committed.

    A 503 from it leaves open whether they were.
    """
    return _in_transaction(query, writing=True)


def _in_transaction(query: Query[T, P, R], *, writing: bool) -> AsyncQuery[T, P, R]:
    @wraps(query)
    async def run(self: T, /, *args: P.args, **kwargs: P.kwargs) -> R:
        transaction = _Transaction(lambda connection: query(self, connection, *args, **kwargs))
        return await self._run(query.__name__, transaction, writing=writing)

    return run


class Transactions:
    """The base of a class whose methods are marked with `reads` and `writes`.

    Readers have their own threads, so a write that waits for a lock holds up no read.
    """

    def __init__(self, engine: sql.Engine) -> None:
        self._engine = engine
        # SQLite has one writer at a time, and makes the others sleep and try again.
        writers = 1 if engine.name == "sqlite" else CONNECTIONS - _READERS
        self._readers = ThreadPoolExecutor(_READERS, "byzantium-reader")
        self._writers = ThreadPoolExecutor(writers, "byzantium-writer")
        # Each kind of write queues apart, so that a crowd of new rooms is never ahead of a move.
        self._queues: defaultdict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(max(writers // 2, 2))
        )
        self._is_silent = False
        self._failed_at = self._logged_at = -math.inf
        self._logged_query: str | None = None

    def close(self) -> None:
        for threads in (self._readers, self._writers):
            threads.shutdown(cancel_futures=True)
        self._engine.dispose()

    @writes
    def probe(self, connection: sql.Connection) -> None:
        """Raise 503 unless the rooms can be changed. It changes nothing."""
        connection.execute(rooms.delete().where(sql.false()))

    @asynccontextmanager
    async def request_deadline(self) -> AsyncIterator[None]:
        """End the block with 503 after `REQUEST_SECONDS`, if the database has failed meanwhile.

        The changes to one room wait for each other, so their time-outs would otherwise add up.
        """
        began = time.monotonic()

        def end_if_failed() -> None:
            if self._failed_at > began:
                deadline.reschedule(0)

        timer = asyncio.get_running_loop().call_later(REQUEST_SECONDS, end_if_failed)
        try:
            async with asyncio.timeout(None) as deadline:
                yield
        except TimeoutError:
            raise _database_unavailable() from None
        finally:
            timer.cancel()

    async def _run(self, name: str, transaction: "_Transaction[R]", *, writing: bool) -> R:
        threads = self._writers if writing else self._readers
        seconds = TRANSACTION_SECONDS / 2 if self._is_silent else TRANSACTION_SECONDS
        try:
            async with asyncio.timeout(seconds), self._queues[name] if writing else nullcontext():
                result = await asyncio.wrap_future(threads.submit(transaction.run, self._engine))
        except _FAILURES as error:
            self._note_failure(name, error)
            raise _database_unavailable() from None
        finally:
            transaction.abandon()
        self._is_silent = False
        if name == self._logged_query:
            self._logged_query = None
            _log.warning("The database answers again.")
        return result

    def _note_failure(self, name: str, error: Exception) -> None:
        """Log it at most once a minute, without its message, which may quote a row."""
        self._is_silent = isinstance(error, TimeoutError)
        self._failed_at = time.monotonic()
        if self._failed_at - self._logged_at > 60:
            self._logged_at, self._logged_query = self._failed_at, name
            cause = getattr(error, "orig", error)
            kind = getattr(cause, "sqlite_errorname", type(cause).__name__)
            _log.error("The database does not answer (%s, in %s).", kind, name)


class _Transaction(Generic[R]):
    """Work for a thread, which the event loop can abandon at any point."""

    def __init__(self, work: Callable[[sql.Connection], R]) -> None:
        self._work = work
        self._lock = threading.Lock()
        self._is_abandoned = False
        self._has_begun = False
        self._socket: socket.socket | None = None

    def run(self, engine: sql.Engine) -> R:
        try:
            return self._attempt(engine)
        except sql.exc.DBAPIError as error:
            if self._has_begun or self._is_abandoned or not error.connection_invalidated:
                raise
        # The connection had died in the pool, as after a restart of the database.
        return self._attempt(engine)

    def abandon(self) -> None:
        """Free the thread, if it is still at work. Nothing is committed unless that has begun."""
        with self._lock:
            self._is_abandoned = True
            if self._socket:
                with suppress(OSError):
                    self._socket.shutdown(socket.SHUT_RDWR)

    def _attempt(self, engine: sql.Engine) -> R:
        with engine.connect() as connection, self._interruptible(connection), connection.begin():
            self._stop_if_abandoned()
            if engine.name == "postgresql":
                connection.exec_driver_sql(_POSTGRESQL_LIMITS)
            self._has_begun = True
            result = self._work(connection)
            self._stop_if_abandoned()
            return result

    def _stop_if_abandoned(self) -> None:
        if self._is_abandoned:
            raise TimeoutError

    @contextmanager
    def _interruptible(self, connection: sql.Connection) -> Iterator[None]:
        """Let `abandon` cut a PostgreSQL connection, which a paused server would hold for ever."""
        if connection.engine.name == "sqlite":
            yield
            return
        driver: Any = connection.connection.driver_connection
        with socket.socket(fileno=socket.dup(driver.fileno())) as own:
            self._socket = own
            try:
                yield
            finally:
                with self._lock:
                    self._socket = None


def _database_unavailable() -> ProblemError:
    detail = "The database does not answer. Send the same request again."
    return unavailable("database_unavailable", detail)
