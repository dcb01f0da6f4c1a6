"""One worker process, as the server sees it. loky starts it and carries calls to it."""

import asyncio
import logging
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Final, TypeVar

import psutil
from loky import ProcessPoolExecutor
from loky.process_executor import ShutdownExecutorError

from .._problems import Kind, ProblemError, shutting_down
from .caps import INTERRUPT, Result, result_of_death, run_capped, set_up_process

T = TypeVar("T")

WALL_SECONDS: Final = 10 if sys.platform == "win32" else 60
"""The only cap on time where there are no CPU timers."""
STOP_SECONDS: Final = 1
"""How long interrupted work has to stop, before its process is killed."""

_log: Final = logging.getLogger("uvicorn.error")


class Worker:
    """A process that starts on first use, and again after it has died. It runs one job at a time.

    It has an executor to itself, because one process that dies breaks a whole executor.
    """

    def __init__(self, prepare: Callable[[], object]) -> None:
        self._prepare = prepare
        self._executor: ProcessPoolExecutor | None = None
        self._started: Future[int] = Future()
        self._closed = False

    @property
    def is_started(self) -> bool:
        return self._executor is not None

    async def run(self, work: Callable[[], bytes], seconds: float) -> bytes | None:
        """What `work` returns, or None if it needs more than `seconds` of CPU time.

        Cancelling this call stops the work. If the process dies, a new one tries once more.
        """
        for _ in range(2):
            if self._closed:
                raise shutting_down()
            try:
                answer, bloated = await self._call(work, seconds)
            except (BrokenExecutor, TimeoutError, OSError) as error:
                if not self._closed:
                    _log.warning("A worker process was lost (%s).", type(error).__name__)
                self._kill()
                if isinstance(error, TimeoutError):
                    break
                continue
            if bloated:
                self._kill()
            if isinstance(answer, Exception):
                raise answer
            return answer
        raise ProblemError(Kind.BUSY, "A worker process was lost. Send the request again.")

    def close(self) -> None:
        """Kill the process. The job that it was running, and any later one, gets 503."""
        self._closed = True
        self._kill()

    async def _call(self, work: Callable[[], bytes], seconds: float) -> Result:
        executor = self._executor or self._start()
        pid = await asyncio.wait_for(_result_of(self._started), WALL_SECONDS)
        if self._closed or not (process := self._process()):
            raise BrokenExecutor
        call: Future[Result] = executor.submit(run_capped, work, seconds)
        try:
            return await asyncio.wait_for(_result_of(call), WALL_SECONDS)
        except BrokenExecutor:
            if result := result_of_death(await _exit_code(process)):
                return result
            raise
        except TimeoutError:
            if sys.platform != "win32":  # It has CPU time left, so the machine is at fault.
                raise
            return Result(None, bloated=True)
        except asyncio.CancelledError:
            await self._interrupt(pid, call)
            raise

    def _start(self) -> ProcessPoolExecutor:
        # Hypercorn's processes are daemons, which Python forbids to have children lest those be
        # left behind. Ours end with their server.
        multiprocessing.current_process().daemon = False
        self._executor = ProcessPoolExecutor(max_workers=1)
        self._started = self._executor.submit(set_up_process, os.getpid(), self._prepare)
        # While we hold this end, loky waits for ever if the process dies half way through an
        # answer. Closing it any later would race with loky's own closing of it.
        self._executor._result_queue._writer.close()
        return self._executor

    async def _interrupt(self, pid: int, call: Future[Result]) -> None:
        """Stop a job, and keep its process if possible: a new one costs more than most jobs do."""
        try:
            with suppress(TimeoutError, psutil.NoSuchProcess):
                async with asyncio.timeout(STOP_SECONDS):
                    while not call.done():
                        psutil.Process(pid).send_signal(INTERRUPT)
                        await asyncio.sleep(0.02)
        finally:
            if not call.done():
                self._kill()

    def _kill(self) -> None:
        if executor := self._executor:
            self._executor = None
            with suppress(psutil.NoSuchProcess):
                if process := self._process():
                    psutil.Process(process.pid).kill()
            executor.shutdown(wait=False, kill_workers=True)

    def _process(self) -> BaseProcess | None:
        """None unless the process has started and is alive."""
        if not self._started.done() or self._started.exception():
            return None
        pid = self._started.result()
        return next((each for each in multiprocessing.active_children() if each.pid == pid), None)


async def _exit_code(process: BaseProcess) -> int | None:
    """Wait for a process that has closed its pipe. A host that ignores SIGCHLD loses the code."""
    with suppress(TimeoutError):
        async with asyncio.timeout(STOP_SECONDS):
            while process.exitcode is None:
                await asyncio.sleep(0.01)
    return process.exitcode


async def _result_of(future: Future[T]) -> T:
    """Await a call to the process. Cancelling this leaves the call as it is."""
    waiting = asyncio.wrap_future(future)
    waiting.add_done_callback(lambda done: done.exception())  # Or asyncio would log it as lost.
    try:
        return await asyncio.shield(waiting)
    except ShutdownExecutorError:
        raise BrokenExecutor from None
