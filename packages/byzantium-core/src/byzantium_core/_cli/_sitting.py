"""A game in progress at the terminal: its history, for undo and saving."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final, NamedTuple

from attrs import evolve

from .._codec.saving import digest, dumps
from .._record import Record
from .._registry import game_of
from ._files import write

HUMAN: Final = "human"


class Moment(NamedTuple):
    """A state and the way to it, in one value so that Ctrl-C cannot come between them."""

    state: Any
    notation: str
    before: "Moment | None"


class Sitting:
    def __init__(self, record: Record, played_by: Mapping[str, str]) -> None:
        self.game = game_of(record.start)
        self.played_by = played_by
        self._record = evolve(record, tags={**record.tags, **played_by})
        self._now = Moment(record.start, "", None)
        for notation, step in zip(record.actions, record.steps(), strict=True):
            self.advance(notation, step.state)

    @property
    def state(self) -> Any:
        return self._now.state

    def advance(self, action: object, state: Any) -> None:
        self._now = Moment(state, str(action), self._now)

    def undo(self) -> bool:
        """Go back to the last decision that a person made, if there was one."""
        moment = self._now.before
        while moment and self.played_by.get(str(self.game.actor(moment.state)), HUMAN) != HUMAN:
            moment = moment.before
        self._now = moment or self._now
        return moment is not None

    def save(self, path: Path) -> None:
        actions, moment = [], self._now
        while moment.before:
            actions.append(moment.notation)
            moment = moment.before
        record = evolve(self._record, actions=tuple(actions[::-1]), digest=digest(self.state))
        write(path, dumps(record))
