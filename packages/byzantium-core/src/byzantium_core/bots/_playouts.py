"""Play-outs from a view, with the luck held equal between the actions compared."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, Final

from .._play.chance import CHANCE, outcome_at
from .._play.game import AnyGame

STRATA: Final = 6


class _EffortSpent(Exception):
    """Ends a world that cannot be finished, however deep in its forks."""


class Worlds:
    """A series of guesses at the secrets and the dice to come, within a budget of actions.

    In one world, the n-th die or draw of a kind falls the same whichever action began the play-out.
    Over each run of six worlds it falls evenly, so a few worlds stand in for many.
    """

    def __init__(self, game: AnyGame, view: Any, rng: Random, effort: int) -> None:
        self.tried = 0
        self.exact = False
        """Whether the last world left nothing to luck, so that another would tell no more."""
        self._game, self._view, self._rng, self._effort = game, view, rng, effort
        self._luck: dict[object, list[float]] = {}

    def try_next(self, actions: Sequence[Any]) -> list[float] | None:
        """Each action's share of the win in a new world, or `None` if the effort runs out."""
        if self.tried % STRATA == 0:
            self._luck.clear()
        state = self._game.sample(self._view, self._rng.getrandbits(64), manual_chance=True)
        me = str(self._game.actor(state))
        self.exact = not self._game.HAS_SECRETS
        try:
            results = [self._play_out(state, action, me, me, ()) for action in actions]
        except _EffortSpent:
            self.exact = False
            return None
        self.tried += 1
        return results

    def _play_out(
        self, state: Any, action: Any, me: str, seat: str, forks: tuple[Any, ...]
    ) -> float:
        """`seat` is the last that decided, and `forks` are the outcomes followed to get here."""
        game, heuristic = self._game, self._game.HEURISTIC
        uses: Counter[object] = Counter()
        while self._effort > 0:
            self._effort -= 1
            state = game.apply(state, action).state
            actor = game.actor(state)
            if actor == CHANCE:
                chances = game.chances(state)
                total = sum([weight for _, weight in chances])
                if len(forks) < heuristic.forks:
                    shares = [
                        weight * self._play_out(state, outcome, me, seat, (*forks, outcome))
                        for outcome, weight in chances
                    ]
                    return sum(shares) / total
                kind = forks, heuristic.occasion(state) if heuristic.occasion else seat
                uses[kind] += 1
                action = outcome_at(int(self._lot((kind, uses[kind])) * total), chances)
            elif actor is None:
                result = game.outcome(state)
                return result.share(me) if result else 0.0
            elif heuristic.horizon(self._view, state):
                return heuristic.evaluate(state, me)
            else:
                seat, action = actor, self._greedy(state, actor)
        raise _EffortSpent

    def _greedy(self, state: Any, seat: str) -> Any:
        actions = self._game.legal_actions(state)
        if len(actions) == 1:
            return actions[0]
        ratings = self._game.HEURISTIC.rate(self._game.view(state, seat), actions)
        return actions[ratings.index(max(ratings))]

    def _lot(self, key: object) -> float:
        self.exact = False
        if key not in self._luck:
            lots = [(place + self._rng.random()) / STRATA for place in range(STRATA)]
            self._rng.shuffle(lots)
            self._luck[key] = lots
        return self._luck[key][self.tried % STRATA]
