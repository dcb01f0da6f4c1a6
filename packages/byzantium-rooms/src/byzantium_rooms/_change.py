"""A change to a room: its next revision, and what that adds to its log.

`_moves.py`, `_seating.py`, `_timing.py` and `_talk.py` make them. Nothing in those modules waits,
or touches the database. Where one returns None, the room is already as the request would have it.
"""

from typing import NamedTuple

from msgspec.structs import replace

from ._log import Entry, Note, NoteType
from ._room import Room


class Change(NamedTuple):
    room: Room
    entry: Entry | None = None


def note(
    room: Room, type: NoteType, seat: str, text: str | None = None, target: str | None = None
) -> Note:
    """A note about a seat, under the name that its person has in `room`."""
    return Note(type, seat, room.seats[seat].name, text, target)


def announce(room: Room, *notes: Note, quiet: bool = True) -> Change:
    """The room's next version, with these notes. Unless `quiet`, it makes moves stale."""
    entry = Entry(
        actions_before=room.action_count, events_before=room.event_count, notes=list(notes)
    )
    quiet_versions = room.quiet_versions + 1 if quiet else 0
    return Change(replace(room, version=room.version + 1, quiet_versions=quiet_versions), entry)
