"""What every game offers. Bots, records, simulation, adapters and the API need no more."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Final, Generic, NamedTuple, Protocol, TypeVar

from attrs import frozen

from .._codec.fields import Doc, Id

S = TypeVar("S")
A = TypeVar("A")
E = TypeVar("E")
V = TypeVar("V")


class Transition(NamedTuple, Generic[S, E]):
    """What `apply` returns: the next state, and what happened on the way."""

    state: S
    events: tuple[E, ...]


# Makes one from a pair, without the call to Python that a named tuple's own constructor is.
transition: Final[Callable[[tuple[Any, Any]], Transition[Any, Any]]] = partial(
    tuple.__new__, Transition
)


@frozen
class Outcome:
    """How a game ended."""

    winners: Annotated[tuple[Id, ...], Doc("In seat order. Ties share the win.")]
    scores: Annotated[Mapping[Id, int], Doc("By seat.")]
    reason: Annotated[Id, Doc("Why it ended. `limit` means that it was cut off unfinished.")]

    def share(self, seat: str) -> float:
        """A seat's part of the win: 1 alone, less when it is shared, 0 for a loser."""
        return 1 / len(self.winners) if seat in self.winners else 0.0


@frozen
class Heuristic(Generic[S, A, V]):
    """What a game knows about playing it well. The `greedy` and `search` bots need no more."""

    rate: Callable[[V, Sequence[A]], Sequence[float]]
    """How good each legal action looks to the viewer. `greedy` takes the highest."""
    evaluate: Callable[[S, str], float]
    """A guess at a seat's share of the win, from 0 to 1, in a game that is still running."""
    horizon: Callable[[V, S], bool]
    """Whether a play-out that began at this view has gone far enough to be evaluated."""
    effort: int
    """How many actions `search` simulates for one decision, unless told otherwise."""
    margin: float = 0.0
    """The share of the win that an action must gain, by `evaluate`, to overrule `rate`."""
    searches: Callable[[V], bool] | None = None
    """Whether play-outs can tell a decision's actions apart. Without it, all are searched."""
    width: int = 4
    """How many of the best-rated actions `search` tries."""
    forks: int = 0
    """At how many of its first dice or draws a play-out follows every outcome, and not just one."""
    occasion: Callable[[S], Hashable] | None = None
    """What a pending die or draw is for. Play-outs give like occasions the same luck."""


class Game(Protocol[S, A, E, V]):
    """A game's module, by its state, action, event and view types."""

    @property
    def ID(self) -> str:
        """The game's name in saves and routes."""

    @property
    def SEATS(self) -> tuple[str, ...]:
        """Every seat there can be. The first two, three or four make a valid table."""

    @property
    def HAS_SECRETS(self) -> bool:
        """Whether one seat can know what another does not."""

    @property
    def HEURISTIC(self) -> Heuristic[S, A, V]: ...

    @property
    def State(self) -> type[S]: ...

    @property
    def View(self) -> type[V]: ...

    @property
    def Rules(self) -> type: ...

    def new_game(
        self,
        players: Sequence[str],
        *,
        seed: str | int | None = None,
        rules: Any = None,
        manual_chance: bool = False,
    ) -> S: ...

    def seats(self, state: S) -> tuple[str, ...]: ...
    def actor(self, state: S) -> str | None: ...
    def legal_actions(self, state: S) -> tuple[A, ...]: ...
    def chances(self, state: S) -> tuple[tuple[A, int], ...]: ...
    def apply(self, state: S, action: A) -> Transition[S, E]: ...
    def outcome(self, state: S) -> Outcome | None: ...
    def turns_played(self, state: S) -> int:
        """The length of the game so far, in what its rules call turns."""

    def view(self, state: S, seat: str | None) -> V: ...
    def redact(self, events: Iterable[E], seat: str | None) -> tuple[E, ...]: ...
    def sample(self, view: V, seed: str | int | None = None, *, manual_chance: bool = False) -> S:
        """With `manual_chance`, the seed fills in the secrets but rolls no dice."""

    def parse_action(self, text: str) -> A: ...
    def label(self, state: S, action: A) -> str: ...
    def describe(self, state: S, event: E) -> str: ...
    def catalogue(self, state: S | None = None) -> object: ...

    def all_actions(self, state: S) -> tuple[A, ...]: ...
    def all_chances(self, state: S) -> tuple[A, ...]:
        """Every chance outcome that this set-up allows, in a fixed order."""

    def observe(self, view: V) -> Sequence[float]:
        """A seat's view as numbers from 0 to 1, as many for every view of one set-up."""

    def render_text(self, view: V) -> str:
        """The position as lines for a terminal or a chat."""

    def render_svg(self, view: V) -> str:
        """The position as a standalone SVG document."""


AnyGame = Game[Any, Any, Any, Any]
