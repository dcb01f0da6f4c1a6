"""A room's log: an entry for each move and each undo. Entries are only ever added."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import Raw, Struct

T = TypeVar("T")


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


def seen_events(entries: Iterable[Entry], seat: str | None) -> list[Raw]:
    """The events that `entries` added and did not take back, as a seat or a spectator saw them."""
    return _join(
        (entry.events_before, entry.private_events.get(seat or "", entry.events))
        for entry in entries
    )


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
