"""Records: a whole game, as its first state and the actions since, and its result."""

import operator
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Self, overload

from attrs import evolve, frozen

from ._base.errors import IllegalAction, InvalidData, require
from ._base.frozen_map import FrozenMap
from ._base.limits import MAX_RECORD_ACTIONS
from ._codec.fields import Doc, Id, Length, Notation, Pattern
from ._codec.headers import FORMAT, WithHeader
from ._codec.reading import Checked
from ._codec.saving import check_history_size, digest, load_argument
from ._play.game import E, Outcome, S, Transition
from ._play.inference import EventT, KnownGame, StateT
from ._play.resignation import after_resignations
from ._registry import GAMES, game_of

if TYPE_CHECKING:
    from ._play.inference import StateT as Start
else:  # The codec reads the state of whichever game it is.
    Start = reduce(operator.or_, [game.State for game in GAMES.values()])


@frozen(repr=False)
class Record(Checked, WithHeader, Generic[StateT, EventT]):
    """A starting state, the actions since in notation, and a digest of where they lead.

    Loading checks a record's form. `verify` plays it through. A record of one game is a
    `Record[State, Event]`, and a bare `Record` is one of any game.
    """

    header: ClassVar[Mapping[str, str | int]] = {"format": FORMAT}

    game: Id
    start: Start
    actions: Annotated[tuple[Notation, ...], Length(0, MAX_RECORD_ACTIONS)]
    digest: Annotated[
        str, Pattern("[0-9a-f]{64}", "64 hexadecimal digits"), Doc("The last state's digest.")
    ]
    tags: Annotated[Mapping[str, str], Doc("Notes, such as who played each seat.")] = FrozenMap()

    if not TYPE_CHECKING:

        def __class_getitem__(cls, types):
            return cls  # So that `load` and `loads` take `Record[State, Event]` too.

    @overload
    @classmethod
    def of(
        cls, start: KnownGame[S, Any, E, Any], actions: Iterable[object] = ()
    ) -> "Record[S, E]": ...
    @overload
    @classmethod
    def of(cls, start: S, actions: Iterable[object] = ()) -> "Record[S, Any]": ...
    @classmethod
    def of(cls, start: Any, actions: Iterable[object] = ()) -> "Record":
        """The record of playing `actions`, as objects or notation, from `start`."""
        return cls(game_of(start).ID, start, (), digest(start)).extend(actions)

    def steps(self) -> Iterator[Transition[StateT, EventT]]:
        """The state and events after each action."""
        return play_through(self.start, self.actions)

    def replay(self) -> StateT:
        """The state that the actions lead to."""
        state = self.start
        for step in self.steps():
            state = step.state
        return state

    def verify(self) -> StateT:
        """The state that the actions lead to, or `InvalidData` if it does not match the digest."""
        state = self.replay()
        require(digest(state) == self.digest, "digest", "the actions lead to another position")
        return state

    @property
    def resigned(self) -> tuple[str, ...]:
        """The seats that the tag `resigned` names, with spaces between them."""
        seats = game_of(self.start).seats(self.start)
        words = self.tags.get("resigned", "").split()
        # Tags are free text, and a note such as "frank nearly did" must not change who won.
        return tuple(dict.fromkeys(words)) if set(words) <= set(seats) else ()

    def result(self) -> Outcome | None:
        """Who won, counting resignations, or `None` if the game goes on. It verifies the record."""
        return result_of(self.verify(), self.resigned)

    def extend(self, actions: Iterable[object]) -> Self:
        """This record with more actions. It is played again from the start."""
        require(not isinstance(actions, str), "actions", "expected a list of actions, got text")
        return self._with((*self.actions, *map(str, actions)))

    def undo(self, count: int = 1) -> Self:
        """This record without its last `count` actions.

        If resignations ended the game, they are taken back too, so that it can be played on.
        """
        count, held = load_argument("count", count, int), len(self.actions)
        require(0 <= count <= held, "count", f"cannot undo {count} of {held} actions")
        stale = ["winners"] if count else []
        if count and len(self.resigned) >= len(game_of(self.start).seats(self.start)) - 1:
            stale.append("resigned")
        tags = {name: text for name, text in self.tags.items() if name not in stale}
        return evolve(self, tags=tags)._with(self.actions[: held - count])

    def _with(self, actions: tuple[str, ...]) -> Self:
        unplayed = evolve(self, actions=actions)  # Checks the limits before any action is played.
        return evolve(unplayed, digest=digest(unplayed.replay()))

    def _check(self) -> None:
        actual = game_of(self.start).ID
        require(self.game == actual, "game", f"says {self.game!r}, but `start` is {actual!r}")
        check_history_size(self.actions, self.tags)

    def __repr__(self) -> str:
        return f"<Record of {self.game}: {len(self.actions)} actions, digest {self.digest[:8]}>"


def result_of(state: Any, resigned: Iterable[str] = ()) -> Outcome | None:
    """A game's `outcome`, counting the seats that have resigned, in the order given."""
    game = game_of(state)
    standings = game.standings(game.view(state, None))
    scores = {seat: standing.score for seat, standing in standings.items()}
    return after_resignations(game.outcome(state), scores, resigned)


def play_through(state: Any, notations: Iterable[str]) -> Iterator[Transition[Any, Any]]:
    """Apply each action in turn. An error says which one was at fault."""
    game = game_of(state)
    for number, notation in enumerate(notations):
        try:
            step = game.apply(state, game.parse_action(notation))
        except InvalidData as error:
            raise error.inside(number).inside("actions") from None
        except IllegalAction as error:
            raise IllegalAction(error.code, f"actions[{number}] ({notation!r}): {error}") from None
        state = step.state
        yield step
