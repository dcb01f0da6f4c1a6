"""What the page that reports on a study should count in a game."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from attrs import frozen

from .game import Transition

S = TypeVar("S")
E = TypeVar("E")


class Spot(NamedTuple):
    """A place on one heat map."""

    map: str
    """The map's title, such as `Landings`."""
    id: str
    """The place's `data-place` in the game's drawing."""
    name: str


class Thing(NamedTuple):
    """Something that a seat can hold or do, and that may go with winning."""

    group: str
    """The title of its table, such as `Cards drawn`."""
    id: str
    name: str


@frozen
class Measures(Generic[S, E]):
    """A game's optional `MEASURES`. Without it, the page has only its charts."""

    spots: Callable[[Sequence[Transition[S, E]]], Iterable[Spot]]
    """Given every step of a finished game, a spot for each time that something happened there."""
    things: Callable[[Sequence[Transition[S, E]]], Iterable[tuple[Thing, str]]]
    """Given the same steps, a thing and a seat for each time that the seat had it or did it."""
