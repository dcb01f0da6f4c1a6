"""What each request makes of a room. Nothing here waits, or touches the database."""

import time
from typing import Any, Final, NamedTuple

from msgspec.structs import replace

from ._log import Entry
from ._problems import conflict, illegal
from ._room import STAND_IN, Room, Undo
from ._turns import Outcome, Turn

MAX_UNDO: Final = 100
"""Bounds what a room stores, and what an undo plays again."""


class Change(NamedTuple):
    room: Room
    entry: Entry | None = None


def require_playing(room: Room) -> None:
    if room.status == "waiting":
        raise illegal("not_started", "The game starts when every seat is taken.")
    if room.status == "over":
        raise illegal("game_over", "The game is over.")


def require_may_move(room: Room, seat: str) -> None:
    require_playing(room)
    if room.actor != seat:
        raise illegal("wrong_actor", f"The game is waiting for {room.actor}, not {seat}.")
    if room.deciding_bot:
        reason = "You have resigned" if room.seats[seat].resigned else "Your deputy is on"
        raise illegal("wrong_actor", f"{reason}, so a bot takes this decision.")


def join(room: Room, seat: str, name: str, token: str) -> Change | None:
    """None if this token holds the seat already."""
    holder = room.holder_of(token)
    if holder == seat:
        return None
    if not room.seats[seat].is_free:
        raise conflict("seat_taken", f"The seat {seat} is taken.", "seat")
    if holder:
        raise conflict("token_in_use", "Each seat needs a token of its own.", "token")
    room = _with_seat(room, seat, name=name, token_hash=room.hash_of(token))
    return Change(_with_new_deadline(_next_version(room)))


def advance(room: Room, turn: Turn, sender: str | None = None, sent: object = None) -> Change:
    """The room at `turn`, which the person in the seat `sender` caused, or else a bot or set-up."""
    entry = Entry(
        actions_before=room.action_count,
        events_before=room.event_count,
        actions=turn.played,
        events=turn.events,
        private_events={
            seat: seen.events for seat, seen in turn.seats.items() if seen.events != turn.events
        },
        sender=sender,
        sent=sent,
    )
    undo = None
    if sender and not turn.revealed and not turn.outcome:
        undo = room.undo
        if not undo or undo.seat != sender or len(undo.actions) == MAX_UNDO:
            undo = Undo(sender, room.state, [], [])
        counts = [*undo.event_counts, room.event_count]
        undo = replace(undo, actions=undo.actions + turn.played, event_counts=counts)
    return _at_turn(room, turn, entry, undo)


def take_back(room: Room, undo: Undo, turn: Turn) -> Change:
    """The room at `turn`, which is where all but the last of the actions in `undo` lead."""
    *counts, last = undo.event_counts
    entry = Entry(actions_before=room.action_count - 1, events_before=last, sender=undo.seat)
    rest = replace(undo, actions=undo.actions[:-1], event_counts=counts) if counts else None
    return _at_turn(room, turn, entry, rest)


def set_deputy(room: Room, seat: str, on: bool) -> Change | None:
    """The version stays, so the other seats learn nothing and their moves do not go stale."""
    return None if room.seats[seat].deputy == on else Change(_with_seat(room, seat, deputy=on))


def resign(room: Room, seat: str, scores: dict[str, int]) -> Change:
    room = _next_version(_with_seat(room, seat, resigned=True, bot=STAND_IN))
    if len(left := _contenders(room)) == 1:
        outcome = Outcome(left, scores, "resignation")
        return Change(replace(room, outcome=outcome, deadline=None, undo=None))
    return Change(replace(room, undo=None if room.may_undo(seat) else room.undo))


def _at_turn(room: Room, turn: Turn, entry: Entry, undo: Undo | None) -> Change:
    room = replace(
        _next_version(room),
        state=turn.state,
        actor=turn.actor,
        out_of_turn=turn.out_of_turn,
        outcome=turn.outcome and _without_resigned(room, turn.outcome),
        action_count=entry.actions_before + len(entry.actions),
        event_count=entry.events_before + len(entry.events),
        undo=undo,
    )
    return Change(_with_new_deadline(room), entry)


def _without_resigned(room: Room, outcome: Outcome) -> Outcome:
    """If only resigned seats have won, the best score among the others wins instead."""
    left = _contenders(room)
    best = max(outcome.scores[seat] for seat in left)
    winners = [seat for seat in outcome.winners if seat in left]
    return replace(outcome, winners=winners or [s for s in left if outcome.scores[s] == best])


def _contenders(room: Room) -> list[str]:
    return [id for id, seat in room.seats.items() if not seat.resigned]


def _with_new_deadline(room: Room) -> Room:
    if room.move_limit is None or room.status != "playing":
        return replace(room, deadline=None)
    return replace(room, deadline=time.time() + room.move_limit)


def _with_seat(room: Room, seat: str, **fields: Any) -> Room:
    return replace(room, seats={**room.seats, seat: replace(room.seats[seat], **fields)})


def _next_version(room: Room) -> Room:
    return replace(room, version=room.version + 1)
