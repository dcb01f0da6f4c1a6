"""Ratings for the recruitment phase: first the units that income can keep, then the rest."""

from collections.abc import Sequence
from typing import Final

from .._model.actions import Action, Buy, Colony, Play, Recruit
from .._model.pieces import Unit
from .._rules.control import areas_of, colonies_of
from .._rules.economy import income
from .._rules.markers.cup import marker_mix, markers_in_sight
from .assessment import Assessment
from .markers import rate_play

UNIT_RATINGS: Final[dict[Unit, float]] = {
    "field_army": 4.0,
    "warrior": 3.5,
    "nomad_horde": 3.2,
    "militia": 3.0,
}
"""Each unit is one strength point, but the better ones qualify a Force for more combat tables."""


def rate_spending(assessment: Assessment, options: Sequence[Action]) -> list[float]:
    """Rate each purchase and marker. Ending the phase rates 0."""
    game, power, weights = assessment.game, assessment.power, assessment.weights
    costs, treasury = game.edition.costs, game._power(power).treasury
    army = [unit for here in assessment.ours.values() for force in here for unit in force.units]
    colonies = len(colonies_of(game, power))
    upkeep = sum([costs.upkeep[unit] for unit in army]) + costs.colony_upkeep * colonies
    revenue = income(game, power)
    hostile = sum([len(force.units) for force in assessment.invaders.values()])
    survivors = 1 - weights.casualties * min(hostile / max(len(army), 1), 1)
    surplus = revenue - upkeep * survivors
    usual_price = sum(costs.recruit.values()) / len(costs.recruit)
    is_rich = treasury >= usual_price * surplus
    price_weight = (weights.price_when_rich if is_rich else weights.price_when_poor) / usual_price
    saving = (
        game.rules.colonies and assessment.years > 2 and colonies < len(areas_of(game, power)) / 2
    )

    def affordable(price: int, keep: int) -> bool:
        """Whether income and savings would cover upkeep, after paying `price` and adding `keep`."""
        savings = (treasury - price) / min(assessment.years or 1, 2)
        return not assessment.years or surplus - keep + savings >= 0

    def recruit(unit: Unit) -> float:
        if not affordable(costs.recruit[unit], costs.upkeep[unit]):
            return -1.0
        worth = UNIT_RATINGS[unit] - price_weight * costs.recruit[unit]
        if unit == "militia" and army.count(unit) > len(army) / (6 if game.rules.home_areas else 3):
            worth -= 1
        elif unit == "nomad_horde" and army.count(unit) > army.count("warrior"):
            worth += 0.4  # Hordes and Warriors each need a majority for their table.
        return max(worth, 0.6)

    def colony(area: str) -> float:
        if not affordable(costs.colony, costs.colony_upkeep - costs.colony_income):
            return -1.0
        years_kept = (
            (assessment.years + 1)
            * (1 - assessment.threat(area)) ** 3
            * (area not in assessment.foes)
        )
        worth = (
            years_kept
            * (assessment.point_value(None) / assessment.years_held + assessment.treasury_value)
            / costs.colony
        )
        return weights.colony * worth * (2.5 if upkeep > 0.6 * revenue else 1)

    def rate(action: Action) -> float:
        match action:
            case Recruit(unit):
                return recruit(unit)
            case Colony(area):
                return colony(area)
            case Buy():
                short = saving and treasury - costs.marker < costs.colony
                spare = affordable(costs.marker, 0) and not short
                return (0.5 if spare else -0.5) + _hope_of_ally(assessment)
            case Play():
                return rate_play(assessment, action)
        return 0.0

    return [rate(action) for action in options]


def _hope_of_ally(assessment: Assessment) -> float:
    """What the chance of drawing an Alliance adds to the rating of buying a marker."""
    game = assessment.game
    if not assessment.neutrals:
        return 0.0
    unseen = marker_mix(game.edition, game.rules)
    unseen -= markers_in_sight(game.used, game.leadership, game.vacillating)
    for friend in assessment.friends:
        unseen.subtract(game._power(friend).markers)
    chance = unseen["alliance"] / unseen.total()
    return assessment.weights.alliance * chance * min(assessment.years, 6)
