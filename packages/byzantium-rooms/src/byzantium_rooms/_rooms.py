"""Loading and changing rooms, so that of two changes that race exactly one is stored."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Final, TypeAlias
from weakref import WeakValueDictionary

from attrs import Factory, define
from msgspec.structs import replace

from byzantium_api.service import ProblemError, RouteName, Service

from ._capacity import Capacity
from ._change import Change
from ._clock import Clock
from ._log import Entry
from ._problems import RoomKind, no_such_room
from ._room import Room
from ._store import Store
from ._turns import Outcome, Turn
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
    public: dict[str, Any] = Factory(dict)
    """The fields of an answer that are the same for everyone, once one has been made."""
    rematch: "Snapshot | None" = None
    """A new room, to be stored together with this revision."""
    inspecting: asyncio.Lock = Factory(asyncio.Lock)
    made_at: float = Factory(time.monotonic)

    @property
    def change(self) -> Change:
        return Change(self.room, self.entry)

    def after(self, change: Change | None) -> "Snapshot | None":
        """The snapshot of a change, if there is one, that leaves the game's state as it is."""
        if change is None:
            return None
        return Snapshot(*change, self.turns if change.room.viewers == self.room.viewers else {})


Decide: TypeAlias = Callable[[Snapshot], Awaitable[Snapshot | None]]


class Rooms:
    def __init__(
        self, store: Store, service: Service, watchers: Watchers, capacity: Capacity
    ) -> None:
        self.store = store
        self.service = service
        self.watchers = watchers
        self.clock = Clock(store)
        self.listeners: list[Callable[[Room | None, Room], None]] = []
        """Each is told of a room before and after each change that this worker stores."""
        self._capacity = capacity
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

    async def add(self, snapshot: Snapshot) -> None:
        """Store a new room. Raises 503 if no room can be made for it."""
        await self.store.add(snapshot.change, self._capacity)
        self._publish(None, snapshot)

    async def change(self, id: str, decide: Decide) -> Snapshot:
        """Store what `decide` makes of a room; None leaves it as it is.

        If another worker changes the room first, `decide` is asked again about the new one.
        """
        # One change at a time, so that a costly room takes up one place in the service's queue.
        async with self._locks.setdefault(id, asyncio.Lock()):
            # The remembered room saves a query. It may be stale, so only its success counts.
            if before := self.recent(id):
                try:
                    if (after := await decide(before)) and await self._save(before, after):
                        return after
                except ProblemError as error:
                    if error.problem.status == RoomKind.UNAVAILABLE.status:
                        raise  # A second try would double the wait.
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
        call = partial(self.service.call, room.game, route, Turn, room.id, **body)
        if not room.resigned:
            return await call()
        if not (turn := await call(resigned=room.resigned)).outcome:
            return turn
        # The API does not load a view whose outcome counts resignations, so these stay without.
        plain = await call()
        seats = {id: replace(each, view=plain.seats[id].view) for id, each in turn.seats.items()}
        return replace(turn, view=plain.view, seats=seats)

    async def turn(self, snapshot: Snapshot, include: Include = frozenset()) -> Turn:
        """The position in a snapshot. Its events are not the room's: those are in the log."""
        turns = snapshot.turns
        if include not in turns:
            async with snapshot.inspecting:
                if include not in turns:
                    turns[include] = await self.fetch_turn(snapshot.room, "inspect", include)
        return turns[include]

    async def result(self, room: Room, resigning: str) -> Outcome | None:
        """The game's result if one more seat resigns; None if it would go on."""
        body = {"state": room.state, "resigned": [*room.resigned, resigning]}
        return (await self.service.call(room.game, "inspect", Turn, room.id, **body)).outcome

    async def entries_after(self, snapshot: Snapshot, after: int) -> dict[int, Entry]:
        """The entries of the versions past `after`, by version."""
        room = snapshot.room
        if after >= room.version:
            return {}
        if after == room.version - 1 and snapshot.entry:
            return {room.version: snapshot.entry}
        return await self.store.entries(room.id, max(after, 0) + 1, room.version)

    async def notice_other_workers(self) -> None:
        """Wake the watchers of rooms that were changed elsewhere, and forget old snapshots."""
        oldest = time.monotonic() - REMEMBERED_SECONDS
        self._recent = {id: each for id, each in self._recent.items() if each.made_at > oldest}
        if not (watched := self.watchers.rooms):
            return
        try:
            revisions = await self.store.revisions(watched)
        except ProblemError:
            revisions = {}
        for id in watched:
            if id in revisions:
                self.watchers.announce(id, revisions[id])
            else:  # They will meet the 404 or the 503 for themselves.
                self.watchers.release(id)

    async def _save(self, before: Snapshot, after: Snapshot) -> bool:
        after.room = replace(after.room, revision=before.room.revision + 1)
        if rematch := after.rematch:
            saved = await self.store.save_with_rematch(after.change, rematch.change, self._capacity)
        else:
            saved = await self.store.save(after.change)
        if saved:
            self._publish(before.room, after)
            if rematch:
                self._publish(None, rematch)
        return saved

    def _publish(self, before: Room | None, snapshot: Snapshot) -> None:
        self._remember(snapshot)
        self.watchers.announce(snapshot.room.id, snapshot.room.revision)
        for listener in self.listeners:
            listener(before, snapshot.room)

    def _remember(self, snapshot: Snapshot) -> Snapshot:
        """The later of `snapshot` and the one remembered, which stays if they are the same."""
        known = self._recent.get(snapshot.room.id)
        if known and known.room.revision >= snapshot.room.revision:
            return known
        self._recent[snapshot.room.id] = snapshot
        return snapshot
