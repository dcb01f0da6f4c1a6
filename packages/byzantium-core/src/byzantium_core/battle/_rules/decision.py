"""The shape of a decision: what is asked, what may be answered, and what an answer does."""

from collections.abc import Callable
from typing import Any, TypeAlias

from attrs import frozen

from .._model.actions import Action
from .._model.events import Log
from .._model.state import Draft, Position

Options: TypeAlias = tuple[Action, ...]
Chances: TypeAlias = tuple[tuple[Action, int], ...]


@frozen
class Decision:
    prompt: str
    """A template, which may name `{player}`, `{here}` and `{steps}`."""
    options: Callable[[Position], Options]
    resolve: Callable[[Draft, Any, Log], None]
    chances: Callable[[Position], Chances] | None = None
    """Given when it is chance that decides."""
    seeded: Callable[[Position, str], Action] | None = None
    """The one of `chances` on which a seed's next lot falls."""


def chance(
    prompt: str,
    chances: Callable[[Position], Chances],
    seeded: Callable[[Position, str], Action],
    resolve: Callable[[Draft, Any, Log], None],
) -> Decision:
    def options(game: Position) -> Options:
        return tuple([outcome for outcome, _ in chances(game)])

    return Decision(prompt, options, resolve, chances, seeded)
