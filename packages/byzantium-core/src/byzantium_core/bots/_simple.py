"""The bots that do not look ahead."""

from collections.abc import Sequence
from random import Random
from typing import Any

from .._registry import game_of


def random_bot(view: Any, legal_actions: Sequence[Any], rng: Random) -> Any:
    return rng.choice(legal_actions)


def novice_bot(view: Any, legal_actions: Sequence[Any], rng: Random) -> Any:
    """As `greedy_bot`, with each rating multiplied by a random factor.

    The factors are positive, so it can take a good action for the best, but never prefers one that
    rates below 0 to one that rates above.
    """
    if len(legal_actions) == 1:
        return legal_actions[0]
    heuristic = game_of(view).HEURISTIC
    misjudged = [
        rating * rng.lognormvariate(0, heuristic.misjudgement)
        for rating in heuristic.rate(view, legal_actions)
    ]
    return best_first(legal_actions, misjudged, rng)[0]


def greedy_bot(view: Any, legal_actions: Sequence[Any], rng: Random) -> Any:
    return ranked(view, legal_actions, rng)[0]


def ranked(view: Any, legal_actions: Sequence[Any], rng: Random) -> list[Any]:
    """The actions from best to worst by the game's heuristic, with ties in random order."""
    if len(legal_actions) == 1:
        return list(legal_actions)
    return best_first(legal_actions, game_of(view).HEURISTIC.rate(view, legal_actions), rng)


def best_first(actions: Sequence[Any], ratings: Sequence[float], rng: Random) -> list[Any]:
    """The actions in falling order of their ratings, with ties in random order."""
    order = sorted([(-rating, rng.random(), place) for place, rating in enumerate(ratings)])
    return [actions[place] for _, _, place in order]
