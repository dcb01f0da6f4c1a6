"""The win chances that a position can be expected to lead to, before its dice are rolled."""

from collections import Counter
from typing import Any, Final

from .._play.chance import CHANCE
from .._play.game import AnyGame
from ._playouts import favourite

MAX_DEPTH: Final = 16
"""The most actions that are played ahead."""
MIN_WEIGHT: Final = 0.02
"""A line of play that is less likely than this is not followed through another roll."""


def expected_chances(
    game: AnyGame, state: Any, turn: int | None, weight: float = 1.0, depth: int = 0
) -> dict[str, float]:
    """Each seat's win chance at the next open choice, averaged over the dice and draws before it.

    `state` must have manual chance. While `turns_played` equals `turn`, no choice is open: the
    heuristic makes it.
    """
    actor = game.actor(state)
    if actor == CHANCE and weight >= MIN_WEIGHT and depth < MAX_DEPTH:
        results: Counter[Any] = Counter()  # Several faces of a die often lead to one state.
        for outcome, count in game.chances(state):
            results[game.apply(state, outcome).state] += count
        total, mean = results.total(), dict.fromkeys(game.seats(state), 0.0)
        for after, count in results.items():
            chances = expected_chances(game, after, turn, weight * count / total, depth + 1)
            for seat, chance in chances.items():
                mean[seat] += chance * count
        return {seat: min(each / total, 1.0) for seat, each in mean.items()}
    if actor not in (None, CHANCE) and depth < MAX_DEPTH:
        action = _expected_action(game, state, turn)
        if action is not None:
            return expected_chances(game, game.apply(state, action).state, turn, weight, depth + 1)
    return {seat: each.win_chance for seat, each in game.standings(game.view(state, None)).items()}


def _expected_action(game: AnyGame, state: Any, turn: int | None) -> Any:
    """What the deciding seat is taken to do, or `None` if its choice is open."""
    if turn is not None:
        return favourite(game, state) if game.turns_played(state) == turn else None
    actions = game.legal_actions(state)
    return actions[0] if len(actions) == 1 else game.HEURISTIC.presumed(state)
