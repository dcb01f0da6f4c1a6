"""What the handlers of routes work with: a checked request, and the rooms of this worker."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any

from attrs import frozen

from byzantium_api.contract import quote, to_id
from byzantium_api.service import Kind, ProblemError

from . import _timing as timing
from ._change import Change
from ._notices import Notices
from ._problems import no_such_room, no_token
from ._responses import Answer, room_answer, without_map
from ._room import Room
from ._rooms import Decide, Include, Rooms, Snapshot


@frozen
class Call:
    """A request whose form has been checked."""

    game: str
    id: str
    token: str | None
    fields: Mapping[str, Any]
    """Those of its body or query, but for `include`."""
    include: Include
    disconnection: Callable[[], Awaitable[None]]
    """Returns when the caller has gone."""
    client: str = ""
    """Where it came from, so that limits are shared fairly."""

    def viewer(self, room: Room) -> str | None:
        """The caller's seat, or None for a spectator."""
        if room.game != self.game:
            raise no_such_room()
        return None if self.token is None else room.seat_of(self.token)

    def seat(self, room: Room) -> str:
        if seat := self.viewer(room):
            return seat
        raise no_token()


@frozen
class Host:
    rooms: Rooms
    notices: Notices

    async def answer(self, call: Call, snapshot: Snapshot, seat: str | None) -> Answer:
        """The room for a seat or a spectator, with what has happened since the caller's version."""
        after = call.fields.get("version", call.fields.get("after", 0))
        answer = await room_answer(self.rooms, snapshot, seat, after, call.include)
        answer["notify_hosts"] = self.notices.hosts if seat else []
        if call.fields.get("omit_map") and snapshot.room.has_custom_map:
            answer["view"] = without_map(answer["view"], call.game)
        return answer

    async def change(self, call: Call, decide: Decide) -> Answer:
        """Store what `decide` makes of the room, and answer the caller's seat."""
        snapshot = await self.attend(await self.rooms.change(call.id, decide))
        return await self.answer(call, snapshot, call.seat(snapshot.room))

    async def change_as_seat(
        self, call: Call, make: Callable[[Room, str, float], Change | None]
    ) -> Answer:
        """Like `change`, where `make` needs only the room, the caller's seat and the time."""

        async def decide(before: Snapshot) -> Snapshot | None:
            room, seat = before.room, call.seat(before.room)
            return before.after(make(room, seat, await self.rooms.clock.now_for(room)))

        return await self.change(call, decide)

    async def attend(self, snapshot: Snapshot) -> Snapshot:
        """Record that a player has made a request, which ends a pause, and return the room."""

        async def decide(before: Snapshot) -> Snapshot | None:
            now = await self.rooms.clock.now_for(before.room)
            return before.after(timing.attend(before.room, now))

        if snapshot.room.unattended:
            with suppress(ProblemError):  # The request itself has succeeded, and the next will do.
                return await self.rooms.change(snapshot.room.id, decide)
        return snapshot


def seat_named(name: str, room: Room, field: str = "seat") -> str:
    """The id of the seat that a request spells in `field`."""
    if (seat := to_id(name)) not in room.seats:
        seats = ", ".join(map(room.title, room.seats))
        detail = f"{field}: {quote(name)} is not a seat in this room. It has {seats}."
        raise ProblemError(Kind.INVALID_DATA, detail, field=field)
    return seat
