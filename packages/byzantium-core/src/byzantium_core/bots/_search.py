"""Monte Carlo search: try the likeliest actions in the same sampled worlds, and compare."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any, Final

from .._registry import game_of
from ._playouts import STRATA, Worlds
from ._simple import ranked

BATCH: Final = 3
"""After each so many worlds, the rivals that show no promise are dropped."""

# Allowances for luck, in standard errors. The best of several noisy estimates flatters itself.
HOPEFUL: Final = 0.5
CAUTIOUS: Final = -1.0
CERTAIN: Final = -3.0


def search_bot(view: Any, legal_actions: Sequence[Any], rng: Random, effort: int | None) -> Any:
    game = game_of(view)
    heuristic = game.HEURISTIC
    favourite, *rivals = ranked(view, legal_actions, rng)[: heuristic.width]
    if heuristic.searches and not heuristic.searches(view):
        return favourite
    worlds = Worlds(game, view, rng, heuristic.effort if effort is None else effort)
    gains: dict[Any, list[float]] = {rival: [] for rival in rivals}

    def better(errors: float) -> list[Any]:
        return [rival for rival in gains if _mean(gains[rival], errors) > heuristic.margin]

    while gains and (results := worlds.try_next([favourite, *gains])):
        for past, result in zip(gains.values(), results[1:], strict=True):
            past.append(result - results[0])
        if worlds.exact:
            break
        if worlds.tried % BATCH == 0:
            gains = {rival: gains[rival] for rival in better(HOPEFUL)}
            if worlds.tried >= STRATA and len(gains) == 1 and better(CERTAIN):
                break
    if worlds.tried < BATCH and not worlds.exact:
        return favourite
    return max(better(CAUTIOUS), key=lambda rival: sum(gains[rival]), default=favourite)


def _mean(gains: list[float], errors: float) -> float:
    """The mean gain, plus a number of its standard errors."""
    mean = sum(gains) / len(gains)
    variance = sum([(gain - mean) ** 2 for gain in gains]) / max(len(gains) - 1, 1)
    return mean + errors * sqrt(variance / len(gains))
