"""Queues of worker processes, kept apart so that slow work never holds up quick work."""

import asyncio
from collections.abc import Callable
from typing import Final, Literal, TypeAlias

from .._problems import RETRY_SECONDS, Kind, ProblemError, shutting_down
from .caps import CPU_SECONDS, over_cap
from .worker import Worker

Weight: TypeAlias = Literal["light", "medium", "heavy"]

LIGHT_SECONDS: Final = 0.1
LIGHT_BYTES: Final = 128 * 1024
"""A larger body takes most of `LIGHT_SECONDS` just to read."""


class Pool:
    """A few workers and a bounded queue."""

    def __init__(self, workers: list[Worker], queue: int, seconds: float) -> None:
        self.workers = workers
        self.stopping = False
        """Once true, work that has had to wait is refused."""
        self._idle = list(workers)
        self._turns = asyncio.Semaphore(len(workers))
        self._places = len(workers) + queue
        self._seconds = seconds

    async def run(self, work: Callable[[], bytes]) -> bytes | None:
        """What `work` returns, or None if it needs more CPU time than this pool gives."""
        if not self._places:
            detail = f"The queue is full. Try again in {RETRY_SECONDS} seconds."
            raise ProblemError(Kind.BUSY, detail)
        queued = self._turns.locked()
        self._places -= 1
        try:
            async with self._turns:
                if queued and self.stopping:
                    raise shutting_down()
                worker = self._idle.pop()  # The last one used, so that others start only if needed.
                try:
                    return await worker.run(work, self._seconds)
                finally:
                    self._idle.append(worker)
        finally:
            self._places += 1


class Pools:
    """One pool for each `Weight` of route. Each new process calls `prepare` first."""

    def __init__(self, queue: int, prepare: Callable[[], object]) -> None:
        self._pools: dict[Weight, Pool] = {
            "light": Pool([Worker(prepare)], 256, LIGHT_SECONDS),
            "medium": Pool([Worker(prepare), Worker(prepare)], 32, CPU_SECONDS),
            "heavy": Pool([Worker(prepare), Worker(prepare)], queue, CPU_SECONDS),
        }

    async def run(self, weight: Weight, work: Callable[[], bytes], size: int) -> bytes:
        """Call `work`, which reads `size` bytes. Light work that proves slow restarts as medium."""
        answer = None
        if weight == "light" and size <= LIGHT_BYTES:
            answer = await self._pools["light"].run(work)
        if answer is None:
            answer = await self._pools["heavy" if weight == "heavy" else "medium"].run(work)
        if answer is None:
            raise over_cap(f"{CPU_SECONDS} seconds of CPU time")
        return answer

    def refuse_waiting_work(self) -> None:
        for pool in self._pools.values():
            pool.stopping = True

    def close(self) -> None:
        for pool in self._pools.values():
            for worker in pool.workers:
                worker.close()
