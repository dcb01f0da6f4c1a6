"""The shape of a decision: what is asked, what may be answered, and what an answer does."""

from collections.abc import Callable
from typing import Any, TypeAlias

from attrs import frozen

from .._model.actions import Action
from .._model.events import Log
from .._model.state import Draft, StateFields

Options: TypeAlias = tuple[Action, ...]
Chances: TypeAlias = tuple[tuple[Action, int], ...]


@frozen
class Decision:
    """The prompt, legal actions and handler of one phase."""

    prompt: str
    """A template, which may name `{player}`, `{here}` and `{steps}`."""
    options: Callable[[StateFields], Options]
    resolve: Callable[[Draft, Any, Log], None]
    """Applies one of `options` to the draft, and logs the events."""
    chances: Callable[[StateFields], Chances] | None = None
    """The outcomes and their weights, if chance decides and not a player."""
    seeded: Callable[[StateFields, str], Action] | None = None
    """Picks one of `chances` from the seed and the number of draws so far."""


def chance(
    prompt: str,
    chances: Callable[[StateFields], Chances],
    seeded: Callable[[StateFields, str], Action],
    resolve: Callable[[Draft, Any, Log], None],
) -> Decision:
    """A decision made by a die or a draw, whose legal actions are its possible outcomes."""

    def options(game: StateFields) -> Options:
        return tuple([outcome for outcome, _ in chances(game)])

    return Decision(prompt, options, resolve, chances, seeded)
