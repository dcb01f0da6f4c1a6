"""The requests in this worker that are waiting for a room to change."""

import asyncio
from collections.abc import Awaitable, Callable

from ._problems import unavailable


class Watchers:
    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._count = 0
        self._closed = False
        self._waiting: dict[str, dict[asyncio.Future[bool], int]] = {}
        """By room: each request, and the revision that it has seen."""
        self._by_client: dict[str, set[asyncio.Future[bool]]] = {}

    def __len__(self) -> int:
        return self._count

    @property
    def rooms(self) -> list[str]:
        return list(self._waiting)

    async def wait(
        self,
        client: str,
        id: str,
        after: int,
        seconds: float,
        disconnection: Callable[[], Awaitable[None]],
    ) -> bool:
        """Whether a revision past `after` came, before the time was up or the caller had gone."""
        if self._closed:
            return False
        if self._count >= self._limit:
            self._take_place_for(client)
        loop = asyncio.get_running_loop()
        woken: asyncio.Future[bool] = loop.create_future()
        timer = loop.call_later(seconds, _wake, woken)
        gone = asyncio.ensure_future(disconnection())
        gone.add_done_callback(lambda _: _wake(woken))
        waiting = self._waiting.setdefault(id, {})
        waiting[woken] = after
        own = self._by_client.setdefault(client, set())
        own.add(woken)
        self._count += 1
        try:
            return await woken
        finally:
            timer.cancel()
            gone.cancel()
            self._count -= 1
            del waiting[woken]
            if not waiting:
                del self._waiting[id]
            own.discard(woken)
            if not own and self._by_client.get(client) is own:
                del self._by_client[client]

    def announce(self, id: str, revision: int) -> None:
        """Wake the requests that have not seen this revision of a room."""
        for woken, after in self._waiting.get(id, {}).items():
            if revision > after:
                _wake(woken, changed=True)

    def release(self, id: str) -> None:
        """End the wait of all who watch a room, although it has not changed."""
        for woken in self._waiting.get(id, {}):
            _wake(woken)

    def close(self) -> None:
        """Release everyone, and let nobody wait again."""
        self._closed = True
        for id in self._waiting:
            self.release(id)

    def _take_place_for(self, client: str) -> None:
        """End a wait of the client that has most, so that it locks nobody out; or raise 503."""
        most = max(self._by_client.values(), key=len, default=set())
        if len(most) <= len(self._by_client.get(client, ())) + 1:
            detail = f"{self._limit:,} requests are waiting already, which is this server's limit."
            raise unavailable("too_many_watchers", detail)
        _wake(most.pop())


def _wake(woken: asyncio.Future[bool], changed: bool = False) -> None:
    if not woken.done():
        woken.set_result(changed)
