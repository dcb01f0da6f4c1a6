"""Who wins when seats have resigned. A state knows nothing of that: it is agreed at the table."""

from collections.abc import Collection, Iterable, Mapping
from math import fsum
from typing import Any, Final, TypeVar

from attrs import evolve

from .._base.errors import require
from .._base.frozen_map import FrozenMap
from .facts import one_of
from .game import Outcome
from .standings import Standing

T = TypeVar("T")

RESIGNATION: Final = "resignation"
"""The reason of an outcome in which every other seat has resigned."""


def after_resignations(
    outcome: Outcome | None, scores: Mapping[str, int], resigned: Iterable[str]
) -> Outcome | None:
    """A game's result, from its outcome by the rules, if it has one, and every seat's score.

    A resigned seat is played on, and cannot win. If only resigned seats would win, the best score
    among the others does. When one seat is left it wins at once, with the reason `resignation`, so
    give `resigned` in the order in which they resigned: later ones do not count.
    """
    require(not isinstance(resigned, str), "resigned", "expected a list of seats, got text")
    left = list(scores)
    for seat in dict.fromkeys(one_of("seat", each, scores, "resigned") for each in resigned):
        left.remove(seat)
        if len(left) == 1:
            return Outcome(tuple(left), FrozenMap(scores.items()), RESIGNATION)
    if outcome is None:
        return None
    best = max(scores[seat] for seat in left)
    winners = [seat for seat in outcome.winners if seat in left]
    winners = winners or [seat for seat in left if scores[seat] == best]
    return Outcome(tuple(winners), outcome.scores, outcome.reason)


def without_resigned(
    standings: Mapping[str, Standing], resigned: Collection[str]
) -> Mapping[str, Standing]:
    """The standings of a game in play, with the resigned seats' chances shared among the rest."""
    total = fsum([each.win_chance for seat, each in standings.items() if seat not in resigned])
    return {
        seat: evolve(each, win_chance=0.0 if seat in resigned else each.win_chance / total)
        for seat, each in standings.items()
    }


def with_result(shown: T, result: Outcome | None) -> T:
    """An event, or a view of the last position, that names the winners of `result`.

    It is for describing and drawing. The rules could not lead to it, so it may not load again.
    """
    value: Any = shown
    if result is None or getattr(value, "outcome", result) == result:
        return shown
    changes: dict[str, object] = {"outcome": result}
    if value.outcome is None:
        changes |= {"actor": None, "prompt": "The game is over."}
    changed: T = evolve(value, **changes)
    return changed
