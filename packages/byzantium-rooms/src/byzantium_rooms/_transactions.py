"""Running queries in threads, and answering 503 if the database does not answer."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from functools import wraps
from typing import Any, Concatenate, Final, ParamSpec, TypeAlias, TypeVar

import sqlalchemy as sql

from ._database import CONNECTIONS
from ._problems import unavailable

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T", bound="Transactions")
Query: TypeAlias = Callable[Concatenate[T, sql.Connection, P], R]
AsyncQuery: TypeAlias = Callable[Concatenate[T, P], Coroutine[Any, Any, R]]

_log: Final = logging.getLogger("uvicorn.error")


class Transactions:
    """The base of a class whose methods are marked with `reads` and `writes`."""

    def __init__(self, engine: sql.Engine) -> None:
        self._threads = ThreadPoolExecutor(CONNECTIONS, thread_name_prefix="byzantium-rooms")
        self._engine = engine
        # SQLite has one writer at a time, and makes the others sleep and try again.
        self._write_lock: AbstractContextManager[object] = (
            threading.Lock() if engine.name == "sqlite" else nullcontext()
        )
        self._reported_at = 0.0

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self._engine.dispose()

    async def run(self, work: Callable[[sql.Connection], R], *, writing: bool) -> R:
        def transact() -> R:
            with self._write_lock if writing else nullcontext(), self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, transact)
        except (sql.exc.OperationalError, sql.exc.InterfaceError, sql.exc.InternalError) as error:
            self._report(error)
            detail = "The database does not answer. Send the same request again."
            raise unavailable("database_unavailable", detail) from None

    def _report(self, error: sql.exc.DBAPIError) -> None:
        """Log a failure at most once a minute, without its message, which may quote a row."""
        if time.time() - self._reported_at > 60:
            self._reported_at = time.time()
            name = getattr(error.orig, "sqlite_errorname", type(error.orig).__name__)
            _log.error("The database does not answer (%s).", name)


def reads(query: Query[T, P, R]) -> AsyncQuery[T, P, R]:
    """Make a method awaitable, and pass it a connection. It must change nothing."""
    return _in_transaction(query, writing=False)


def writes(query: Query[T, P, R]) -> AsyncQuery[T, P, R]:
    """Make a method awaitable, and pass it a connection whose changes are then committed."""
    return _in_transaction(query, writing=True)


def _in_transaction(query: Query[T, P, R], *, writing: bool) -> AsyncQuery[T, P, R]:
    @wraps(query)
    async def run(self: T, /, *args: P.args, **kwargs: P.kwargs) -> R:
        return await self.run(
            lambda connection: query(self, connection, *args, **kwargs), writing=writing
        )

    return run
