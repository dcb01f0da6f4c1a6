"""Which part of the heuristic rates each kind of decision."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeAlias

from ..._base.frozen_map import FrozenMap
from .._model.actions import Action, Decline, Pass, Place
from .._model.pieces import Marker
from .._model.state import StateFields, new_power
from .._model.tasks import TaskKind
from .._model.view import View
from .._views.sampling import draft_from_view
from . import forces, markers, operations, spending, truces_and_bids
from .assessment import Assessment
from .reuse import assess
from .weights import WEIGHTS, Weights

Rater: TypeAlias = Callable[[Assessment, Sequence[Any]], list[float]]

_NO_CUP: Final[FrozenMap[Marker, int]] = FrozenMap()


def _each(rate_one: Callable[[Assessment, Any], float]) -> Rater:
    """Turn a function that rates one action into one that rates a list. Passing rates 0."""

    def rate_all(assessment: Assessment, options: Sequence[Action]) -> list[float]:
        return [
            0.0 if isinstance(action, Pass | Decline) else rate_one(assessment, action)
            for action in options
        ]

    return rate_all


def _rate_places(assessment: Assessment, options: Sequence[Place]) -> list[float]:
    return forces.rate_places(assessment, options, assessment.game.stack[-1].unit or "nomad_horde")


RATERS: Final[dict[TaskKind, Rater]] = {
    "bid_hundreds": truces_and_bids.rate_bids,
    "bid": truces_and_bids.rate_bids,
    "pick_ally": _each(markers.rate_ally),
    "offer": truces_and_bids.rate_offers,
    "answer": _each(truces_and_bids.rate_answer),
    "turn_start": _each(markers.rate_play),
    "spend": spending.rate_spending,
    "place_recruit": _rate_places,
    "successor": _each(markers.rate_leader),
    "command": forces.rate_commands,
    "regroup": forces.rate_regrouping,
    "operate": operations.rate_operations,
    "intercept": _each(markers.rate_interception),
    "table": _each(markers.rate_table),
    "ambush": _each(markers.rate_play),
    "tactics": _each(markers.rate_play),
    "treachery": _each(markers.rate_play),
    "alliance": _each(markers.rate_ally),
    "revolt": _each(markers.rate_revolt),
    "conversion": _each(operations.rate_conversion),
    "leadership": _each(markers.rate_leader),
    "treasury_graft": _each(markers.rate_graft),
    "tribes_unite": _rate_places,
    "vacillating_power": _each(markers.rate_vacillation),
    "vacillating_force": _each(markers.rate_vacillation),
}


def rate(view: View, options: Sequence[Action]) -> list[float]:
    """How good each legal action looks. Hidden hands and the cup play no part."""
    if view.decision not in RATERS:  # Chance decides.
        return [0.0] * len(options)
    powers = [
        new_power(
            each.power, each.seat, each.limited, each.treasury, each.score, each.markers or ()
        )
        for each in view.powers
    ]
    return rate_with(draft_from_view(view, tuple(powers), _NO_CUP), options, WEIGHTS)


def rate_with(game: StateFields, options: Sequence[Action], weights: Weights) -> list[float]:
    """`rate` with any weights. It reads no secret of `game` but the deciding side's own."""
    task = game.stack[-1]
    return RATERS[task.kind](assess(game, task.power, weights), options)
