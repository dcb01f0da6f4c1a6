"""What leaves the server. `_contract/answers.py` describes each field."""

from datetime import UTC, datetime
from typing import Any, TypeAlias

import msgspec
from msgspec import Raw

from ._clock import Clock
from ._games import MAP_FIELDS
from ._log import seen_events, seen_notes
from ._room import Room
from ._rooms import Include, Rooms, Snapshot
from ._turns import NULL, Turn

Answer: TypeAlias = dict[str, Any]


async def room_answer(
    rooms: Rooms, snapshot: Snapshot, seat: str | None, after: int, include: Include
) -> Answer:
    """A room as a seat, or a spectator, may see it, with what happened since version `after`."""
    room = snapshot.room
    turn = await rooms.turn(snapshot, include)
    seen = turn.seats[seat] if seat else turn
    entries = await rooms.entries_after(snapshot, after)
    events = seen_events(entries.values(), seat)
    if not snapshot.public:
        snapshot.public = _public_fields(room, turn)
    answer = {
        **snapshot.public,
        "seat": seat,
        "view": seen.view,
        "legal_actions": seen.legal_actions if room.may_move(seat) else [],
        "events": events,
        "first_event": room.event_count - len(events),
        "notes": seen_notes(entries, seat),
        "can_undo": room.may_undo(seat, rooms.clock.now()),
        **own_settings(room, seat),
    }
    if room.is_timed:
        answer |= _countdowns(room, rooms.clock)
    if seen.standings != NULL:
        answer |= {"standings": seen.standings, "progress": seen.progress}
    return answer


def own_settings(room: Room, seat: str | None) -> Answer:
    """What a seat can change without a new version, because nobody else may know of it."""
    own = room.seats[seat] if seat else None
    return {"deputy": bool(own and own.deputy), "notify": bool(own and own.notify_url)}


def without_map(view: Raw, game: str) -> dict[str, Raw]:
    fields = msgspec.json.decode(view, type=dict[str, Raw])
    del fields[MAP_FIELDS[game]]
    return fields


def _public_fields(room: Room, turn: Turn) -> Answer:
    """What is the same for every caller at one revision."""
    return {
        "id": room.id,
        "game": room.game,
        "version": room.version,
        "status": room.status,
        "players": {
            id: {"name": each.name, "bot": each.bot and each.bot.name, "resigned": each.resigned}
            for id, each in room.seats.items()
        },
        "step": turn.step,
        "actor": room.deciding_seat,
        "outcome": room.outcome,
        "move_limit": room.move_limit,
        "replace_after": room.replace_after,
        "deadline": None,
        "seconds_left": None,
        "replace_in": None,
        "paused": room.paused,
        "openings": {
            id: {"asked_by": each.asked_by, "open": each.is_open}
            for id, each in room.seats.items()
            if (each.asked_by or each.is_open) and not room.outcome
        },
        "rematch": room.rematch,
        "seed_digest": room.seed_digest,
    }


def _countdowns(room: Room, clock: Clock) -> Answer:
    def seconds_until(reading: float) -> float:
        return round(max(0, reading - clock.now()), 3)

    found: Answer = {}
    if room.deadline is not None:
        found["deadline"] = datetime.fromtimestamp(clock.date_of(room.deadline), UTC)
        found["seconds_left"] = seconds_until(room.deadline)
    actor = room.deciding_seat
    if room.replace_after and actor and room.seats[actor].is_person and not room.paused:
        found["replace_in"] = seconds_until(room.replaceable_at) if room.replaceable_at else 0
    return found


def record_tags(room: Room) -> dict[str, str]:
    """Who played each seat, and who won. The record's own result is worked out from `resigned`."""
    tags = {}
    for id, seat in room.seats.items():
        tags[id] = seat.bot.name if seat.bot and not seat.resigned else "human"
        if seat.name:
            tags[f"{id}_name"] = seat.name
        if seat.former_names:
            tags[f"{id}_former_names"] = ", ".join(seat.former_names)
    if replaced := [id for id, seat in room.seats.items() if seat.former_names]:
        tags["replaced"] = " ".join(replaced)
    if room.resigned:
        tags["resigned"] = " ".join(room.resigned)
    if room.outcome:
        tags["winners"] = " ".join(room.outcome.winners)
    return tags
