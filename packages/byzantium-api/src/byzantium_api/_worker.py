"""One worker process, as the server sees it. anyio starts it and carries calls to it."""

import asyncio
import atexit
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import ModuleType
from typing import Final

import anyio
from anyio import BrokenWorkerProcess, to_process
from anyio.from_thread import BlockingPortal, start_blocking_portal

from ._caps import INTERRUPT, run_capped
from ._warm_up import ready_process

WALL_SECONDS: Final = 10 if sys.platform == "win32" else 60
"""The only cap on time where there are no CPU timers."""

_hiding_main: Final = threading.Lock()


class Worker:
    """A process that starts on first use, and again after it has died.

    anyio keeps one pool of processes for each event loop. Each worker has a loop of its own, in a
    thread that only waits, so its pool is one known process. That also lets it work where the
    server's loop cannot start processes, as under uvicorn's `--workers` on Windows.
    """

    def __init__(self) -> None:
        self._portal: BlockingPortal | None = None
        self._exits = ExitStack()
        self._turn = anyio.Lock()
        self._started = False

    async def run(self, work: Callable[[], bytes], seconds: float) -> bytes | None:
        """What `work` returns, or None if it needs more than `seconds` of CPU time.

        Cancelling this call stops the work.
        """
        if self._portal is None:
            self._portal = self._exits.enter_context(start_blocking_portal())
            atexit.register(self.close)  # A host need not run the app's lifespan.
        return await asyncio.wrap_future(self._portal.start_task_soon(self._run, work, seconds))

    def close(self) -> None:
        """End the process, and wait until it has gone."""
        if self._portal is not None:
            self._portal.call(self._portal.stop, True)
            self._exits.close()
            atexit.unregister(self.close)
            self._portal, self._started = None, False

    async def _run(self, work: Callable[[], bytes], seconds: float) -> bytes | None:
        async with self._turn:  # A cancelled call may still be stopping.
            with anyio.CancelScope(shield=True):
                pid = await self._start()
            await anyio.lowlevel.checkpoint_if_cancelled()
            call = asyncio.create_task(self._call(work, seconds))
            try:
                await asyncio.wait([call], timeout=WALL_SECONDS)
            finally:
                # anyio would kill the process, and a new one costs more than most requests do.
                with anyio.CancelScope(shield=True):
                    while not call.done():
                        with suppress(OSError):
                            os.kill(pid, INTERRUPT)
                        await asyncio.wait([call], timeout=0.05)
        if isinstance(answer := call.result(), Exception):
            raise answer
        return answer

    async def _start(self) -> int:
        """Start the process unless it is running, and return its id."""
        if not self._started:
            with _main_module_hidden():
                await to_process.run_sync(os.getpid)
        self._started = False
        pid = await to_process.run_sync(ready_process)
        self._started = True
        return pid

    async def _call(self, work: Callable[[], bytes], seconds: float) -> bytes | Exception | None:
        answer = None
        try:
            answer, bloated = await to_process.run_sync(run_capped, work, seconds)
            if bloated:
                await to_process.run_sync(os._exit, 0)
        except BrokenWorkerProcess:
            self._started = False
        return answer


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A new anyio worker runs the host's main script again, which could start a second server."""
    with _hiding_main:
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = main
