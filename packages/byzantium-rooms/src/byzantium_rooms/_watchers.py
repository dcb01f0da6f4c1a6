"""The requests in this worker that are waiting for a room to change."""

import asyncio
from collections.abc import Awaitable, Callable

from ._problems import unavailable


class Watchers:
    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._count = 0
        self._closed = False
        self._waiting: dict[str, dict[asyncio.Future[None], int]] = {}
        """By room: each request, and the version that it has seen."""

    @property
    def rooms(self) -> list[str]:
        return list(self._waiting)

    async def wait(
        self, id: str, after: int, seconds: float, disconnection: Callable[[], Awaitable[None]]
    ) -> None:
        """Wait for a version past `after`, or until the time is up or the caller has gone."""
        if self._closed:
            return
        if self._count >= self._limit:
            detail = f"{self._limit:,} requests are waiting already, which is this server's limit."
            raise unavailable("too_many_watchers", detail)
        loop = asyncio.get_running_loop()
        woken: asyncio.Future[None] = loop.create_future()
        timer = loop.call_later(seconds, _wake, woken)
        gone = asyncio.ensure_future(disconnection())
        gone.add_done_callback(lambda _: _wake(woken))
        waiting = self._waiting.setdefault(id, {})
        waiting[woken] = after
        self._count += 1
        try:
            await woken
        finally:
            timer.cancel()
            gone.cancel()
            self._count -= 1
            del waiting[woken]
            if not waiting:
                del self._waiting[id]

    def announce(self, id: str, version: int) -> None:
        """Wake the requests that have not seen this version of a room."""
        for woken, after in self._waiting.get(id, {}).items():
            if version > after:
                _wake(woken)

    def release(self, id: str) -> None:
        """End the wait of all who watch a room, although no new version came."""
        for woken in self._waiting.get(id, {}):
            _wake(woken)

    def close(self) -> None:
        """Release everyone, and let nobody wait again."""
        self._closed = True
        for id in self._waiting:
            self.release(id)


def _wake(woken: asyncio.Future[None]) -> None:
    if not woken.done():
        woken.set_result(None)
