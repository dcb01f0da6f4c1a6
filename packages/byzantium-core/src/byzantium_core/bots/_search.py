"""Monte Carlo search: try the likeliest actions in the same sampled futures, and compare."""

from collections.abc import Callable, Sequence
from math import fsum, sqrt
from random import Random
from typing import Any, Final

from .._registry import game_of
from ._playouts import STRATA, Playouts
from ._simple import ranked

BATCH: Final = 3
"""After each so many samples, the alternatives that are clearly no better are dropped."""

# Standard errors added to a mean gain, since the best of several noisy estimates is too high.
TO_KEEP: Final = 0.5
TO_CHOOSE: Final = -1.0
TO_STOP_EARLY: Final = -3.0


def search_bot(
    view: Any,
    legal_actions: Sequence[Any],
    rng: Random,
    effort: int | None,
    may_go_on: Callable[[], bool] = lambda: True,
) -> Any:
    """The heuristic's favourite action, unless play-outs show another to be better.

    `may_go_on` is called before each simulated action. False ends the search, as spent effort does.
    """
    game = game_of(view)
    heuristic = game.HEURISTIC
    favourite, *others = ranked(view, legal_actions, rng)[: heuristic.width]
    if not heuristic.searches(view):
        return favourite
    playouts = Playouts(game, view, rng, heuristic.effort if effort is None else effort, may_go_on)
    gains: dict[Any, list[float]] = {other: [] for other in others}

    def better(errors: float) -> list[Any]:
        return [other for other in gains if _mean(gains[other], errors) > heuristic.margin]

    while gains and (results := playouts.try_next([favourite, *gains])):
        for past, result in zip(gains.values(), results[1:], strict=True):
            past.append(result - results[0])
        if playouts.exact:
            break
        if playouts.tried % BATCH == 0:
            gains = {other: gains[other] for other in better(TO_KEEP)}
            if playouts.tried >= STRATA and len(gains) == 1 and better(TO_STOP_EARLY):
                break
    if playouts.tried < BATCH and not playouts.exact:
        return favourite
    return max(better(TO_CHOOSE), key=lambda other: fsum(gains[other]), default=favourite)


def _mean(gains: list[float], errors: float) -> float:
    """The mean gain, plus a number of its standard errors."""
    mean = fsum(gains) / len(gains)
    variance = fsum([(gain - mean) ** 2 for gain in gains]) / max(len(gains) - 1, 1)
    return mean + errors * sqrt(variance / len(gains))
