"""The one mechanism behind every step and interrupt.

The engine looks at the task on top of the stack. If its procedure `asks`, the game waits for one
of the `options`, and `resolve` gets the answer. If not, `otherwise` runs. Either way the task has
been popped by then, and the handler pushes whatever comes next.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Final, TypeAlias

from attrs import field, frozen

from ..._play.dice import fair_faces
from .._model.actions import Action, Die
from .._model.events import Log
from .._model.preview import Face
from .._model.state import Draft, StateFields
from .._model.tasks import Task, TaskKind

Options: TypeAlias = Sequence[Action]
Chances: TypeAlias = tuple[tuple[Action, int], ...]
ListOptions: TypeAlias = Callable[[StateFields, Task], Options]
Asks: TypeAlias = Callable[[StateFields, Task], object]
Resolve: TypeAlias = Callable[[Draft, Task, Any, Log], None]
Run: TypeAlias = Callable[[Draft, Task, Log], None]

FACES: Final[Chances] = fair_faces(Die)


@cache
def success_on(lowest: int, highest: int = 6) -> tuple[Face, ...]:
    """The results of the die's faces 1 to 6, if those from `lowest` to `highest` succeed."""
    return tuple(["success" if lowest <= face <= highest else "failure" for face in range(1, 7)])


@frozen
class Procedure:
    """How one kind of task is asked and resolved."""

    prompt: str
    """A template; `_wording/prompts.py` has the names that it may use."""
    asks: Asks
    """Whether the game stops to ask. It must depend on public facts alone, or it leaks a secret."""
    options: ListOptions
    resolve: Resolve
    otherwise: Run
    chances: Callable[[StateFields], Chances] | None = None
    """Given when it is chance that decides."""
    by_verb: Mapping[type, ListOptions] = field(factory=dict)
    """`options` split by class of action, so that `apply` lists only the class that it is given."""


Procedures: TypeAlias = dict[TaskKind, Procedure]


def _nothing(*_: object) -> None:
    return None


def always(game: StateFields, task: Task) -> bool:
    return True


def decision(
    prompt: str,
    options: ListOptions,
    resolve: Resolve,
    *,
    asks: Asks | None = None,
    otherwise: Run = _nothing,
) -> Procedure:
    """A player's choice. Without `asks`, the player is asked whenever there are options."""
    return Procedure(prompt, asks or options, options, resolve, otherwise)


def menu(
    prompt: str,
    by_verb: Mapping[type, ListOptions],
    done: Action,
    resolve: Resolve,
    *,
    asks: Asks,
    otherwise: Run,
) -> Procedure:
    """A player's choice among several classes of action, with `done` as the last option."""
    parts = tuple(dict.fromkeys(by_verb.values()))

    def options(game: StateFields, task: Task) -> Options:
        found: list[Action] = []
        for part in parts:
            found += part(game, task)
        found.append(done)
        return found

    by_verb = {**by_verb, type(done): lambda game, task: (done,)}
    return Procedure(prompt, asks, options, resolve, otherwise, by_verb=by_verb)


def chance(
    prompt: str, chances: Callable[[StateFields], Chances], resolve: Resolve, *, asks: Asks = always
) -> Procedure:
    """A decision made by chance, among the weighted outcomes that `chances` gives."""

    def outcomes(game: StateFields, task: Task) -> Options:
        return [outcome for outcome, _ in chances(game)]

    return Procedure(prompt, asks, outcomes, resolve, _nothing, chances)


def die_roll(prompt: str, resolve: Resolve, *, asks: Asks = always) -> Procedure:
    return chance(prompt, lambda game: FACES, resolve, asks=asks)


def automatic(run: Run) -> Procedure:
    """A step that nobody is asked about."""
    return Procedure("", _nothing, lambda game, task: (), _nothing, run)
