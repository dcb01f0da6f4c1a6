"""How to play Battle for Byzantium well."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import Final

from ..._play.game import Heuristic
from .._model.actions import Abandon, Ability, Action, Capture, End, Gold, Move, Roll, Stop
from .._model.pieces import GOLD_STEPS
from .._model.state import State
from .._model.view import View
from .prospects import Prospects


def rate(view: View, actions: Sequence[Action]) -> list[float]:
    """Take the best prize in reach, and otherwise head for the next."""
    prospects = Prospects(view, next(each for each in view.players if each.character == view.actor))
    return [_rate(view, prospects, action) for action in actions]


def _rate(view: View, prospects: Prospects, action: Action) -> float:
    here = prospects.player.tile
    match action:
        case Move(tile):
            return prospects.landing(tile) + prospects.pull(tile)
        case Roll() | End():
            return prospects.pull(here)
        case Gold():
            reach = prospects.track.reach[here][GOLD_STEPS].moves
            return max([_rate(view, prospects, move) for move in reach]) - prospects.gold
        case Capture(city) if view.phase == "city":
            return prospects.assault(city)
        case Capture(city):
            # Cities far from the pawn are the ones that it would not have taken anyway.
            return prospects.capture(city) + prospects.track.distances[here][city] / 1000
        case Abandon(city):
            return -1 - prospects.track.distances[here][city] / 1000
        case Ability() if view.phase == "city":
            return prospects.capture(here)
        case Ability() if view.phase == "greek_fire":
            return prospects.capture(prospects.ordinary[0])
        case Ability():
            return 1.0
        case Stop():
            return (
                1.0 if prospects.scores[prospects.player.character] > prospects.best_rival else -1.0
            )
    return 0.0


def evaluate(state: State, seat: str) -> float:
    """Each player's points, cards and position, weighed by how much of the game is left."""
    standing = {}
    for player in state.players:
        prospects = Prospects(state, player)
        standing[str(player.character)] = prospects.standing()
    spread = 0.5 + 0.85 * sqrt(len(prospects.open))
    return 1 / sum([exp(min((each - standing[seat]) / spread, 50)) for each in standing.values()])


def horizon(view: View, state: State) -> bool:
    """A play-out lasts for one landing. Longer ones were no stronger, and cost far more."""
    return state.phase == "turn"


# A landing holds at most a die and a card, so two forks leave nothing to luck.
HEURISTIC: Final = Heuristic(rate, evaluate, horizon, effort=400, width=8, forks=2)
