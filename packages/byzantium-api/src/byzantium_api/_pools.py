"""Queues of worker processes, kept apart so that slow work never holds up quick work."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

import anyio

from ._caps import CPU_SECONDS, over_cap
from ._problems import RETRY_SECONDS, Kind, ProblemError, shutting_down
from ._routes import Weight
from ._stopping import stop_signal
from ._worker import Worker

LIGHT_SECONDS: Final = 0.1
LIGHT_BYTES: Final = 128 * 1024
"""A larger body takes most of `LIGHT_SECONDS` just to read."""


class Pool:
    """A few workers and a bounded queue."""

    def __init__(self, workers: int, queue: int, seconds: float) -> None:
        self.workers = [Worker() for _ in range(workers)]
        self._idle = list(self.workers)
        self._turns = anyio.Semaphore(workers)
        self._room = workers + queue
        self._seconds = seconds

    async def run(self, work: Callable[[], bytes], stopping: asyncio.Event) -> bytes | None:
        """What `work` returns, or None if it needs more CPU time than this pool gives."""
        if not self._room:
            detail = f"The queue is full. Try again in {RETRY_SECONDS} seconds."
            raise ProblemError(Kind.BUSY, detail)
        queued = not self._turns.value
        self._room -= 1
        try:
            async with self._turns:
                if queued and stopping.is_set():
                    raise shutting_down()
                worker = self._idle.pop()  # The last one used, so that others start only if needed.
                try:
                    return await worker.run(work, self._seconds)
                finally:
                    self._idle.append(worker)
        finally:
            self._room += 1


class Pools:
    """One pool for each `Weight` of route."""

    def __init__(self, queue: int) -> None:
        self._stopping = asyncio.Event()
        self._light = Pool(1, 256, LIGHT_SECONDS)
        self._medium = Pool(2, 32, CPU_SECONDS)
        self._heavy = Pool(2, queue, CPU_SECONDS)

    async def run(self, weight: Weight, respond: Callable[[bytes], bytes], raw: bytes) -> bytes:
        """Call `respond(raw)` in a worker. Light work that proves slow starts again as medium."""
        work, answer = partial(respond, raw), None
        if weight == "light" and len(raw) <= LIGHT_BYTES:
            answer = await self._light.run(work, self._stopping)
        if answer is None:
            pool = self._heavy if weight == "heavy" else self._medium
            answer = await pool.run(work, self._stopping)
        if answer is None:
            raise over_cap(f"{CPU_SECONDS} seconds of CPU time")
        return answer

    def is_stopping(self) -> bool:
        return self._stopping.is_set()

    @asynccontextmanager
    async def lifespan(self, _: object) -> AsyncIterator[None]:
        async with stop_signal() as self._stopping:
            # Started ahead of need, so that no move has to wait for a process to start.
            warming = asyncio.create_task(self._light.run(bytes, self._stopping))
            try:
                yield
            finally:
                warming.cancel()
                for pool in (self._light, self._medium, self._heavy):
                    for worker in pool.workers:
                        await asyncio.to_thread(worker.close)
