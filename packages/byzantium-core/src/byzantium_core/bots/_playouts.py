"""Playing actions forward from a view, with the same luck for each action that is compared."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import fsum
from random import Random
from typing import Any, Final

from .._play.chance import CHANCE, outcome_at
from .._play.game import AnyGame

STRATA: Final = 6
"""Luck is spread evenly over each run of this many samples: a die shows every face once."""


class _EffortSpent(Exception):
    """The budget of actions ran out during a play-out."""


class Playouts:
    """Compares actions in a series of samples, within a budget of simulated actions.

    A sample is one guess at the secrets and at the dice to come. Within it, the n-th die or draw
    of a kind has the same result whichever action began the play-out.
    """

    def __init__(
        self,
        game: AnyGame,
        view: Any,
        rng: Random,
        effort: int,
        may_go_on: Callable[[], bool],
        evaluate: Callable[[Any, str], float] | None = None,
    ) -> None:
        self.tried = 0
        self.exact = False
        """Whether the last sample had no secret or luck in it, so that more would add nothing."""
        self._game, self._view, self._rng, self._effort = game, view, rng, effort
        self._may_go_on, self._evaluate = may_go_on, evaluate or game.HEURISTIC.evaluate
        self._luck: dict[object, list[float]] = {}

    def try_next(self, actions: Sequence[Any]) -> list[float] | None:
        """Each action's share of the win in a new sample, or `None` if the effort runs out."""
        if self.tried % STRATA == 0:
            self._luck.clear()
        state = self._game.sample(self._view, self._rng.getrandbits(64), manual_chance=True)
        me = str(self._game.actor(state))
        self.exact = not self._game.HAS_SECRETS
        try:
            results = [self._play_out(state, action, me, ()) for action in actions]
        except _EffortSpent:
            self.exact = False
            return None
        self.tried += 1
        return results

    def _play_out(self, state: Any, action: Any, me: str, forks: tuple[Any, ...]) -> float:
        """The share of the win for `me` after `action`. `forks` are the outcomes taken so far."""
        game, heuristic = self._game, self._game.HEURISTIC
        uses: Counter[object] = Counter()
        while self._effort > 0 and self._may_go_on():
            self._effort -= 1
            state = game.apply(state, action).state
            actor = game.actor(state)
            if actor == CHANCE:
                chances = game.chances(state)
                total = sum([weight for _, weight in chances])
                if len(forks) < heuristic.forks:
                    shares = [
                        weight * self._play_out(state, outcome, me, (*forks, outcome))
                        for outcome, weight in chances
                    ]
                    return fsum(shares) / total
                kind = forks, heuristic.occasion(state)
                uses[kind] += 1
                action = outcome_at(int(self._fraction((kind, uses[kind])) * total), chances)
            elif actor is None:
                result = game.outcome(state)
                return result.share(me) if result else 0.0
            elif heuristic.horizon(self._view, state):
                return self._evaluate(state, me)
            else:
                action = favourite(game, state)
        raise _EffortSpent

    def _fraction(self, key: object) -> float:
        """The number from 0 to 1 that decides the roll called `key` in this sample."""
        self.exact = False
        if key not in self._luck:
            fractions = [(place + self._rng.random()) / STRATA for place in range(STRATA)]
            self._rng.shuffle(fractions)
            self._luck[key] = fractions
        return self._luck[key][self.tried % STRATA]


def favourite(game: AnyGame, state: Any) -> Any:
    """The first of the actions that the heuristic rates highest."""
    actions = game.legal_actions(state)
    if len(actions) == 1:
        return actions[0]
    ratings = game.HEURISTIC.rate(game.view(state, game.actor(state)), actions)
    return actions[ratings.index(max(ratings))]
