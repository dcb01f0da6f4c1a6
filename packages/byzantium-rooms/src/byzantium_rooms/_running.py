"""The rooms of one worker, with the work that they do in the background."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

from byzantium_api.service import ProblemError, Service

from ._bots import Bots
from ._capacity import Capacity
from ._host import Host
from ._notices import Notices
from ._rooms import Rooms
from ._settings import RoomSettings
from ._store import Store
from ._watchers import Watchers

POLL_SECONDS: Final = 0.25
CLEANING_SECONDS: Final = 60

_log: Final = logging.getLogger("uvicorn.error")


@asynccontextmanager
async def running(
    store: Store, service: Service, settings: RoomSettings, stopping: asyncio.Event
) -> AsyncIterator[Host]:
    capacity = Capacity(settings.max_rooms, settings.max_megabytes)
    rooms = Rooms(store, service, Watchers(settings.max_watchers), capacity)
    bots, notices = Bots(rooms), Notices(settings.notify_hosts)
    rooms.listeners += [bots.on_change, notices.on_change]
    await rooms.clock.tick()
    work = [
        _repeat(rooms.notice_other_workers, POLL_SECONDS),
        _repeat(bots.start_due, POLL_SECONDS),
        _repeat(partial(_clean, store, capacity, settings.keep_days), CLEANING_SECONDS),
        _release_watchers(stopping, rooms.watchers),
    ]
    tasks = [asyncio.create_task(each) for each in work]
    try:
        yield Host(rooms, notices)
    finally:
        for task in tasks:
            task.cancel()
        await bots.close()
        await notices.close()


async def _repeat(work: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await work()
        except ProblemError:
            pass  # The database is away, and the store has said so.
        except Exception as error:
            _log.error("Background work for rooms failed (%s).", type(error).__name__)
        await asyncio.sleep(seconds)


async def _release_watchers(stopping: asyncio.Event, watchers: Watchers) -> None:
    await stopping.wait()
    watchers.close()


async def _clean(store: Store, capacity: Capacity, days: float | None) -> None:
    while days and await store.delete_one_unchanged_since(time.time() - days * 24 * 60 * 60):
        pass
    while await store.drop_one_if_over(capacity):
        pass
