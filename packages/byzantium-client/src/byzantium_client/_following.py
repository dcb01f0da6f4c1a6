"""What `follow` asks for next, and what it makes of each answer. Nothing here waits or sends."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Final

from msgspec import Raw, json
from msgspec.structs import replace

WAIT: Final = 25
"""Seconds. Proxies often give up on a request after 30."""
POLL_INTERVAL: Final = 1.0
"""The least time between two requests that bring no news."""
MOST_WAITING_IN_A_SHARED_POOL: Final = 50
"""Half of httpx's default number of connections."""
MAP_FIELDS: Final[tuple[str, ...]] = ("board", "edition")


class Follower:
    """One `follow`'s place in a room."""

    def __init__(self, id: str, after: int, patience: float, rematches: bool) -> None:
        self.patience = patience
        self.is_done = False
        self._rematches = rematches
        self._map: dict[str, Raw] = {}
        self._enter(id, after)

    def _enter(self, id: str, after: int = 0) -> None:
        """Start on a room, whose versions up to `after` are known."""
        self.id = id
        self.is_in_doubt = False
        """Whether the server may have been restored from a backup since its last answer."""
        self.pause = 0.0
        """Seconds to leave before the next request."""
        self._version = after
        self._log: list[object] | None = None
        """The events so far, with None for each one before the first answer's."""
        self._start = after
        self._notes: set[object] = set()
        self._asked_for_all = False
        self._asked_at = 0.0

    def query(self, may_wait: bool) -> dict[str, int]:
        """The query of the request that is about to be sent."""
        self._asked_at = time.monotonic()
        self._asked_for_all = self.is_in_doubt and self._log is not None
        self.is_in_doubt = False
        omit_map = bool(self._map)
        if self._asked_for_all:
            return {"omit_map": omit_map}
        wait = WAIT if may_wait and self._log is not None else 0
        return {"after": self._version, "wait": wait, "omit_map": omit_map}

    def with_map(self, answer: bytes) -> bytes:
        """An answer with its custom map, which can be megabytes and so is fetched only once."""
        room = json.decode(answer, type=dict[str, Raw])
        view = json.decode(room.get("view", b"{}"), type=dict[str, Raw])
        if sent := {name: view[name].copy() for name in MAP_FIELDS if name in view}:
            self._map = sent
            return answer
        return json.encode({**room, "view": view | self._map})

    def news_in(self, room: Any) -> Any:
        """The answer as it is to be yielded, or None if it holds nothing new."""
        is_first, log = self._log is None, self._log or []
        self._log, self.pause = log, 0
        if self._asked_for_all:
            same = _common_length(log, room.events)
            later = [note for note in room.notes if note.version > self._start]
            notes = [note for note in later if _identity(note) not in self._notes]
            room = replace(room, first_event=same, events=room.events[same:], notes=notes)
            # A move may have been lost, so a pending decision is offered again.
            is_news = room.version != self._version or any([room.events, notes, room.legal_actions])
        elif room.version < self._version or (not is_first and room.first_event > len(log)):
            self.is_in_doubt = True
            return None
        else:
            is_news = room.version > self._version
            if not is_news and not is_first:
                self.pause = max(0, self._asked_at + POLL_INTERVAL - time.monotonic())
        log += [None] * (room.first_event - len(log))
        log[room.first_event :] = room.events
        self._notes.update(map(_identity, room.notes))
        self._version = room.version
        self._start = min(self._start, room.version)
        if not self._rematches:
            self.is_done = room.status == "over"
        elif room.rematch:
            self._enter(room.rematch)
        return room if is_news else None


def _identity(note: Any) -> object:
    """A note without its place in the log, which an undo can change."""
    return replace(note, event=0)


def _common_length(known: Sequence[object], events: Sequence[object]) -> int:
    for place, (old, new) in enumerate(zip(known, events, strict=False)):
        if old is not None and old != new:
            return place
    return min(len(known), len(events))


class Followers:
    """All the `follow`s that are under way on one client.

    With the user's own `transport` or `http_client`, the first fifty hold a connection each and the
    rest ask every second, which suits httpx's default pool.
    """

    def __init__(self, *, owns_pool: bool) -> None:
        self._owns_pool = owns_pool
        self._all: list[Follower] = []

    @contextmanager
    def including(self, follower: Follower) -> Iterator[None]:
        self._all.append(follower)
        try:
            yield
        finally:
            self._all.remove(follower)

    def of(self, id: str) -> list[Follower]:
        return [each for each in self._all.copy() if each.id == id]

    def may_wait(self, follower: Follower) -> bool:
        """Whether it may hold a connection open. The user's own pool must keep some for moves."""
        return self._owns_pool or follower in self._all[:MOST_WAITING_IN_A_SHARED_POOL]
