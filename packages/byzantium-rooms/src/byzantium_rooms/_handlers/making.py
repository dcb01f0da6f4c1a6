"""The routes that make a room."""

import secrets
import time
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from byzantium_api.service import Kind, ProblemError

from .. import _moves as moves
from .._change import announce, note
from .._games import SET_UP_FIELDS
from .._host import Call, Host, seat_named
from .._problems import conflict, no_such_room
from .._responses import Answer
from .._room import Bot, Room, Seat
from .._rooms import Rooms, Snapshot
from .._seating import seats_for_rematch
from .._turns import Turn


async def create(host: Host, call: Call) -> Answer:
    """Make a room.

    Its `id` is the invitation: anyone who knows it may watch, or take a free seat. The server
    picks the seed. Whoever makes a room joins it as the others do, and sees no more than they.
    """
    set_up = dict(call.fields)
    choices = set_up.pop("bots", {})
    limits = {key: set_up.pop(key, None) for key in ("move_limit", "replace_after")}
    has_custom_map = any(type(set_up[key]) is dict for key in set_up.keys() - {"rules"})
    room, turn = await _deal(host.rooms, call, set_up, has_custom_map=has_custom_map, **limits)
    for name, choice in choices.items():
        if room.seats[seat := seat_named(name, room, "bots")].bot:
            raise ProblemError(Kind.INVALID_DATA, f"bots: {seat} is named twice", field="bots")
        room = room.with_seat(seat, bot=bot_named(choice))
    if not room.viewers:
        room = replace(room, bots_alone_since=time.time())
    snapshot = await _first_snapshot(host.rooms, room, turn)
    await host.rooms.add(snapshot)
    return await host.answer(call, snapshot, None)


async def rematch(host: Host, call: Call) -> Answer:
    """Play again, once the game is over.

    It makes one new room however often it is asked, with the same set-up, people and tokens, and a
    new seed. The answer is the old room, whose `rematch` is the new one's id.
    """
    rooms = host.rooms

    async def decide(before: Snapshot) -> Snapshot | None:
        old, seat = before.room, call.seat(before.room)
        if not old.outcome:
            raise conflict("not_over", "A rematch waits for the end of this game.")
        # A rematch in which nobody moved may have been dropped since.
        if old.rematch and await rooms.store.revisions([old.rematch]):
            return None
        if (start := await rooms.store.start(old.id)) is None:
            raise no_such_room()
        # A state holds its set-up, under the names that `new` takes.
        state = msgspec.json.decode(start, type=dict[str, Raw])
        set_up = {key: state[key] for key in SET_UP_FIELDS[old.game] if key in state}
        new, turn = await _deal(
            rooms,
            call,
            {**set_up, "players": list(old.seats)},
            first_id=old.first_id or old.id,
            has_custom_map=old.has_custom_map,
            move_limit=old.move_limit,
            replace_after=old.replace_after,
        )
        first = await _first_snapshot(rooms, replace(new, seats=seats_for_rematch(old)), turn)
        change = announce(replace(old, rematch=new.id), note(old, "rematch", seat))
        return Snapshot(*change, before.turns, rematch=first)

    return await host.change(call, decide)


def bot_named(choice: str | dict[str, Any]) -> Bot:
    return Bot(choice) if isinstance(choice, str) else msgspec.convert(choice, Bot, strict=False)


async def _deal(
    rooms: Rooms, call: Call, set_up: dict[str, Any], **fields: Any
) -> tuple[Room, Turn]:
    """A room with free seats and these `fields`, and the first turn of a new game for it."""
    seed = secrets.token_hex(32)  # So long that neither its digest nor the dice lead back to it.
    body = {**set_up, "seed": seed, "viewers": set_up["players"]}
    turn = await rooms.service.call(call.game, "new", Turn, call.client, **body)
    room = Room(
        id=secrets.token_hex(16),
        game=call.game,
        seats=dict.fromkeys(turn.seats, Seat()),
        seed_digest=sha256(seed.encode()).hexdigest(),
        state=turn.state,
        **fields,
    )
    return room, turn


async def _first_snapshot(rooms: Rooms, room: Room, turn: Turn) -> Snapshot:
    now = await rooms.clock.now_for(room)
    return Snapshot(*moves.set_up(room, turn, now), {frozenset(): turn})
