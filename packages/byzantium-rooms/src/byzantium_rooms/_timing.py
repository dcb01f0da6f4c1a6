"""What time makes of a room: deadlines, the opening of an absent player's seat, and pauses."""

from typing import Final

from msgspec.structs import replace

from ._change import Change, announce, note
from ._log import Note
from ._room import Room

MOST_UNATTENDED: Final = 3
"""How many decisions the clock takes while no player looks, before the room pauses."""


def restarted(room: Room, now: float) -> Room:
    """The room with the full time for its pending decision, if it has one."""
    if (actor := room.deciding_seat) is None:
        return stopped(room)
    seat = room.seats[actor]
    patience = room.replace_after - seat.waited if room.replace_after and seat.is_person else 0
    return replace(
        room,
        deadline=room.move_limit and now + room.move_limit,
        replaceable_at=now + patience if patience > 0 else None,
        paused=False,
    )


def stopped(room: Room) -> Room:
    return replace(room, deadline=None, replaceable_at=None, paused=False)


def is_late(room: Room, now: float) -> bool:
    return room.deadline is not None and room.deadline <= now


def is_deserted(room: Room) -> bool:
    return room.unattended >= MOST_UNATTENDED


def moved_in_time(room: Room, id: str) -> tuple[Room, list[Note]]:
    """A seat that moves is not absent, so clear its waiting time and the requests to open it."""
    seat = room.seats[id]
    if seat.waited or seat.asked_by:
        room = room.with_seat(id, waited=0, asked_by=(), is_open=False)
    return replace(room, unattended=0), [note(room, "returned", id)] if seat.is_open else []


def timed_out(room: Room, id: str) -> tuple[Room, list[Note]]:
    """Count a missed deadline against a seat.

    The missed time adds up. Otherwise a seat could never be opened if `move_limit` is shorter than
    `replace_after`.
    """
    room = room.with_seat(id, waited=room.seats[id].waited + (room.move_limit or 0))
    return open_seats(replace(room, unattended=room.unattended + 1))


def open_seats(room: Room) -> tuple[Room, list[Note]]:
    """Open each seat that has kept the game waiting long enough, if all the others have asked."""
    notes = []
    for id, seat in room.seats.items():
        if not seat.asked_by or seat.is_open or seat.waited < (room.replace_after or 0):
            continue
        people = {other for other, each in room.seats.items() if each.is_person}
        others = {other for other in people - {id} if not room.seats[other].is_open}
        if others and others <= set(seat.asked_by):
            room = room.with_seat(id, is_open=True)
            notes.append(note(room, "opened", id))
    return room, notes


def count_wait(room: Room, now: float) -> Room:
    """If the game has now waited `replace_after` for the actor, record that in its seat."""
    if room.replaceable_at is None or now < room.replaceable_at:
        return room
    return replace(room.with_seat(str(room.actor), waited=room.replace_after), replaceable_at=None)


def at_alarm(room: Room, now: float) -> Change | None:
    """What has fallen due by `now`, other than a bot's move."""
    counted, notes = open_seats(count_wait(room, now))
    if is_late(room, now) and is_deserted(room) and not room.deciding_bot:
        return announce(replace(stopped(counted), paused=True), *notes)
    if notes:
        return announce(counted, *notes)
    return None if counted is room else Change(counted)


def attend(room: Room, now: float) -> Change | None:
    """A player has made a request, so the room is not deserted."""
    if not room.unattended:
        return None
    attended = replace(room, unattended=0)
    return announce(restarted(attended, now)) if room.paused else Change(attended)
