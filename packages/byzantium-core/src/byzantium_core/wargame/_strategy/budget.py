"""Spending: the army that income can keep, then colonies and markers."""

from collections.abc import Sequence
from typing import Final

from .._model.actions import Action, Buy, Colony, Play, Recruit
from .._model.pieces import Unit
from .._rules.control import areas_of, colonies_of
from .._rules.economy import income
from .intrigue import rate_play
from .outlook import Outlook

QUALITY: Final[dict[Unit, float]] = {
    "field_army": 4.0,
    "warrior": 3.5,
    "nomad_horde": 3.2,
    "militia": 3.0,
}
"""All are one strength point, but the better ones open more tables."""
PRUDENCE: Final = 0.85
"""The part of today's income that is counted on for next year's upkeep."""


def rate_spending(outlook: Outlook, options: Sequence[Action]) -> list[float]:
    game, power = outlook.game, outlook.power
    costs, treasury = game.edition.costs, game._power(power).treasury
    army = [unit for here in outlook.ours.values() for force in here for unit in force.units]
    colonies = len(colonies_of(game, power))
    upkeep = sum([costs.upkeep[unit] for unit in army]) + costs.colony_upkeep * colonies
    revenue = PRUDENCE * income(game, power)
    room = revenue - upkeep
    usual_price = sum(costs.recruit.values()) / len(costs.recruit)
    # With gold to spare, price hardly matters. Without, numbers come first.
    thrift = (0.4 if treasury >= usual_price * room else 1.4) / usual_price
    saving = game.rules.colonies and outlook.years > 2 and colonies < len(areas_of(game, power)) / 2

    def affordable(price: int, keep: int) -> bool:
        savings = (treasury - price) / min(outlook.years or 1, 2)
        return not outlook.years or room - keep + savings >= 0

    def recruit(unit: Unit) -> float:
        if not affordable(costs.recruit[unit], costs.upkeep[unit]):
            return -1.0
        worth = QUALITY[unit] - thrift * costs.recruit[unit]
        if unit == "militia" and army.count(unit) > len(army) / (6 if game.rules.home_areas else 3):
            worth -= 1
        elif unit == "nomad_horde" and army.count(unit) > army.count("warrior"):
            worth += 0.4  # Hordes and Warriors each need a majority for their table.
        return max(worth, 0.6)

    def colony(area: str) -> float:
        if not affordable(costs.colony, costs.colony_upkeep - costs.colony_income):
            return -1.0
        life = (outlook.years + 1) * (1 - outlook.threat(area)) ** 3 * (area not in outlook.foes)
        worth = life * (outlook.point(None) / outlook.tenure + outlook.coin) / costs.colony
        return worth * (2.5 if upkeep > 0.6 * revenue else 1)

    def rate(action: Action) -> float:
        match action:
            case Recruit(unit):
                return recruit(unit)
            case Colony(area):
                return colony(area)
            case Buy() if _seeks_ally(outlook):
                return max(QUALITY.values()) + 1
            case Buy():
                short = saving and treasury - costs.marker < costs.colony
                return 0.5 if affordable(costs.marker, 0) and not short else -0.5
            case Play():
                return rate_play(outlook, action)
        return 0.0

    return [rate(action) for action in options]


def _seeks_ally(outlook: Outlook) -> bool:
    """A whole second army is worth so much that the chance of an Alliance comes before troops."""
    game = outlook.game
    in_cup = game.edition.markers.get("alliance", 0) > game.used.get("alliance", 0)
    return in_cup and bool(outlook.neutrals) and outlook.years > 2
