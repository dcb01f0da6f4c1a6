"""What runs inside a worker process: one request's work, under caps on time, memory and size."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Final, NamedTuple

import psutil

from .._problems import BugError, Kind, ProblemError

CPU_SECONDS: Final = 2.7
"""With the start of a new worker, a request still takes under 4 CPU seconds."""
MEMORY_MIB: Final = 512
ANSWER_MIB: Final = 64

_LATE_SECONDS: Final = 0.7
"""How long before the cap `running_late` becomes true."""
_KILL_SECONDS: Final = 0.3
"""How long after the cap the system ends a worker that has not stopped."""

if sys.platform == "win32":  # It has no CPU timers, and this signal ends the process.
    INTERRUPT: Final = signal.SIGTERM
    OVERRUN: Final = signal.SIGTERM
else:
    INTERRUPT: Final = signal.SIGVTALRM
    OVERRUN: Final = signal.SIGPROF

_late_at = inf
_interruptible = False


class OutOfTime(BaseException):
    """Raised wherever the work has got to, when its CPU time is spent or its client has left."""


class Result(NamedTuple):
    answer: bytes | Exception | None
    """None if the time ran out."""
    bloated: bool
    """Whether the process holds so much memory that it should be replaced."""


def running_late() -> bool:
    """Whether work that can end early should do so now. Outside a worker it is never true."""
    return time.process_time() > _late_at


def over_cap(what: str) -> ProblemError:
    """The 422 for a request that needs more than `what`."""
    detail = f"This request needs more than {what}, which is the limit. The library has no limit."
    return ProblemError(Kind.WORK_LIMIT, detail)


def set_up_process(server_pid: int, prepare: Callable[[], object]) -> int:
    """Cap this process's memory, set how it takes signals, call `prepare`, and return its id."""
    # A terminal or a supervisor signals every process, and the server must end its own workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.signal(INTERRUPT, _interrupt)
    threading.Thread(target=_exit_after, args=[server_pid], daemon=True).start()
    if sys.platform == "linux":  # macOS does not enforce this limit.
        import resource

        # Not RLIMIT_AS, which also counts read-only files, such as 216 MiB of locales.
        with suppress(ValueError):  # The host has set a lower limit.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_MIB << 20, MEMORY_MIB << 20))
    prepare()
    return os.getpid()


def _exit_after(server_pid: int) -> None:
    """End this process once the server has gone, which it may do without warning."""
    with suppress(psutil.NoSuchProcess):
        server = psutil.Process(server_pid)
        while server.is_running() and server.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(0)


def run_capped(work: Callable[[], bytes], seconds: float) -> Result:
    """Call `work` for at most `seconds` of CPU time."""
    global _late_at, _interruptible
    _late_at = time.process_time() + seconds - _LATE_SECONDS
    try:
        try:
            _interruptible = True
            _set_timers(seconds, CPU_SECONDS + _KILL_SECONDS)
            answer = work()
        finally:
            _interruptible = False
    except OutOfTime:
        return Result(None, _is_bloated())
    except MemoryError:
        pass  # Answered below, once the traceback has let go of the memory.
    except ProblemError as error:
        return Result(error, _is_bloated())
    except Exception as error:
        return Result(BugError.of(error), _is_bloated())
    else:
        if len(answer) > ANSWER_MIB << 20:
            return Result(over_cap(f"{ANSWER_MIB} MiB for its answer"), _is_bloated())
        return Result(answer, _is_bloated())
    finally:
        _set_timers(0, 0)
    return _out_of_memory()


def result_of_death(exit_code: int | None) -> Result | None:
    """The result of work whose process a cap has ended. None if it died of anything else."""
    if exit_code == -OVERRUN:
        return Result(None, bloated=True)
    # Rust code, such as the PNG renderer, aborts where Python would raise `MemoryError`.
    return _out_of_memory() if exit_code == -signal.SIGABRT else None


def _out_of_memory() -> Result:
    return Result(over_cap(f"{MEMORY_MIB} MiB of memory"), bloated=True)


def _set_timers(interrupt_after: float, kill_after: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_VIRTUAL, interrupt_after)
        # `OVERRUN` has no handler, so it also ends a process that is stuck outside Python code.
        # Its timer counts the kernel's time too, of which drawing a large PNG takes a third.
        signal.setitimer(signal.ITIMER_PROF, kill_after)


def _interrupt(*_: object) -> None:
    global _interruptible
    if _interruptible:
        _interruptible = False
        raise OutOfTime


def _is_bloated() -> bool:
    """Whether caches and leftovers take half of the memory that the next request may use."""
    return bool(psutil.Process().memory_info().rss > (MEMORY_MIB << 20) // 2)
