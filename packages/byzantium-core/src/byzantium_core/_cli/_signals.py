"""The signals that ask a command to stop."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NoReturn

# Each platform has only some of them.
_STOPPING: Final = [
    signal.Signals[name]
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    if hasattr(signal, name)
]


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Raise the first of these signals as an exception, so that `finally` blocks run."""
    before = {number: signal.getsignal(number) for number in _STOPPING}
    for number, handler in before.items():
        if handler != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, _stop)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def ignore_signals() -> None:
    """Let saving and tidying finish. A closing terminal often sends more than one signal."""
    for number in _STOPPING:
        signal.signal(number, signal.SIG_IGN)


def _stop(number: int, frame: object) -> NoReturn:
    ignore_signals()
    raise KeyboardInterrupt if number == signal.SIGINT else SystemExit(128 + number)
