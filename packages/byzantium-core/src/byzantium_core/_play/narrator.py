"""What a review needs from a game to say when something happened, and what came of it."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from attrs import frozen

S = TypeVar("S")
E = TypeVar("E")


@frozen
class Narrator(Generic[S, E]):
    """A game's optional `NARRATOR`. Without it, a review gives only each action or roll."""

    when: Callable[[S], str] = lambda state: ""
    """How players tell the time in this state, such as `Round 7`."""
    name: Callable[[str], str] = str
    """What a sentence that begins with this seat calls it."""
    consequences: Callable[[Sequence[E]], Sequence[E]] = lambda events: ()
    """Of the events that followed a choice or a roll, those that show what it won or lost."""
