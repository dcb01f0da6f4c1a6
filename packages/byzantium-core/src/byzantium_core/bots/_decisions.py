"""Finding the choices of a game that cost their seats the most."""

from collections.abc import Callable
from heapq import nlargest
from typing import Annotated, Any, Final, NamedTuple, TypeAlias

from attrs import frozen

from .._base.percent import percent
from .._codec.fields import Count, Doc, Id, Notation
from .._play.chance import read_seed
from .._play.game import AnyGame
from ._analysis import win_chances
from ._catalogue import read_effort
from ._story import choice_words, dated

NAMED: Final = 5
SUSPECTS: Final = 60
"""How many choices are kept for analysis."""
EFFORT: Final = 400
"""The default for one decision."""
CHOICES_PER_EFFORT: Final = 100
"""Analysis may simulate twice the effort for one decision, and once more for so many choices."""
MIN_COST: Final = 0.005
"""A decision that cost less than this is not worth naming."""

Index: TypeAlias = Annotated[Count, Doc("The action's place in `actions`, counted from 0.")]


@frozen
class KeyDecision:
    """A choice that had a better alternative, judged by what the seat knew and before any dice."""

    index: Index
    seat: Id
    action: Notation
    win_chance: float
    best: Notation
    best_win_chance: float
    cost: Annotated[float, Doc("`best_win_chance` less `win_chance`.")]
    text: Annotated[str, Doc("Both actions, and the reason for the better one, in words.")]


class _Choice(NamedTuple):
    suspicion: float
    """A quick guess at what it cost."""
    place: int
    state: Any
    action: Any


class DecisionFinder:
    """Keeps the choices that look worst at a glance, and then analyses them."""

    def __init__(self, game: AnyGame, effort: int | None, seed: str | int) -> None:
        self._game, self._effort, self._seed = game, read_effort(effort) or EFFORT, read_seed(seed)
        self._suspects: list[_Choice] = []
        self._choices = 0

    def add(self, index: int, state: Any, action: Any, swing: float) -> None:
        """Take in a choice between several actions, with what it did to its seat's win chance."""
        game, heuristic = self._game, self._game.HEURISTIC
        view, actions = game.view(state, game.actor(state)), game.legal_actions(state)
        self._choices += 1
        ratings = heuristic.rate(view, actions)
        # Near even odds, a chance changes by a quarter as much as its log-odds do.
        suspicion = heuristic.log_odds(view, max(ratings) - ratings[actions.index(action)]) / 4
        if heuristic.searches(view):  # Play-outs can show even the best-rated action to be wrong.
            suspicion += (max(-swing, 0) + MIN_COST) / 5
        if suspicion > 0:
            choice = _Choice(suspicion, index, state, action)
            self._suspects = nlargest(SUSPECTS, [*self._suspects, choice])

    def costliest(self, may_go_on: Callable[[], bool]) -> tuple[KeyDecision, ...]:
        """The decisions that cost most. Play-outs stop once `may_go_on` returns False."""
        simulated = 0

        def counting() -> bool:
            nonlocal simulated
            simulated += 1
            return may_go_on()

        judged = []
        for choice in self._suspects:
            if simulated < self._effort * (2 + self._choices / CHOICES_PER_EFFORT):
                judged.append(self._judge(choice, counting))
        costly = [each for each in judged if each.cost >= MIN_COST]
        return tuple(nlargest(NAMED, costly, key=lambda decision: decision.cost))

    def _judge(self, choice: _Choice, may_go_on: Callable[[], bool]) -> KeyDecision:
        game, state, action = self._game, choice.state, choice.action
        chances = win_chances(game, state, self._effort, self._seed, may_go_on, action)
        best = next(iter(chances))
        played, better = percent(chances[action], 1), percent(chances[best], 1)
        sentences = [
            f"{choice_words(game, state, action)}, for a winning chance of {played}.",
            f"Better, for {better}, is “{game.label(state, best)}”.",
            game.HEURISTIC.reason(state, best),
        ]
        return KeyDecision(
            index=choice.place,
            seat=str(game.actor(state)),
            action=str(action),
            win_chance=chances[action],
            best=str(best),
            best_win_chance=chances[best],
            cost=chances[best] - chances[action],
            text=dated(game, state, sentences),
        )
