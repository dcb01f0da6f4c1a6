"""Where a request's work runs, so that a slow one never holds up a quick one."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Final

from ._problems import Kind, ProblemError
from ._routes import Weight

RETRY_SECONDS: Final = 2
SMALL_BODY: Final = 24 * 1024
"""Holds any state on a built-in map, and is read in a few milliseconds at worst."""
MEDIUM_QUEUE: Final = 32
SWITCH_SECONDS: Final = 0.0005


class Lane:
    """A few threads and a bounded queue. Only the event loop touches the count."""

    def __init__(self, threads: int, queue: int) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="byzantium")
        self._room = threads + queue

    async def run(self, respond: Callable[[bytes], bytes], raw: bytes) -> bytes:
        if not self._room:
            raise ProblemError(
                Kind.BUSY, f"The queue is full. Try again in {RETRY_SECONDS} seconds."
            )
        self._room -= 1
        try:
            return await asyncio.wrap_future(self._pool.submit(respond, raw))
        finally:
            self._room += 1


class Lanes:
    """Bots and replays queue apart from drawings and large bodies, which are far quicker."""

    def __init__(self, queue: int) -> None:
        # The threads share one core. The second lets a short job overtake a long one.
        self._heavy = Lane(2, queue)
        self._medium = Lane(1, MEDIUM_QUEUE)

    async def run(self, weight: Weight, respond: Callable[[bytes], bytes], raw: bytes) -> bytes:
        if weight == "light" and len(raw) <= SMALL_BODY:
            return respond(raw)
        return await (self._heavy if weight == "heavy" else self._medium).run(respond, raw)


@asynccontextmanager
async def quick_handover(_: object) -> AsyncIterator[None]:
    """The event loop waits for the GIL several times a request, by default for 5 ms each time."""
    before = sys.getswitchinterval()
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        yield
    finally:
        sys.setswitchinterval(before)
