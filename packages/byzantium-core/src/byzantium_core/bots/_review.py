"""Going over a game: how the win chances moved, whether by choice or by luck, and the errors."""

from collections.abc import Callable, Mapping
from heapq import nlargest
from typing import Annotated, Any, Final, Literal, TypeAlias

from attrs import evolve, frozen

from .._base.errors import require
from .._codec.fields import Doc, Id
from .._play.chance import CHANCE
from .._play.facts import one_of
from .._play.game import Transition
from .._play.notation import to_id
from .._record import Record
from .._registry import game_of
from ._decisions import DecisionFinder, Index, KeyDecision
from ._expectation import expected_chances

TURNING_POINTS: Final = 5
_ROUNDING_ERROR: Final = 1e-12

Cause: TypeAlias = Literal["choice", "luck"]
"""What moved the win chances: a seat's `choice`, or the `luck` of a die or a draw."""
Changes: TypeAlias = Mapping[Id, float]


@frozen
class Swing:
    """A change in the win chances. One action can make two: its choice, and then its dice."""

    index: Index
    cause: Cause
    seat: Annotated[Id | None, Doc("Who acted last; null if only chance has.")]
    changes: Annotated[Changes, Doc("What each seat's chance gained. These sum to 0.")]
    size: Annotated[float, Doc("The largest of the changes, up or down.")]
    text: Annotated[str, Doc("What happened, in words.")]


@frozen
class Review:
    """A game's win chances. A seat's first, plus its `choices` and `luck`, is its last."""

    win_chances: Annotated[
        tuple[Mapping[Id, float], ...], Doc("By seat: at the start, and after each action.")
    ]
    swings: Annotated[tuple[Swing, ...], Doc("Every change in `win_chances`, in order.")]
    turning_points: Annotated[tuple[Swing, ...], Doc("The five largest swings, in order.")]
    decisions: Annotated[tuple[KeyDecision, ...], Doc("Up to five, the costliest first.")]
    choices: Annotated[Changes, Doc("By seat: the sum of the swings from everyone's choices.")]
    luck: Annotated[Changes, Doc("By seat: the sum of the swings from luck.")]


def review(
    record: Record, effort: int | None = None, seed: str | int = 0, *, seat: str | None = None
) -> Review:
    """Every seat's win chance through a game, finished or not, and what moved it.

    `effort` and `seed` are those of `analyse`, for the decisions that look worst. With `seat`,
    only that seat's decisions are judged.
    """
    require(isinstance(record, Record), "record", "expected a Record")
    reviewer = Reviewer(record.start, effort, seed, seat)
    for notation, step in zip(record.actions, record.steps(), strict=True):
        reviewer.add(game_of(record.start).parse_action(notation), step)
    return reviewer.finish(lambda: True)


class Reviewer:
    """Builds a `Review` one action at a time."""

    def __init__(self, start: Any, effort: int | None, seed: str | int, seat: str | None) -> None:
        self._game, self._state = game_of(start), start
        self._judged = self._game.seats(start)
        if seat is not None:
            self._judged = (one_of("seat", to_id(str(seat)), self._judged, "seat"),)
        self._finder = DecisionFinder(self._game, effort, seed)
        self._chances = [self._expected(start, None)]
        self._swings: list[Swing] = []
        self._seat: str | None = None

    def add(self, action: Any, step: Transition[Any, Any]) -> None:
        """Take in the next action, and what it led to."""
        game, state, before = self._game, self._state, self._chances[-1]
        # Where a turn is short enough to follow every outcome, the heuristic plays it out. A roll
        # that reaches a city is then luck, and a choice counts by how it differs from the bot's.
        turn = game.turns_played(state) if game.HEURISTIC.forks else None
        after = self._expected(step.state, turn)
        chosen = dict.fromkeys(before, 0.0)
        if (actor := game.actor(state)) != CHANCE:
            self._seat = str(actor)
            if len(game.legal_actions(state)) > 1:
                unrolled = game.apply(evolve(state, seed=None), action).state
                rolled = state.seed is not None and game.actor(unrolled) == CHANCE
                expected = self._expected(unrolled, turn) if rolled else after
                usual = before if turn is None else self._expected(state, turn)
                chosen = {seat: expected[seat] - usual[seat] for seat in before}
                if self._seat in self._judged:
                    self._finder.add(len(self._chances) - 1, state, action, chosen[self._seat])
        luck = {seat: after[seat] - before[seat] - chosen[seat] for seat in before}
        self._add_swing("choice", chosen, lambda: f"{game.label(state, action)}.")
        self._add_swing("luck", luck, lambda: self._luck_text(action, step))
        self._chances.append(after)
        self._state = step.state

    def _expected(self, state: Any, turn: int | None) -> dict[str, float]:
        return expected_chances(self._game, evolve(state, seed=None), turn)

    def _add_swing(self, cause: Cause, changes: Changes, text: Callable[[], str]) -> None:
        if (size := max(map(abs, changes.values()))) > _ROUNDING_ERROR:
            index = len(self._chances) - 1
            self._swings.append(Swing(index, cause, self._seat, changes, size, text()))

    def _luck_text(self, action: Any, step: Transition[Any, Any]) -> str:
        """The first few events from the die or draw onwards, as a spectator saw them."""
        events = self._game.redact(step.events, None)
        first = next((place for place, event in enumerate(events) if event.reveals), 0)
        sentences = [self._game.describe(step.state, event) for event in events[first : first + 3]]
        return " ".join(sentences) or f"{self._game.label(self._state, action)}."

    def finish(self, may_go_on: Callable[[], bool]) -> Review:
        """The review so far. Play-outs stop once `may_go_on` returns False."""
        totals = {cause: dict.fromkeys(self._chances[0], 0.0) for cause in ("choice", "luck")}
        for swing in self._swings:
            for seat, change in swing.changes.items():
                totals[swing.cause][seat] += change
        largest = nlargest(TURNING_POINTS, self._swings, key=lambda swing: swing.size)
        return Review(
            win_chances=tuple(self._chances),
            swings=tuple(self._swings),
            turning_points=tuple(sorted(largest, key=lambda swing: (swing.index, swing.cause))),
            decisions=self._finder.costliest(may_go_on),
            choices=totals["choice"],
            luck=totals["luck"],
        )
