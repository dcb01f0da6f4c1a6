"""Going over a game: how the win chances moved, whether by choice or by luck, and the errors."""

from collections.abc import Callable, Mapping, Sequence
from heapq import nlargest
from typing import Annotated, Any, Final, Literal, TypeAlias

from attrs import evolve, frozen

from .._base.errors import require
from .._base.words import listed
from .._codec.fields import Doc, Id
from .._play.chance import CHANCE
from .._play.facts import one_of
from .._play.game import Transition
from .._play.notation import to_id
from .._record import Record, result_of
from .._registry import game_of
from ._decisions import DecisionFinder, Index, KeyDecision
from ._expectation import expected_chances
from ._story import Story, dated, narrator_of

TURNING_POINTS: Final = 5
MIN_TURNING_POINT: Final = 0.01
"""A smaller swing than this turned nothing."""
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
    text: Annotated[str, Doc("When it was, what happened and what came of it, in words.")]


@frozen
class Review:
    """A game's win chances. A seat's first, plus its `choices` and `luck`, is its last."""

    win_chances: Annotated[
        tuple[Mapping[Id, float], ...], Doc("By seat: at the start, and after each action.")
    ]
    swings: Annotated[tuple[Swing, ...], Doc("Every change in `win_chances`, in order.")]
    turning_points: Annotated[
        tuple[Swing, ...], Doc("Up to five of the largest swings, each of 1% or more, in order.")
    ]
    decisions: Annotated[tuple[KeyDecision, ...], Doc("Up to five, the costliest first.")]
    choices: Annotated[Changes, Doc("By seat: the sum of the swings from everyone's choices.")]
    luck: Annotated[Changes, Doc("By seat: the sum of the swings from luck.")]


def review(
    record: Record, effort: int | None = None, seed: str | int = 0, *, seat: str | None = None
) -> Review:
    """Every seat's win chance through a game, finished or not, and what moved it.

    `effort` and `seed` are those of `analyse`, for the decisions that look worst. With `seat`,
    only that seat's decisions are judged. The last chances are those of `record.result()`.
    """
    require(isinstance(record, Record), "record", "expected a Record")
    reviewer = Reviewer(record.start, effort, seed, seat)
    for notation, step in zip(record.actions, record.steps(), strict=True):
        reviewer.add(game_of(record.start).parse_action(notation), step)
    return reviewer.finish(lambda: True, record.resigned)


class Reviewer:
    """Builds a `Review` one action at a time."""

    def __init__(self, start: Any, effort: int | None, seed: str | int, seat: str | None) -> None:
        self._game, self._state = game_of(start), start
        self._judged = self._game.seats(start)
        if seat is not None:
            self._judged = (one_of("seat", to_id(str(seat)), self._judged, "seat"),)
        self._finder = DecisionFinder(self._game, effort, seed)
        self._chances = [self._expected(start, None)]
        self._story = Story(self._game)
        self._swings: list[Swing] = []
        """Without their texts, which wait for what follows."""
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
        index = len(self._chances) - 1
        self._swings += _swing(index, "choice", self._seat, chosen)
        self._swings += _swing(index, "luck", self._seat, luck)
        self._story.add(state, action, step)
        self._chances.append(after)
        self._state = step.state

    def _expected(self, state: Any, turn: int | None) -> dict[str, float]:
        return expected_chances(self._game, evolve(state, seed=None), turn)

    def finish(self, may_go_on: Callable[[], bool], resigned: Sequence[str] = ()) -> Review:
        """The review so far. Play-outs stop once `may_go_on` returns False.

        `resigned` are the seats that had resigned by the last action, in order.
        """
        resignation = self._count_resignations(resigned) if resigned else []
        told = [evolve(swing, text=self._text(swing)) for swing in self._swings]
        swings = [*told, *resignation]
        totals = {cause: dict.fromkeys(self._chances[0], 0.0) for cause in ("choice", "luck")}
        for swing in swings:
            for seat, change in swing.changes.items():
                totals[swing.cause][seat] += change
        turning = [place for place, swing in enumerate(swings) if self._may_have_turned(swing)]
        largest = nlargest(TURNING_POINTS, turning, key=lambda place: swings[place].size)
        return Review(
            win_chances=tuple(self._chances),
            swings=tuple(swings),
            turning_points=tuple(swings[place] for place in sorted(largest)),
            decisions=self._finder.costliest(may_go_on),
            choices=totals["choice"],
            luck=totals["luck"],
        )

    def _text(self, swing: Swing) -> str:
        if swing.cause == "luck":
            return self._story.luck(swing.index)
        return self._story.choice(swing.index, gained=swing.changes[str(swing.seat)] > 0)

    def _may_have_turned(self, swing: Swing) -> bool:
        """The estimate also drifts as turns pass, and that is no turning point."""
        happened = swing.cause == "choice" or self._story.is_eventful(swing.index)
        return happened and swing.size >= MIN_TURNING_POINT

    def _count_resignations(self, resigned: Sequence[str]) -> list[Swing]:
        """If the game has a result, end on its shares, and give the swing that leads to them."""
        if not (result := result_of(self._state, resigned)):
            return []
        before = self._chances[-1]
        after = self._chances[-1] = {seat: result.share(seat) for seat in before}
        if len(self._chances) == 1:
            return []
        self._story.end_with(result)
        first, *others = map(narrator_of(self._game).name, resigned)
        names = listed([first, *[name.replace("The ", "the ") for name in others]])
        text = dated(self._game, self._state, [f"{names} resigned."])
        changes = {seat: after[seat] - before[seat] for seat in before}
        return _swing(len(self._chances) - 2, "choice", resigned[-1], changes, text)


def _swing(
    index: int, cause: Cause, seat: str | None, changes: Changes, text: str = ""
) -> list[Swing]:
    """A list of one swing, or of none if nothing changed."""
    size = max(map(abs, changes.values()))
    return [Swing(index, cause, seat, changes, size, text)] if size > _ROUNDING_ERROR else []
