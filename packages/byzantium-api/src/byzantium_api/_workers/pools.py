"""Queues of worker processes, kept apart so that slow work never holds up quick work."""

import asyncio
from collections.abc import Callable
from typing import Final, Literal, NamedTuple, TypeAlias

from .._problems import RETRY_SECONDS, Kind, ProblemError, shutting_down
from .caps import CPU_SECONDS, over_cap
from .worker import Worker

Weight: TypeAlias = Literal["light", "medium", "heavy"]

LIGHT_SECONDS: Final = 0.1
LIGHT_BYTES: Final = 128 * 1024
"""A larger body takes most of `LIGHT_SECONDS` just to read."""


class Load(NamedTuple):
    """How many jobs wait for a pool, how many of its workers are busy, and how many are started."""

    waiting: int
    busy: int
    started: int


class Pool:
    """A few workers and a bounded queue, which clients share fairly.

    Clients take turns. One client may fill the queue, but then loses its last place to any client
    that has fewer jobs.
    """

    def __init__(self, workers: list[Worker], queue: int, seconds: float) -> None:
        self.workers = workers
        self._queue = queue
        self._seconds = seconds
        self._idle = list(workers)
        self._running: list[str] = []
        """The client of each job that has a worker."""
        self._waiting: dict[str, list[asyncio.Future[Worker]]] = {}
        """Each client's jobs. The first client has the next turn."""
        self._is_open = True

    def load(self) -> Load:
        waiting = sum(map(len, self._waiting.values()))
        return Load(waiting, len(self._running), sum(each.is_started for each in self.workers))

    async def run(self, work: Callable[[], bytes], client: str = "") -> bytes | None:
        """What `work` returns, or None if it needs more CPU time than this pool gives."""
        # The last one used, so that others start only if needed.
        worker = self._idle.pop() if self._idle else await self._wait(client)
        self._running.append(client)
        try:
            return await worker.run(work, self._seconds)
        finally:
            self._running.remove(client)
            self._hand_on(worker)

    def close_queue(self) -> None:
        """Refuse the work that is waiting, and any that would have to."""
        self._is_open = False
        while self._waiting:
            self._refuse_last(next(iter(self._waiting)), shutting_down())

    async def _wait(self, client: str) -> Worker:
        if not self._is_open:
            raise shutting_down()
        if self.load().waiting >= self._queue:
            greediest = max(self._waiting, key=self._jobs_of, default=client)
            if self._jobs_of(greediest) <= self._jobs_of(client) + 1:
                raise _queue_full()
            self._refuse_last(greediest, _queue_full())
        turn: asyncio.Future[Worker] = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(client, []).append(turn)
        try:
            return await asyncio.shield(turn)
        except asyncio.CancelledError:
            if not turn.done():
                self._remove(client, turn)
            elif not turn.exception():
                self._hand_on(turn.result())
            raise

    def _hand_on(self, worker: Worker) -> None:
        if not self._waiting:
            self._idle.append(worker)
            return
        client = next(iter(self._waiting))
        turn, *later = self._waiting.pop(client)
        turn.set_result(worker)
        if later:
            self._waiting[client] = later

    def _jobs_of(self, client: str) -> int:
        return self._running.count(client) + len(self._waiting.get(client, ()))

    def _refuse_last(self, client: str, error: ProblemError) -> None:
        turn = self._waiting[client][-1]
        self._remove(client, turn)
        turn.set_exception(error)

    def _remove(self, client: str, turn: asyncio.Future[Worker]) -> None:
        self._waiting[client].remove(turn)
        if not self._waiting[client]:
            del self._waiting[client]


def _queue_full() -> ProblemError:
    return ProblemError(Kind.BUSY, f"The queue is full. Try again in {RETRY_SECONDS} seconds.")


class Pools:
    """One pool for each `Weight` of route. Each new process calls `prepare` first."""

    def __init__(self, queue: int, prepare: Callable[[], object]) -> None:
        self.stopping = False
        self._pools: dict[Weight, Pool] = {
            "light": Pool([Worker(prepare)], 256, LIGHT_SECONDS),
            "medium": Pool([Worker(prepare), Worker(prepare)], 32, CPU_SECONDS),
            "heavy": Pool([Worker(prepare), Worker(prepare)], queue, CPU_SECONDS),
        }

    def load(self) -> dict[Weight, Load]:
        return {weight: pool.load() for weight, pool in self._pools.items()}

    async def run(
        self, weight: Weight, work: Callable[[], bytes], size: int, client: str = ""
    ) -> bytes:
        """Call `work`, which reads `size` bytes. Light work that proves slow restarts as medium."""
        answer = None
        if weight == "light" and size <= LIGHT_BYTES:
            answer = await self._pools["light"].run(work, client)
        if answer is None:
            answer = await self._pools["heavy" if weight == "heavy" else "medium"].run(work, client)
        if answer is None:
            raise over_cap(f"{CPU_SECONDS} seconds of CPU time")
        return answer

    def refuse_waiting_work(self) -> None:
        self.stopping = True
        for pool in self._pools.values():
            pool.close_queue()

    def close(self) -> None:
        for pool in self._pools.values():
            for worker in pool.workers:
                worker.close()
