"""The routes that play a seat."""

from .. import _moves as moves
from .._host import Call, Host
from .._problems import conflict
from .._responses import Answer
from .._room import Room
from .._rooms import Rooms, Snapshot


async def move(host: Host, call: Call) -> Answer:
    """Take an action for your seat.

    It is refused with `stale_version` if there has been an action, an undo or a resignation since
    `version`. If this very move was made from that version, the request succeeds and plays nothing,
    so it is safe to retry.
    """
    rooms, action = host.rooms, call.fields["action"]

    async def decide(before: Snapshot) -> Snapshot | None:
        room, seat = before.room, call.seat(before.room)
        if await _is_retry(rooms, room, seat, call.fields["version"], action):
            return None
        moves.require_may_move(room, seat)
        turn = await rooms.fetch_turn(room, "apply", call.include, action=action)
        now = await rooms.clock.now_for(room)
        return Snapshot(*moves.own_move(room, turn, action, now), {call.include: turn})

    return await host.change(call, decide)


async def undo(host: Host, call: Call) -> Answer:
    """Take back your seat's last action.

    It is refused if that action revealed anything, if anyone else has acted since, or if the
    deadline of its decision, which comes back with it, has passed: see `can_undo`. `version` and
    retries work as they do for a move.
    """
    rooms = host.rooms

    async def decide(before: Snapshot) -> Snapshot | None:
        room, seat = before.room, call.seat(before.room)
        if await _is_retry(rooms, room, seat, call.fields["version"], None):
            return None
        now = await rooms.clock.now_for(room)
        undo = moves.require_undo(room, seat, now)
        turn = await rooms.fetch_turn(
            room, "replay", call.include, state=undo.state, actions=undo.actions[:-1]
        )
        return Snapshot(*moves.take_back(room, undo, turn, now), {call.include: turn})

    return await host.change(call, decide)


async def deputy(host: Host, call: Call) -> Answer:
    """Turn your seat's deputy on or off.

    While it is on, a bot takes all of the seat's decisions in other seats' turns, and takes as
    long whatever the hand. Nobody else is told, and the version stays as it is.
    """
    on = call.fields["on"]
    return await host.change_as_seat(call, lambda room, seat, _: moves.set_deputy(room, seat, on))


async def resign(host: Host, call: Call) -> Answer:
    """Give up your seat.

    A bot plays it on, and it cannot win. When only one seat has not resigned, that one wins.
    """

    async def decide(before: Snapshot) -> Snapshot | None:
        room, seat = before.room, call.seat(before.room)
        if room.seats[seat].resigned:
            return None
        moves.require_playing(room)
        return Snapshot(*moves.resign(room, seat, await host.rooms.result(room, seat)))

    return await host.change(call, decide)


async def _is_retry(rooms: Rooms, room: Room, seat: str, version: int, action: object) -> bool:
    """Whether `seat` has made this move, or this undo (None), from an earlier `version`.

    Raises `stale_version` if it has not, and the game has moved on since.
    """
    if room.position_version <= version <= room.version:
        return False
    if version < room.version:
        entries = await rooms.store.entries(room.id, version + 1, room.position_version)
        for made_at, entry in entries.items():
            # The sender is compared too, or one could guess at another seat's sealed bid.
            is_own = entry.sender == seat and made_at - 1 - entry.quiet_before <= version
            if is_own and (action == entry.sent or action in entry.actions):
                return True
    detail = f"The room is at version {room.version}, not {version}. Look at it again."
    raise conflict("stale_version", detail, "version")
