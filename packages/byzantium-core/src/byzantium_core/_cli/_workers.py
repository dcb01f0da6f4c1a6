"""A study's worker processes, none of which outlives the command."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, parent_process
from typing import Final

from .._base.errors import InvalidData
from ._signals import ignore_signals

_MOST_ON_WINDOWS: Final = 61  # ProcessPoolExecutor refuses more there.


def worker_count(wanted: int | None, games: int) -> int:
    """How many workers to start: as many as wanted, or one for each core."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    count = min(wanted or cores or 1, games)
    return min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count


@contextmanager
def worker_pool(count: int) -> Iterator[Executor | None]:
    """A pool of processes, or `None` if one process is enough."""
    if count <= 1:
        yield None
        return
    others, threads = set(active_children()), set(threading.enumerate())
    pool = ProcessPoolExecutor(count, initializer=_start_worker)
    try:
        yield pool
    except BaseException as error:
        # Waiting for the games in hand could take minutes.
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in set(active_children()) - others:
            worker.kill()
        # Python 3.11 can fail as it exits, if the pool's own thread is still closing its pipes.
        for thread in set(threading.enumerate()) - threads:
            if not thread.daemon:
                thread.join()
        if isinstance(error, BrokenExecutor):
            raise InvalidData(
                "a worker process died: it was killed, ran out of memory or met an error that it "
                "could not report; try --workers 1"
            ) from None
        raise
    pool.shutdown()


def _start_worker() -> None:
    # Ctrl-C reaches the workers too, but it is for the command to stop them.
    ignore_signals()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
