"""How the `greedy` and `search` bots rate actions and evaluate positions."""

from collections.abc import Sequence
from math import exp, fsum, sqrt
from typing import Final

from ..._play.heuristic import Heuristic
from .._model.actions import Abandon, Ability, Action, Capture, End, Gold, Move, Roll, Stop
from .._model.pieces import GOLD_STEPS
from .._model.state import State, StateOrView
from .._model.view import View
from .._rules.cities import open_cities
from .._wording.reasons import reason
from .valuation import Valuation


def rate(view: View, actions: Sequence[Action]) -> list[float]:
    """A value in points for each action: what it gains at once, and how near it ends to more."""
    valuation = Valuation(view, next(each for each in view.players if each.character == view.actor))
    return [_rate(view, valuation, action) for action in actions]


def _rate(view: View, valuation: Valuation, action: Action) -> float:
    here = valuation.player.tile
    match action:
        case Move(tile):
            return valuation.landing(tile) + valuation.proximity(tile)
        case Roll() | End():
            return valuation.proximity(here)
        case Gold():
            moves = valuation.track.walks[here][GOLD_STEPS].moves
            return max([_rate(view, valuation, move) for move in moves]) - valuation.gold
        case Capture(city) if view.phase == "city":
            return valuation.capture_by_landing(city)
        case Capture(city):
            # Break ties towards distant cities, which the pawn is least likely to land on.
            return valuation.capture(city) + valuation.track.distances[here][city] / 1000
        case Abandon(city):
            return -1 - valuation.track.distances[here][city] / 1000
        case Ability() if view.phase == "city":
            return valuation.capture(here)
        case Ability() if view.phase == "greek_fire":
            return valuation.capture(valuation.open_ordinary[0])
        case Ability():
            return 1.0
        case Stop():
            return (
                1.0 if valuation.scores[valuation.player.character] > valuation.rival_best else -1.0
            )
    return 0.0


def evaluate(state: State, seat: str) -> float:
    """The seat's estimated share of the win: a softmax of the players' total values."""
    totals = {}
    for player in state.players:
        valuation = Valuation(state, player)
        totals[str(player.character)] = valuation.total()
    spread = _spread(state)
    return 1 / fsum([exp(min((each - totals[seat]) / spread, 50)) for each in totals.values()])


def _spread(game: StateOrView) -> float:
    """The lead that multiplies the odds of winning by e. It grows with the open cities."""
    return 0.5 + 0.85 * sqrt(len(open_cities(game)))


def log_odds(view: View, shortfall: float) -> float:
    return shortfall / _spread(view)


def horizon(view: View, state: State) -> bool:
    """Whether a play-out stops here: after one landing. Longer ones are slower and no stronger."""
    return state.phase == "turn"


# A play-out meets at most one die and one card, so with `forks=2` it follows every outcome.
HEURISTIC: Final = Heuristic(
    rate, evaluate, horizon, effort=400, width=8, forks=2, log_odds=log_odds, reason=reason
)
"""The rules of thumb by which the `greedy` and `search` bots play this game."""
