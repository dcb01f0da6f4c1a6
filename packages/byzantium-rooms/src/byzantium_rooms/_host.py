"""What each route does. A route's docstring here is its public description."""

import secrets
from collections.abc import Awaitable, Callable, Mapping
from hashlib import sha256
from typing import Any

import msgspec
from attrs import frozen

from byzantium_api.contract import quote, to_id
from byzantium_api.service import Kind, ProblemError, check_effort

from . import _changes as changes
from ._log import played_actions
from ._problems import conflict, no_such_room, no_token, unavailable
from ._responses import Answer, record_tags, room_answer
from ._room import Bot, Room, Seat
from ._rooms import Decide, Include, Rooms, Snapshot
from ._turns import Turn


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

    def viewer(self, room: Room) -> str | None:
        """The caller's seat, or None for a spectator."""
        if room.game != self.game:
            raise no_such_room()
        return None if self.token is None else room.seat_of(self.token)

    def seat(self, room: Room) -> str:
        if seat := self.viewer(room):
            return seat
        raise no_token()


def new_seed() -> str:
    """256 random bits, so that neither its digest nor the dice lead back to it."""
    return secrets.token_hex(32)


class Host:
    def __init__(self, rooms: Rooms, max_rooms: int) -> None:
        self._rooms = rooms
        self._max_rooms = max_rooms

    async def create(self, call: Call) -> Answer:
        """Make a room.

        Its `id` is the invitation: anyone who knows it may watch, or take a free seat. The server
        picks the seed. Whoever makes a room joins it as the others do, and sees no more than they.
        """
        set_up = dict(call.fields)
        choices, move_limit = set_up.pop("bots", {}), set_up.pop("move_limit", None)
        seed = new_seed()
        turn = await self._rooms.service.call(
            call.game, "new", Turn, **set_up, seed=seed, viewers=set_up["players"]
        )
        seats = dict.fromkeys(turn.seats, Seat())
        for name, choice in choices.items():
            if seats[seat := _seat_named(name, seats, "bots")].bot:
                raise ProblemError(Kind.INVALID_DATA, f"bots: {seat} is named twice", field="bots")
            bot = (
                Bot(choice)
                if isinstance(choice, str)
                else msgspec.convert(choice, Bot, strict=False)
            )
            check_effort(bot.effort, f"bots.{name}.effort")
            seats[seat] = Seat(bot=bot)
        room = Room(
            id=secrets.token_hex(16),
            game=call.game,
            seats=seats,
            has_custom_map=any(type(set_up[key]) is dict for key in set_up.keys() - {"rules"}),
            seed_digest=sha256(seed.encode()).hexdigest(),
            move_limit=move_limit,
            state=turn.state,
        )
        snapshot = Snapshot(*changes.advance(room, turn), {frozenset(): turn})
        if not await self._rooms.add(snapshot, self._max_rooms):
            detail = f"This server holds {self._max_rooms:,} rooms already, which is its limit."
            raise unavailable("too_many_rooms", detail)
        return await room_answer(self._rooms, snapshot, None, 0, call.include)

    async def join(self, call: Call) -> Answer:
        """Take a free seat.

        The answer's `token` is the seat, and is never shown again. Send a random `token` of your
        own to make the request safe to retry. Play starts when every seat is taken.
        """
        token = call.fields.get("token") or secrets.token_urlsafe(32)

        async def claim(now: Snapshot) -> Snapshot | None:
            if now.room.game != call.game:
                raise no_such_room()
            seat = _seat_named(call.fields["seat"], now.room.seats, "seat")
            change = changes.join(now.room, seat, call.fields["name"], token)
            return change and Snapshot(*change, now.turns)

        snapshot = await self._rooms.change(call.id, claim)
        answer = await room_answer(
            self._rooms, snapshot, snapshot.room.seat_of(token), 0, call.include
        )
        return {**answer, "token": token}

    async def get(self, call: Call) -> Answer:
        """Look at a room, or wait for it to change.

        The answer comes as soon as the version is past `after`, or when the wait is over. Without
        a token, it is a spectator's.
        """
        rooms, after, wait = self._rooms, call.fields["after"], call.fields["wait"]
        snapshot = rooms.recent(call.id)
        # One who is about to wait needs no query: a change made elsewhere would wake them.
        if not (wait and snapshot and _is_up_to_date(snapshot.room, call.token, after)):
            snapshot = await rooms.load(call.id)
        seat = call.viewer(snapshot.room)
        if wait and snapshot.room.version <= after:
            del snapshot  # An idle watcher must not hold a state in memory.
            await rooms.watchers.wait(call.id, after, wait, call.disconnection)
            snapshot = rooms.recent(call.id)
            if not snapshot or snapshot.room.version <= after:
                snapshot = await rooms.load(call.id)
        return await room_answer(self._rooms, snapshot, seat, after, call.include)

    async def move(self, call: Call) -> Answer:
        """Take an action for your seat.

        It is refused with `stale_version` unless the room is still at `version`. If this very move
        was made from that version, the request succeeds and plays nothing, so it is safe to retry.
        """
        action = call.fields["action"]

        async def play(now: Snapshot) -> Snapshot | None:
            room, seat = now.room, call.seat(now.room)
            if await self._is_retry(now, seat, call.fields["version"], action):
                return None
            changes.require_may_move(room, seat)
            turn = await self._rooms.fetch_turn(room, "apply", call.include, action=action)
            return Snapshot(*changes.advance(room, turn, seat, action), {call.include: turn})

        return await self._change(call, play, call.fields["version"])

    async def undo(self, call: Call) -> Answer:
        """Take back your seat's last action.

        It is refused if that action revealed anything, or if anyone else has acted since: see
        `can_undo`. `version` and retries work as they do for a move.
        """

        async def take_back(now: Snapshot) -> Snapshot | None:
            room, seat = now.room, call.seat(now.room)
            if await self._is_retry(now, seat, call.fields["version"], None):
                return None
            changes.require_playing(room)
            if not (room.undo and room.may_undo(seat)):
                detail = (
                    "Only your own last action can be taken back, and only if it revealed nothing."
                )
                raise conflict("cannot_undo", detail)
            kept = room.undo.actions[:-1]
            turn = await self._rooms.fetch_turn(
                room, "replay", call.include, state=room.undo.state, actions=kept
            )
            return Snapshot(*changes.take_back(room, room.undo, turn), {call.include: turn})

        return await self._change(call, take_back, call.fields["version"])

    async def deputy(self, call: Call) -> Answer:
        """Turn your seat's deputy on or off.

        While it is on, a bot takes all of the seat's decisions in other seats' turns, and takes as
        long whatever the hand. Nobody else is told, and the version stays as it is.
        """

        async def switch(now: Snapshot) -> Snapshot | None:
            change = changes.set_deputy(now.room, call.seat(now.room), call.fields["on"])
            return change and Snapshot(*change, now.turns)

        return await self._change(call, switch, 0)

    async def resign(self, call: Call) -> Answer:
        """Give up your seat.

        A bot plays it on, and it cannot win. When only one seat has not resigned, that one wins.
        """

        async def give_up(now: Snapshot) -> Snapshot | None:
            seat = call.seat(now.room)
            if now.room.seats[seat].resigned:
                return None
            changes.require_playing(now.room)
            change = changes.resign(now.room, seat, await self._rooms.scores(now))
            return Snapshot(*change, now.turns)

        return await self._change(call, give_up, 0)

    async def record(self, call: Call) -> Answer:
        """Get the game's record, once it is over.

        Replay it to verify it. The SHA-256 of its `start.seed` is the room's `seed_digest`.
        """
        snapshot = await self._rooms.load(call.id)
        room = snapshot.room
        call.viewer(room)
        if not room.outcome:
            raise conflict("not_over", "The record holds every secret, so it waits for the end.")
        actions = played_actions(await self._rooms.entries_after(snapshot, 0))
        if (start := await self._rooms.store.start(room.id)) is None:
            raise no_such_room()
        return {
            "format": 1,
            "game": room.game,
            "start": start,
            "actions": actions,
            "digest": (await self._rooms.fetch_turn(room, "inspect")).digest,
            "tags": record_tags(room),
        }

    async def _change(self, call: Call, decide: Decide, after: int) -> Answer:
        snapshot = await self._rooms.change(call.id, decide)
        seat = call.seat(snapshot.room)
        return await room_answer(self._rooms, snapshot, seat, after, call.include)

    async def _is_retry(self, now: Snapshot, seat: str, version: int, action: object) -> bool:
        """Whether `seat` has made this move, or this undo (None), from an earlier `version`.

        Raises `stale_version` if `version` is not the room's and it has not.
        """
        room = now.room
        if version == room.version:
            return False
        if version < room.version:
            for entry in await self._rooms.store.entries(room.id, version + 1, version + 1):
                # The sender is compared too, or one could guess at another seat's sealed bid.
                if entry.sender == seat and (action == entry.sent or action in entry.actions):
                    return True
        detail = f"The room is at version {room.version}, not {version}. Look at it again."
        raise conflict("stale_version", detail, "version")


def _is_up_to_date(room: Room, token: str | None, version: int) -> bool:
    return room.version == version and (token is None or room.holder_of(token) is not None)


def _seat_named(name: str, seats: Mapping[str, Seat], field: str) -> str:
    if (seat := to_id(name)) not in seats:
        detail = f"{field}: {quote(name)} is not a seat in this room. It has {', '.join(seats)}."
        raise ProblemError(Kind.INVALID_DATA, detail, field=field)
    return seat
