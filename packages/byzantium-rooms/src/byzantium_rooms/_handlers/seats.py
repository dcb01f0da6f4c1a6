"""The routes that decide who sits where."""

import secrets

from byzantium_api.service import Kind, ProblemError

from .. import _seating as seating
from .._change import Change
from .._host import Call, Host, seat_named
from .._problems import no_such_room
from .._responses import Answer
from .._room import Room
from .._rooms import Snapshot
from .making import bot_named


async def join(host: Host, call: Call) -> Answer:
    """Take a free or opened seat.

    The answer's `token` is the seat, and is never shown again. Send a random `token` of your
    own to make the request safe to retry. Play starts when every seat is taken.
    """
    name, token = _name(call), call.fields.get("token") or secrets.token_urlsafe(32)

    async def decide(before: Snapshot) -> Snapshot | None:
        if (room := before.room).game != call.game:
            raise no_such_room()
        seat = seat_named(call.fields["seat"], room)
        now = await host.rooms.clock.now_for(room)
        return before.after(seating.join(room, seat, name, token, now))

    snapshot = await host.attend(await host.rooms.change(call.id, decide))
    return {**await host.answer(call, snapshot, snapshot.room.seat_of(token)), "token": token}


async def leave(host: Host, call: Call) -> Answer:
    """Free your seat, before play starts.

    The answer is a spectator's, and the token opens nothing until it joins again.
    """

    async def decide(before: Snapshot) -> Snapshot | None:
        room = before.room
        if room.game == call.game and room.has_lost_seat(str(call.token)):
            return None
        return before.after(seating.leave(room, call.seat(room)))

    return await host.answer(call, await host.rooms.change(call.id, decide), None)


async def rename(host: Host, call: Call) -> Answer:
    """Change your name.

    It may be done at any time.
    """
    name = _name(call)
    return await host.change_as_seat(call, lambda room, seat, _: seating.rename(room, seat, name))


async def fill(host: Host, call: Call) -> Answer:
    """Give a free or opened seat to a bot.

    Play starts when every seat is taken.
    """

    def give(room: Room, caller: str, now: float) -> Change | None:
        seat = seat_named(call.fields["seat"], room)
        return seating.fill(room, caller, seat, bot_named(call.fields["bot"]), now)

    return await host.change_as_seat(call, give)


async def open(host: Host, call: Call) -> Answer:
    """Ask to open someone else's seat.

    In a lobby, this frees it at once. During play it needs `replace_after`: the seat opens when the
    game has waited that long for it, and all the other people still playing have asked. Anyone may
    then `join` it, or a player may `fill` it. Until then, its old token takes it back by moving.
    """

    def ask(room: Room, caller: str, now: float) -> Change | None:
        return seating.ask_to_open(room, caller, seat_named(call.fields["seat"], room), now)

    return await host.change_as_seat(call, ask)


def _name(call: Call) -> str:
    name: str = call.fields["name"]
    if name.isspace():
        raise ProblemError(Kind.INVALID_DATA, "name: a name cannot be blank.", field="name")
    return name
