"""The protocols that a game's module satisfies, and the values that all games return."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Final, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from attrs import frozen

from .._codec.fields import Doc, Id
from .heuristic import Heuristic
from .preview import BasePreview
from .standings import Progress, Standing

S = TypeVar("S")
A = TypeVar("A")
E = TypeVar("E")
V = TypeVar("V")


class Transition(NamedTuple, Generic[S, E]):
    """What `apply` returns: the next state, and what happened on the way."""

    state: S
    events: tuple[E, ...]


# Builds a Transition from a pair, faster than a named tuple's own constructor does.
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


class Game(Protocol[S, A, E, V]):
    """The functions and classes of a game's module, by its state, action, event and view types."""

    @property
    def ID(self) -> str:
        """The game's name in saves and routes."""

    @property
    def SEATS(self) -> tuple[str, ...]:
        """Every seat there can be. The first two, three or four can play together."""

    @property
    def HAS_SECRETS(self) -> bool:
        """Whether one seat can know what another does not."""

    @property
    def HEURISTIC(self) -> Heuristic[S, A, V]:
        """The rules of thumb by which the `greedy` and `search` bots play this game."""

    @property
    def State(self) -> type[S]:
        """The class of the game's states, each a whole position with its secrets."""

    @property
    def View(self) -> type[V]:
        """The class of the game's views, each what one seat may know of a state."""

    @property
    def Rules(self) -> type:
        """The class of the game's rule options."""

    @property
    def Action(self) -> Any:
        """The union of the game's action classes, of which there are two or more."""

    @property
    def Event(self) -> Any:
        """The union of the game's event classes, of which there are two or more."""

    @property
    def Preview(self) -> type[BasePreview]:
        """The class of what `preview` returns."""

    def new_game(
        self,
        players: Sequence[str],
        *,
        seed: str | int | None = None,
        rules: Any = None,
        manual_chance: bool = False,
    ) -> S:
        """Start a game between these seats. Without a `seed`, a secret one is made.

        With `manual_chance`, dice and draws are actions of the actor `"chance"`.
        """

    def position(
        self,
        players: Sequence[str],
        *,
        seed: str | int | None = None,
        rules: Any = None,
        manual_chance: bool = False,
        turn: str | None = None,
    ) -> S:
        """A state at the start of a turn. Each game adds keywords for the facts on its table."""

    def opening(self, state: S) -> tuple[E, ...]:
        """The events before the first decision, given the state that `new_game` returned."""

    def seats(self, state: S) -> tuple[str, ...]:
        """The seats in this game, in order of play."""

    def actor(self, state: S) -> str | None:
        """Who decides now: a seat, `"chance"`, or `None` once the game is over."""

    def legal_actions(self, state: S) -> tuple[A, ...]:
        """Exactly the actions that `apply` accepts, in a fixed order."""

    def chances(self, state: S) -> tuple[tuple[A, int], ...]:
        """Each outcome of the pending die or draw with its weight, or nothing if a seat decides."""

    def apply(self, state: S, action: A) -> Transition[S, E]:
        """The state after `action` and what happened, or `IllegalAction` saying why not."""

    def preview(self, state: S, action: A) -> BasePreview:
        """What a legal action will cost and risk, from what the deciding seat knows."""

    def outcome(self, state: S) -> Outcome | None:
        """The winners and the scores, or `None` while the game goes on."""

    def turns_played(self, state: S) -> int:
        """The length of the game so far, in what its rules call turns."""

    def view(self, state: S, seat: str | None) -> V:
        """What a seat may know of a state. `None` is a spectator."""

    def redact(self, events: Iterable[E], seat: str | None) -> tuple[E, ...]:
        """The events as a seat may know them. `None` is a spectator."""

    def sample(self, view: V, seed: str | int | None = None, *, manual_chance: bool = False) -> S:
        """A state that fits the view, with its secrets guessed from `seed`.

        With `manual_chance`, the seed fills in the secrets but rolls no dice.
        """

    def standings(self, view: V) -> Mapping[str, Standing]:
        """Each seat's score and win chance. Once the game is over, that is its share of the win."""

    def progress(self, view: V) -> Progress:
        """How near the game is to its end."""

    def parse_action(self, text: str) -> A:
        """The action that some notation stands for. `str(action)` gives the notation."""

    def label(self, state: S, action: A) -> str:
        """An action in words, as on a button."""

    def describe(self, state: S, event: E) -> str:
        """An event as a sentence."""

    def catalogue(self, state: S | V | None = None) -> object:
        """The names, map and rule options that a frontend needs, for a state, a view or neither."""

    def all_actions(self, state: S) -> tuple[A, ...]:
        """Every player action that this set-up allows. An action's place here is its id."""

    def all_chances(self, state: S) -> tuple[A, ...]:
        """Every chance outcome that this set-up allows, in a fixed order."""

    def observe(self, view: V) -> Sequence[float]:
        """A seat's view as numbers from 0 to 1, as many for every view of one set-up."""

    def render_text(self, view: V) -> str:
        """The position as lines for a terminal or a chat."""

    def render_svg(self, view: V) -> str:
        """The position as a standalone SVG document."""


class GameRules(Protocol):
    """What every game's `Rules` has. It is an attrs class whose fields all have defaults."""

    @property
    def max_actions(self) -> int:
        """After this many player actions the game ends, with the reason `limit`."""


class GameState(Protocol):
    """What every game's `State` has. It is an attrs class, saved with its `game` and `format`.

    A game that is played on a board or an edition holds it in one field noted `OrBuiltIn`, and
    takes it as the keyword of `new_game` with that field's name. A game need not have one.
    """

    @property
    def rules(self) -> GameRules:
        """The rule options in force."""

    @property
    def seed(self) -> str | None:
        """What decides every die and draw, or `None` with manual chance."""

    @property
    def step(self) -> int:
        """How many actions have been applied since the game began."""


class GameView(Protocol):
    """What every game's `View` has."""

    @property
    def prompt(self) -> str:
        """The pending decision as a sentence."""


FullGame = Game
"""Another name for `Game`."""
AnyGame: TypeAlias = Game[Any, Any, Any, Any]
"""The type of a game's module, for code that works with any of the games."""
GameOrId: TypeAlias = AnyGame | str
"""A game's module, such as `battle`, or its id, such as `"battle"`."""
