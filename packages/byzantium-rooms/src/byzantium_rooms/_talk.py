"""Table talk, and its bounds."""

import time
from hashlib import sha256
from typing import Final

from byzantium_api.service import ProblemError

from ._change import Change, announce, note
from ._problems import RoomKind, conflict
from ._room import Line, Room

MAX_LENGTH: Final = 500
MAX_LINES: Final = 500
"""For each seat, so that nobody can use up the others' share."""
BURST_LINES: Final = 10
BURST_SECONDS: Final = 30
RETRY_SECONDS: Final = 60
"""Without a key, the same line again within this time is taken for a retry."""


def say(room: Room, id: str, text: str, key: str | None) -> Change | None:
    seat = room.seats[id]
    line = Line(int(time.time()), sha256(f"{key or ''}\n{text}".encode()).hexdigest()[:12])
    latest = seat.latest_lines
    retried = latest if key else [e for e in latest[-1:] if line.time - e.time < RETRY_SECONDS]
    if any(each.digest == line.digest for each in retried):
        return None
    if seat.line_count >= MAX_LINES:
        raise conflict("talk_limit", f"A seat may say {MAX_LINES} lines in a game.", "text")
    if len(latest) == BURST_LINES and (wait := latest[0].time + BURST_SECONDS - line.time) > 0:
        detail = f"A seat may say {BURST_LINES} lines in {BURST_SECONDS} seconds. Wait a little."
        raise ProblemError(RoomKind.TOO_MANY_REQUESTS, detail, code="too_fast", retry_after=wait)
    latest = (*latest, line)[-BURST_LINES:]
    room = room.with_seat(id, line_count=seat.line_count + 1, latest_lines=latest)
    return announce(room, note(room, "said", id, text))
