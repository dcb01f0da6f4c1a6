"""What leaves the server. `_contract/answers.py` describes each field."""

from datetime import UTC, datetime
from typing import Any, TypeAlias

from ._log import seen_events
from ._room import Room
from ._rooms import Include, Rooms, Snapshot
from ._turns import NULL

Answer: TypeAlias = dict[str, Any]


async def room_answer(
    rooms: Rooms, snapshot: Snapshot, seat: str | None, after: int, include: Include
) -> Answer:
    """A room as a seat, or a spectator, may see it, with the events since the version `after`."""
    room = snapshot.room
    turn = await rooms.turn(snapshot, include)
    seen = turn.seats[seat] if seat else turn
    events = seen_events(await rooms.entries_after(snapshot, after), seat)
    answer = {
        "id": room.id,
        "game": room.game,
        "version": room.version,
        "status": room.status,
        "players": {
            id: {"name": each.name, "bot": each.bot and each.bot.name, "resigned": each.resigned}
            for id, each in room.seats.items()
        },
        "seat": seat,
        "step": turn.step,
        "actor": room.deciding_seat,
        "outcome": room.outcome,
        "view": seen.view,
        "legal_actions": seen.legal_actions if room.may_move(seat) else [],
        "events": events,
        "first_event": room.event_count - len(events),
        "can_undo": room.may_undo(seat),
        "deputy": seat is not None and room.seats[seat].deputy,
        "move_limit": room.move_limit,
        "deadline": room.deadline and datetime.fromtimestamp(room.deadline, UTC),
        "seed_digest": room.seed_digest,
    }
    if seen.standings != NULL:
        answer |= {"standings": seen.standings, "progress": seen.progress}
    return answer


def record_tags(room: Room) -> dict[str, str]:
    """Who played each seat, and who won. After a resignation, a replay would not show that."""
    tags = {}
    for id, seat in room.seats.items():
        tags[id] = seat.bot.name if seat.bot and not seat.resigned else "human"
        if seat.name:
            tags[f"{id}_name"] = seat.name
    if resigned := [id for id, seat in room.seats.items() if seat.resigned]:
        tags["resigned"] = " ".join(resigned)
    if room.outcome:
        tags["winners"] = " ".join(room.outcome.winners)
    return tags
