"""The clock that deadlines are set by. It stops while nobody could move.

While any room has an alarm ahead, the workers write a heartbeat to the database. A gap in the
heartbeat means that every server, or the database, was away, and the clock leaves that time out.
So an outage moves every deadline, and changes no room.
"""

import time
from typing import Final

from ._room import Room
from ._store import Heartbeat, Store

BEAT_SECONDS: Final = 1
GAP_SECONDS: Final = 2


class Clock:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last = Heartbeat(0, 0)

    @property
    def confirmed(self) -> float:
        """The reading at the last heartbeat. Only a deadline before this has surely been missed."""
        return self._last.beat_at - self._last.stopped_for

    def now(self) -> float:
        return time.time() - self._behind()

    def date_of(self, reading: float) -> float:
        """The Unix time at which the clock will show `reading`, unless it stops."""
        return reading + self._behind()

    async def now_for(self, room: Room) -> float:
        """`now`, made exact if the room sets deadlines by it."""
        if room.is_timed and self._is_beat_due():
            self._last = await self._store.beat(GAP_SECONDS)
        return self.now()

    async def tick(self) -> list[str]:
        """Keep the heartbeat up, several times a second. Returns the rooms that are due."""
        self._last, alarm, due = await self._store.schedule()
        if alarm is not None and (self._is_beat_due() or alarm <= self.now()):
            self._last = await self._store.beat(GAP_SECONDS)
            if alarm <= self.confirmed:
                _, _, due = await self._store.schedule()
        return due

    def _is_beat_due(self) -> bool:
        return abs(time.time() - self._last.beat_at) >= BEAT_SECONDS

    def _behind(self) -> float:
        gap = time.time() - self._last.beat_at
        return self._last.stopped_for + (gap if abs(gap) > GAP_SECONDS else 0)
