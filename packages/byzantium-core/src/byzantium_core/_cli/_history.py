"""A game in progress at the terminal: its history, for undo and saving."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final, NamedTuple

from attrs import evolve

from .._codec.saving import digest, dumps
from .._play.game import Outcome
from .._record import Record, result_of
from .._registry import game_of
from ._files import write

HUMAN: Final = "human"


class Entry(NamedTuple):
    """A state, its action and the entry before: one value, so Ctrl-C cannot leave half a step."""

    state: Any
    notation: str
    before: "Entry | None"


class History:
    """Every state of a game so far, and who plays each seat."""

    def __init__(self, record: Record, played_by: Mapping[str, str]) -> None:
        self.game = game_of(record.start)
        self.played_by = played_by
        self.resigned = record.resigned
        playing = {seat: who for seat, who in played_by.items() if seat not in self.resigned}
        self._record = evolve(record, tags={**record.tags, **playing})
        self._now = Entry(record.start, "", None)
        for notation, step in zip(record.actions, record.steps(), strict=True):
            self.advance(notation, step.state)

    @property
    def state(self) -> Any:
        return self._now.state

    @property
    def result(self) -> Outcome | None:
        return result_of(self.state, self.resigned)

    def advance(self, action: object, state: Any) -> None:
        self._now = Entry(state, str(action), self._now)

    def undo(self) -> bool:
        """Go back to the last decision that a person made, if there was one."""
        entry = self._now.before
        while entry and self.played_by.get(str(self.game.actor(entry.state)), HUMAN) != HUMAN:
            entry = entry.before
        self._now = entry or self._now
        return entry is not None

    def save(self, path: Path) -> None:
        actions, entry = [], self._now
        while entry.before:
            actions.append(entry.notation)
            entry = entry.before
        record = evolve(self._record, actions=tuple(actions[::-1]), digest=digest(self.state))
        write(path, dumps(record))
