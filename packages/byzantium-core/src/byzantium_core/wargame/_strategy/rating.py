"""Which part of the heuristic rates each kind of decision."""

from collections.abc import Callable, Sequence
from typing import Any, Final, TypeAlias

from ..._base.frozen_map import FrozenMap
from .._model.actions import Action, Decline, Pass, Place
from .._model.state import PowerState
from .._model.tasks import TaskKind
from .._model.view import View
from .._views.sampling import position
from . import bargains, budget, campaign, command, intrigue
from .outlook import Outlook

Rater: TypeAlias = Callable[[Outlook, Sequence[Any]], list[float]]


def _each(rate_one: Callable[[Outlook, Any], float]) -> Rater:
    def rate_all(outlook: Outlook, options: Sequence[Action]) -> list[float]:
        return [
            0.0 if isinstance(action, Pass | Decline) else rate_one(outlook, action)
            for action in options
        ]

    return rate_all


def _rate_places(outlook: Outlook, options: Sequence[Place]) -> list[float]:
    return command.rate_places(outlook, options, outlook.game.stack[-1].unit or "nomad_horde")


RATERS: Final[dict[TaskKind, Rater]] = {
    "bid_hundreds": bargains.rate_bids,
    "bid": bargains.rate_bids,
    "pick_ally": _each(intrigue.rate_ally),
    "offer": bargains.rate_offers,
    "answer": _each(bargains.rate_answer),
    "turn_start": _each(intrigue.rate_play),
    "spend": budget.rate_spending,
    "place_recruit": _rate_places,
    "successor": _each(intrigue.rate_leader),
    "command": command.rate_commands,
    "regroup": command.rate_regrouping,
    "operate": campaign.rate_operations,
    "intercept": _each(intrigue.rate_interception),
    "table": _each(intrigue.rate_table),
    "ambush": _each(intrigue.rate_play),
    "tactics": _each(intrigue.rate_play),
    "treachery": _each(intrigue.rate_play),
    "alliance": _each(intrigue.rate_ally),
    "revolt": _each(intrigue.rate_revolt),
    "conversion": _each(campaign.rate_conversion),
    "leadership": _each(intrigue.rate_leader),
    "treasury_graft": _each(intrigue.rate_graft),
    "tribes_unite": _rate_places,
    "vacillating_power": _each(intrigue.rate_waverer),
    "vacillating_force": _each(intrigue.rate_waverer),
}


def rate(view: View, options: Sequence[Action]) -> list[float]:
    """How good each legal action looks. Hidden hands and the cup play no part."""
    if view.decision not in RATERS:  # Chance decides.
        return [0.0] * len(options)
    powers = [
        PowerState(
            each.power, each.seat, each.limited, each.treasury, each.score, each.markers or ()
        )
        for each in view.powers
    ]
    game = position(view, tuple(powers), FrozenMap())
    return RATERS[view.decision](
        Outlook(game, view.stack[-1].power, view.last_year - view.year), options
    )
