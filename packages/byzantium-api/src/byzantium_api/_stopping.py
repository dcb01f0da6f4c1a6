"""Learning that the server has been told to stop."""

import asyncio
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from types import FrameType


@asynccontextmanager
async def stop_signal() -> AsyncIterator[asyncio.Event]:
    """An event that SIGTERM or Ctrl-C sets. Enter this in an app's lifespan.

    ASGI tells an app of a shutdown only once its requests have ended, which is too late to end
    them early. The server's own signal handlers still run.
    """
    loop, stopping = asyncio.get_running_loop(), asyncio.Event()
    on_main_thread = threading.current_thread() is threading.main_thread()
    earlier = {
        int(number): handler
        for number in (signal.SIGINT, signal.SIGTERM)
        if on_main_thread and callable(handler := signal.getsignal(number))
    }

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(stopping.set)
        earlier[number](number, frame)

    for each in earlier:
        signal.signal(each, handle)
    try:
        yield stopping
    finally:
        for each, previous in earlier.items():
            signal.signal(each, previous)
