"""Loading and changing rooms, so that of two changes that race exactly one is stored."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final, TypeAlias
from weakref import WeakValueDictionary

import msgspec
from attrs import Factory, define
from msgspec.structs import replace

from byzantium_api.service import ProblemError, RouteName, Service

from ._changes import Change
from ._log import Entry
from ._problems import no_such_room
from ._room import Room
from ._store import Store
from ._turns import Standing, Turn
from ._watchers import Watchers

Include: TypeAlias = frozenset[str]

ROOM_ID: Final = re.compile("[0-9a-f]{32}")
REMEMBERED_SECONDS: Final = 2


@define
class Snapshot:
    """One revision of a room, and what all who look at it can share."""

    room: Room
    entry: Entry | None = None
    """The entry of this version, if this worker wrote it."""
    turns: dict[Include, Turn] = Factory(dict)
    """The Turn for each choice of `include` that has been asked for."""
    inspecting: asyncio.Lock = Factory(asyncio.Lock)
    made_at: float = Factory(time.monotonic)


Decide: TypeAlias = Callable[[Snapshot], Awaitable[Snapshot | None]]


class Rooms:
    def __init__(self, store: Store, service: Service, watchers: Watchers) -> None:
        self.store = store
        self.service = service
        self.watchers = watchers
        self.on_change: Callable[[Room], None] = lambda _: None
        self._recent: dict[str, Snapshot] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def recent(self, id: str) -> Snapshot | None:
        """The room as this worker last saw it. Another worker may have changed it since."""
        return self._recent.get(id)

    async def load(self, id: str) -> Snapshot:
        """The room as it is in the database. Raises 404 if it is not there."""
        room = await self.store.load(id) if ROOM_ID.fullmatch(id) else None
        if room is None:
            raise no_such_room()
        return self._remember(Snapshot(room))

    async def add(self, snapshot: Snapshot, max_rooms: int) -> bool:
        """Store a new room, unless there are `max_rooms` already."""
        if added := await self.store.add(Change(snapshot.room, snapshot.entry), max_rooms):
            self._publish(snapshot)
        return added

    async def change(self, id: str, decide: Decide) -> Snapshot:
        """Store what `decide` makes of a room; None leaves it as it is.

        If another worker changes the room first, `decide` is asked again about the new one.
        """
        # One change at a time, so that a costly room takes up one place in the service's queue.
        async with self._locks.setdefault(id, asyncio.Lock()):
            # The remembered room saves a query. It may be stale, so only its success counts.
            if before := self.recent(id):
                with suppress(ProblemError):
                    if (after := await decide(before)) and await self._save(before, after):
                        return after
            while True:
                before = await self.load(id)
                if (after := await decide(before)) is None:
                    return before
                if await self._save(before, after):
                    return after

    async def fetch_turn(
        self, room: Room, route: RouteName, include: Include = frozenset(), **body: object
    ) -> Turn:
        """The Turn that one of the API's routes gives for the room's state and viewers."""
        body = {"state": room.state, "viewers": room.viewers, **body}
        if include:
            body["include"] = sorted(include)
        return await self.service.call(room.game, route, Turn, **body)

    async def turn(self, snapshot: Snapshot, include: Include = frozenset()) -> Turn:
        """The position in a snapshot. Its events are not the room's: those are in the log."""
        async with snapshot.inspecting:
            if include not in snapshot.turns:
                snapshot.turns[include] = await self.fetch_turn(snapshot.room, "inspect", include)
        return snapshot.turns[include]

    async def scores(self, snapshot: Snapshot) -> dict[str, int]:
        """Each seat's score so far."""
        turn = await self.turn(snapshot, frozenset(["standings"]))
        standings = msgspec.json.decode(turn.standings, type=dict[str, Standing])
        return {seat: each.score for seat, each in standings.items()}

    async def entries_after(self, snapshot: Snapshot, after: int) -> list[Entry]:
        room = snapshot.room
        if after >= room.version:
            return []
        if after == room.version - 1 and snapshot.entry:
            return [snapshot.entry]
        return await self.store.entries(room.id, max(after, 0) + 1, room.version)

    async def notice_other_workers(self) -> None:
        """Wake the watchers of rooms that were changed elsewhere, and forget old snapshots."""
        oldest = time.monotonic() - REMEMBERED_SECONDS
        self._recent = {id: each for id, each in self._recent.items() if each.made_at > oldest}
        if not (watched := self.watchers.rooms):
            return
        try:
            versions = await self.store.versions(watched)
        except ProblemError:
            versions = {}
        for id in watched:
            if id in versions:
                self.watchers.announce(id, versions[id])
            else:  # They will meet the 404 or the 503 for themselves.
                self.watchers.release(id)

    async def _save(self, before: Snapshot, after: Snapshot) -> bool:
        after.room = replace(after.room, revision=before.room.revision + 1)
        if saved := await self.store.save(Change(after.room, after.entry)):
            self._publish(after)
        return saved

    def _publish(self, snapshot: Snapshot) -> None:
        self._remember(snapshot)
        self.watchers.announce(snapshot.room.id, snapshot.room.version)
        self.on_change(snapshot.room)

    def _remember(self, snapshot: Snapshot) -> Snapshot:
        """The later of `snapshot` and the one remembered, which stays if they are the same."""
        known = self._recent.get(snapshot.room.id)
        if known and known.room.revision >= snapshot.room.revision:
            return known
        self._recent[snapshot.room.id] = snapshot
        return snapshot
