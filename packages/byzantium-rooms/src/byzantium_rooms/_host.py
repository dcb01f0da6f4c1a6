"""What each route does. A route's docstring here is its public description."""

import secrets
from collections.abc import Awaitable, Callable, Mapping
from hashlib import sha256
from typing import Any

import msgspec
from attrs import frozen

from . import _changes as changes
from ._answers import Answer, record_tags, room_answer
from ._api import Kind, ProblemError, quote, to_id
from ._engine import Turn
from ._log import played_actions
from ._problems import Refusal, conflict, no_such_room, no_token, unavailable
from ._room import Bot, Room, Seat
from ._rooms import Decide, Include, Rooms, Snapshot


@frozen
class Ask:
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

    async def create(self, ask: Ask) -> Answer:
        """Make a room.

        Its `id` is the invitation: anyone who knows it may watch, or take a free seat. The server
        picks the seed. Whoever makes a room joins it as the others do, and sees no more than they.
        """
        set_up = dict(ask.fields)
        choices, move_limit = set_up.pop("bots", {}), set_up.pop("move_limit", None)
        seed = new_seed()
        turn = await self._rooms.engine.call(
            ask.game, "new", Turn, **set_up, seed=seed, viewers=set_up["players"]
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
            await self._check_effort(ask.game, turn, bot, f"bots.{name}")
            seats[seat] = Seat(bot=bot)
        room = Room(
            id=secrets.token_hex(16),
            game=ask.game,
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
        return await room_answer(self._rooms, snapshot, None, 0, ask.include)

    async def join(self, ask: Ask) -> Answer:
        """Take a free seat.

        The answer's `token` is the seat, and is never shown again. Send a random `token` of your
        own to make the request safe to retry. Play starts when every seat is taken.
        """
        token = ask.fields.get("token") or secrets.token_urlsafe(32)

        async def claim(now: Snapshot) -> Snapshot | None:
            if now.room.game != ask.game:
                raise no_such_room()
            seat = _seat_named(ask.fields["seat"], now.room.seats, "seat")
            change = changes.join(now.room, seat, ask.fields["name"], token)
            return change and Snapshot(*change, now.turns)

        snapshot = await self._rooms.change(ask.id, claim)
        answer = await room_answer(
            self._rooms, snapshot, snapshot.room.seat_of(token), 0, ask.include
        )
        return {**answer, "token": token}

    async def get(self, ask: Ask) -> Answer:
        """Look at a room, or wait for it to change.

        The answer comes as soon as the version is past `after`, or when the wait is over. Without
        a token, it is a spectator's.
        """
        rooms, after, wait = self._rooms, ask.fields["after"], ask.fields["wait"]
        snapshot = rooms.recent(ask.id)
        # One who is about to wait needs no query: a change made elsewhere would wake them.
        if not (wait and snapshot and _is_up_to_date(snapshot.room, ask.token, after)):
            snapshot = await rooms.load(ask.id)
        seat = ask.viewer(snapshot.room)
        if wait and snapshot.room.version <= after:
            del snapshot  # An idle watcher must not hold a state in memory.
            await rooms.watchers.wait(ask.id, after, wait, ask.disconnection)
            snapshot = rooms.recent(ask.id)
            if not snapshot or snapshot.room.version <= after:
                snapshot = await rooms.load(ask.id)
        return await room_answer(self._rooms, snapshot, seat, after, ask.include)

    async def move(self, ask: Ask) -> Answer:
        """Take an action for your seat.

        It is refused with `stale_version` unless the room is still at `version`. If this very move
        was made from that version, the request succeeds and plays nothing, so it is safe to retry.
        """
        action = ask.fields["action"]

        async def play(now: Snapshot) -> Snapshot | None:
            room, seat = now.room, ask.seat(now.room)
            if await self._is_retry(now, seat, ask.fields["version"], action):
                return None
            changes.require_may_move(room, seat)
            turn = await self._rooms.fetch_turn(room, "apply", ask.include, action=action)
            return Snapshot(*changes.advance(room, turn, seat, action), {ask.include: turn})

        return await self._change(ask, play, ask.fields["version"])

    async def undo(self, ask: Ask) -> Answer:
        """Take back your seat's last action.

        It is refused if that action revealed anything, or if anyone else has acted since: see
        `can_undo`. `version` and retries work as they do for a move.
        """

        async def take_back(now: Snapshot) -> Snapshot | None:
            room, seat = now.room, ask.seat(now.room)
            if await self._is_retry(now, seat, ask.fields["version"], None):
                return None
            changes.require_playing(room)
            if not (room.undo and room.may_undo(seat)):
                detail = (
                    "Only your own last action can be taken back, and only if it revealed nothing."
                )
                raise conflict("cannot_undo", detail)
            kept = room.undo.actions[:-1]
            turn = await self._rooms.fetch_turn(
                room, "replay", ask.include, state=room.undo.state, actions=kept
            )
            return Snapshot(*changes.take_back(room, room.undo, turn), {ask.include: turn})

        return await self._change(ask, take_back, ask.fields["version"])

    async def deputy(self, ask: Ask) -> Answer:
        """Turn your seat's deputy on or off.

        While it is on, a bot takes all of the seat's decisions in other seats' turns, and takes as
        long whatever the hand. Nobody else is told, and the version stays as it is.
        """

        async def switch(now: Snapshot) -> Snapshot | None:
            change = changes.set_deputy(now.room, ask.seat(now.room), ask.fields["on"])
            return change and Snapshot(*change, now.turns)

        return await self._change(ask, switch, 0)

    async def resign(self, ask: Ask) -> Answer:
        """Give up your seat.

        A bot plays it on, and it cannot win. When only one seat has not resigned, that one wins.
        """

        async def give_up(now: Snapshot) -> Snapshot | None:
            seat = ask.seat(now.room)
            if now.room.seats[seat].resigned:
                return None
            changes.require_playing(now.room)
            change = changes.resign(now.room, seat, await self._rooms.turn(now))
            return Snapshot(*change, now.turns)

        return await self._change(ask, give_up, 0)

    async def record(self, ask: Ask) -> Answer:
        """Get the game's record, once it is over.

        Replay it to verify it. The SHA-256 of its `start.seed` is the room's `seed_digest`.
        """
        snapshot = await self._rooms.load(ask.id)
        room = snapshot.room
        ask.viewer(room)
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

    async def _change(self, ask: Ask, decide: Decide, after: int) -> Answer:
        snapshot = await self._rooms.change(ask.id, decide)
        seat = ask.seat(snapshot.room)
        return await room_answer(self._rooms, snapshot, seat, after, ask.include)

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

    async def _check_effort(self, game: str, turn: Turn, bot: Bot, field: str) -> None:
        """Have the API check a bot's effort. It is put in a seat that waits, so it does no work."""
        if bot.effort is None:
            return
        idle = next(seat for seat in turn.seats if seat != turn.actor)
        try:
            await self._rooms.engine.call(
                game, "autoplay", Turn, state=turn.state, bots={idle: bot}
            )
        except Refusal as error:
            problem = error.problem
            if problem.code != "work_limit":
                raise
            detail = problem.detail.replace(f"bots.{idle}", field)
            raise ProblemError(Kind.WORK_LIMIT, detail, field=f"{field}.effort") from None


def _is_up_to_date(room: Room, token: str | None, version: int) -> bool:
    return room.version == version and (token is None or room.holder_of(token) is not None)


def _seat_named(name: str, seats: Mapping[str, Seat], field: str) -> str:
    if (seat := to_id(name)) not in seats:
        detail = f"{field}: {quote(name)} is not a seat in this room. It has {', '.join(seats)}."
        raise ProblemError(Kind.INVALID_DATA, detail, field=field)
    return seat
