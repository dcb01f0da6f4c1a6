"""The scores that the players are on course for."""

from typing import Final

from .._model.pieces import Power
from .._model.state import StateFields
from .sides import players
from .victory import holding_points, last_year, pars

OWN_TURN: Final = ("spend", "successor", "command", "regroup", "op_roll", "operate")
"""The steps of a power's turn that follow its income."""


def turns_left(game: StateFields, power: Power) -> int:
    """How many more income steps a power has. This year's counts until it has been taken."""
    step, order = game.stack[0], game._map.scenario.order
    if step.kind in OWN_TURN:
        waiting = order.index(power) > order.index(step.power)
    else:
        waiting = step.kind != "income" or order.index(power) >= order.index(step.power)
    return last_year(game) - game.year + waiting


def projected_scores(game: StateFields) -> dict[Power, int]:
    """Each player's final score if no land changes hands."""
    points, scores = holding_points(game), {}
    for seat in players(game):
        scorings = turns_left(game, seat) + 1
        to_come = scorings * points[seat] - sum(pars(game, seat)[-scorings:])
        scores[seat] = game._power(seat).score + to_come
    return scores
