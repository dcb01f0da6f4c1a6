"""Monte Carlo search: try the likeliest actions in the same sampled worlds, and compare."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any, Final

from .._registry import game_of
from ._playouts import STRATA, Worlds
from ._simple import ranked

MIN_WORLDS: Final = 3
HOPELESS: Final = 2.5
"""An action this many standard errors behind the best so far is tried no further."""


def search_bot(view: Any, legal_actions: Sequence[Any], rng: Random, effort: int | None) -> Any:
    game = game_of(view)
    favourite, *rivals = ranked(view, legal_actions, rng)[: game.HEURISTIC.width]
    if not rivals or (game.HEURISTIC.searches and not game.HEURISTIC.searches(view)):
        return favourite
    worlds = Worlds(game, view, rng, game.HEURISTIC.effort if effort is None else effort)
    results: dict[Any, list[float]] = {action: [] for action in (favourite, *rivals)}
    while len(results) > 1 and (latest := worlds.try_next(list(results))):
        for past, result in zip(results.values(), latest, strict=True):
            past.append(result)
        if worlds.exact:
            return _leader(results)
        if worlds.tried % STRATA == 0:
            results = _contenders(results)
    best = _leader(results)
    if best is favourite or favourite not in results:
        return best
    if worlds.tried < MIN_WORLDS:
        return favourite
    is_better = _lead(results[best], results[favourite], game.HEURISTIC.caution) > 0
    return best if is_better else favourite


def _leader(results: dict[Any, list[float]]) -> Any:
    return max(results, key=lambda action: sum(results[action]))


def _contenders(results: dict[Any, list[float]]) -> dict[Any, list[float]]:
    best = results[_leader(results)]
    return {
        action: past
        for action, past in results.items()
        if past is best or _lead(best, past, HOPELESS) < 0
    }


def _lead(ours: list[float], theirs: list[float], errors: float) -> float:
    """The mean gain over the same worlds, less a number of its standard errors."""
    gains = [a - b for a, b in zip(ours, theirs, strict=True)]
    mean = sum(gains) / len(gains)
    variance = sum([(gain - mean) ** 2 for gain in gains]) / (len(gains) - 1)
    return mean - errors * sqrt(variance / len(gains))
