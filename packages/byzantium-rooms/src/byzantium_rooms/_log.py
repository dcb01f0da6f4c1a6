"""A room's log: an entry for each move, each undo and each note. Entries are only ever added."""

import sys
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias, TypeVar

from msgspec import Raw, Struct
from msgspec.structs import asdict

T = TypeVar("T")
NoteType: TypeAlias = Literal[
    "said", "joined", "left", "renamed", "freed", "filled", "asked", "opened", "returned",
    "replaced", "resigned", "timed_out", "deputy_moved", "rematch",
]  # fmt: skip


class Note(Struct, frozen=True, omit_defaults=True):
    """Something that happened at the table. `_contract/answers.py` describes each field."""

    type: NoteType
    seat: str
    name: str | None
    text: str | None = None
    target: str | None = None


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Cuts the game's actions and events back to the given counts, and then adds its own."""

    actions_before: int
    events_before: int
    actions: list[str] = []
    events: list[Raw] = []
    """As a spectator saw them."""
    private_events: dict[str, list[Raw]] = {}
    """The same events, for each seat that saw more."""
    sender: str | None = None
    """The seat whose request made this entry; None for a bot."""
    sent: Any = None
    """The action in that request; None for an undo."""
    quiet_before: int = 0
    """The room's `quiet_versions` then. The request's `version` may be older by that many."""
    notes: list[Note] = []


def seen_events(entries: Iterable[Entry], seat: str | None) -> list[Raw]:
    """The events that `entries` added and did not take back, as a seat or a spectator saw them."""
    return _join(
        (entry.events_before, entry.private_events.get(seat or "", entry.events))
        for entry in entries
    )


def seen_notes(entries: dict[int, Entry], seat: str | None) -> list[dict[str, Any]]:
    """The notes in `entries`, which are by version, each with its place among the events."""
    notes, place = [], sys.maxsize
    for version, entry in reversed(entries.items()):
        place = min(place, entry.events_before)  # A later undo may have cut the log shorter.
        for note in reversed(entry.notes):
            if note.type != "deputy_moved" or note.seat == seat:
                notes.append({**asdict(note), "version": version, "event": place})
    return notes[::-1]


def played_actions(entries: Iterable[Entry]) -> list[str]:
    """The actions that `entries` added and did not take back."""
    return _join((entry.actions_before, entry.actions) for entry in entries)


def _join(parts: Iterable[tuple[int, list[T]]]) -> list[T]:
    """Each part is a place in one long list, and the items that replace all from there on."""
    joined: list[T] = []
    end = 0
    for place, items in parts:
        del joined[max(0, len(joined) - (end - place)) :]
        joined += items
        end = place + len(items)
    return joined
