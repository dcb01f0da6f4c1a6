"""What moves, undos, the deputy and resignations make of a room."""

from collections.abc import Sequence
from typing import Any, Final

from msgspec.structs import replace

from . import _timing as timing
from ._change import Change, announce, note
from ._log import Entry, Note
from ._problems import conflict, illegal
from ._room import STAND_IN, Room, Undo
from ._turns import Outcome, Turn

MAX_UNDO: Final = 100
"""Bounds what a room stores, and what an undo plays again."""


def require_playing(room: Room) -> None:
    if room.status == "waiting":
        raise illegal("not_started", "The game starts when every seat is taken.")
    if room.status == "over":
        raise illegal("game_over", "The game is over.")


def require_may_move(room: Room, seat: str) -> None:
    require_playing(room)
    if room.actor != seat:
        detail = f"The game is waiting for {room.title(str(room.actor))}, not {room.title(seat)}."
        raise illegal("wrong_actor", detail)
    if room.deciding_bot:
        reason = "You have resigned" if room.seats[seat].resigned else "Your deputy is on"
        raise illegal("wrong_actor", f"{reason}, so a bot takes this decision.")


def require_undo(room: Room, seat: str, now: float) -> Undo:
    require_playing(room)
    if room.undo is None or room.undo.seat != seat:
        detail = "Only your own last action can be taken back, and only if it revealed nothing."
        raise conflict("cannot_undo", detail)
    if not room.may_undo(seat, now):
        raise conflict("cannot_undo", "The time for that decision has run out.")
    return room.undo


def set_up(room: Room, turn: Turn, now: float) -> Change:
    """A new room, at the first turn of its game."""
    return _at_turn(room, turn, _entry(room, turn), now)


def own_move(room: Room, turn: Turn, sent: object, now: float) -> Change:
    """The room at `turn`, to which the actor's person has moved by sending the action `sent`."""
    seat = str(room.actor)
    room, notes = timing.moved_in_time(room, seat)
    entry = _entry(room, turn, notes, sender=seat, sent=sent, quiet_before=room.quiet_versions)
    undo = None if turn.revealed or turn.outcome else _longer_undo(room, seat, turn)
    return _at_turn(replace(room, played=True), turn, entry, now, undo)


def bot_move(room: Room, turn: Turn, now: float) -> Change:
    """The room at `turn`, to which the actor's bot, its deputy or the clock has moved."""
    seat, notes = str(room.actor), list[Note]()
    if not room.deciding_bot:
        room, notes = timing.timed_out(room, seat)
        notes = [note(room, "timed_out", seat), *notes]
    elif room.seats[seat].is_person:
        # To everyone else, this must look like the person's own move.
        room, notes = timing.moved_in_time(room, seat)
        notes = [*notes, note(room, "deputy_moved", seat)]
    return _at_turn(room, turn, _entry(room, turn, notes), now)


def take_back(room: Room, undo: Undo, turn: Turn, now: float) -> Change:
    """The room at `turn`, which is where all but the last of the actions in `undo` lead."""
    *counts, last = undo.event_counts
    entry = Entry(
        actions_before=room.action_count - 1,
        events_before=last,
        sender=undo.seat,
        quiet_before=room.quiet_versions,
    )
    rest = Undo(undo.seat, undo.state, undo.actions[:-1], counts, undo.deadlines[:-1])
    after = _at_turn(room, turn, entry, now, rest if counts else None).room
    # With a new deadline, one seat could move and undo for ever.
    deadline = undo.deadlines[-1] if undo.deadlines else room.deadline
    return Change(replace(after, deadline=deadline), entry)


def set_deputy(room: Room, seat: str, on: bool) -> Change | None:
    """The version stays, so the other seats learn nothing."""
    return None if room.seats[seat].deputy == on else Change(room.with_seat(seat, deputy=on))


def resign(room: Room, seat: str, outcome: Outcome | None) -> Change:
    """`outcome` is the game's result once this seat has resigned, if that ends it."""
    room = room.with_seat(seat, resigned=True, bot=STAND_IN, asked_by=(), is_open=False)
    notes = [note(room, "resigned", seat)]
    if room.undo and room.undo.seat == seat:
        room = replace(room, undo=None)
    if room.actor == seat:
        room = replace(room, replaceable_at=None)
    if outcome:
        room = timing.stopped(replace(room, outcome=outcome, undo=None))
    else:  # The others may have been waiting for this seat to agree.
        room, opened = timing.open_seats(room)
        notes += opened
    return announce(room, *notes, quiet=False)


def _entry(room: Room, turn: Turn, notes: Sequence[Note] = (), **request: Any) -> Entry:
    return Entry(
        actions_before=room.action_count,
        events_before=room.event_count,
        actions=turn.played,
        events=turn.events,
        private_events={
            seat: seen.events for seat, seen in turn.seats.items() if seen.events != turn.events
        },
        notes=list(notes),
        **request,
    )


def _longer_undo(room: Room, seat: str, turn: Turn) -> Undo:
    undo = room.undo
    if not undo or undo.seat != seat or len(undo.actions) == MAX_UNDO:
        undo = Undo(seat, room.state, [], [])
    return replace(
        undo,
        actions=undo.actions + turn.played,
        event_counts=[*undo.event_counts, room.event_count],
        deadlines=[] if room.deadline is None else [*undo.deadlines, room.deadline],
    )


def _at_turn(room: Room, turn: Turn, entry: Entry, now: float, undo: Undo | None = None) -> Change:
    room = replace(
        room,
        version=room.version + 1,
        quiet_versions=0,
        state=turn.state,
        actor=turn.actor,
        out_of_turn=turn.out_of_turn,
        outcome=turn.outcome,
        action_count=entry.actions_before + len(entry.actions),
        event_count=entry.events_before + len(entry.events),
        undo=undo,
    )
    return Change(timing.restarted(room, now), entry)
