"""Ratings for offering and accepting truces, and for bids at the auction."""

from collections.abc import Sequence
from math import fsum

from .._model.actions import Accept, Action, Bid, BidHundreds, Offer
from .._model.pieces import COLUMNS, Power
from .._rules.victory import can_win_by_capital
from .assessment import CAPITAL_VALUE, Assessment, military_strength


def _points_at_risk(assessment: Assessment, aggressor: Power, victim: Power) -> float:
    """The points that one player's armies stand to take from another this year."""
    game, map = assessment.game, assessment.map
    seats = {each.power: each.seat for each in game.powers}
    risks: dict[str, float] = {}
    for force in game.forces:
        if not force.rebel and seats[force.power] == aggressor:
            near = [force.area, *[way.to for way in map.exits[force.area]]]
            if targets := [area for area in near if game.control.get(area) == victim]:
                area = max(targets, key=map.values.__getitem__)
                risks[area] = min(risks.get(area, 0) + len(force.units) / COLUMNS, 1)
    points = [risk * assessment.area_points(area) for area, risk in risks.items()]
    return fsum(points) * assessment.years_held / 2


def _truce_value(assessment: Assessment, other: Power) -> float:
    """The value of a truce with `other`. It is very low if `other` is about to win."""
    game, power = assessment.game, assessment.power
    if game.cities.get(game.edition.capital) == other and can_win_by_capital(game, other):
        return -CAPITAL_VALUE
    forgone = _points_at_risk(assessment, power, other) * (
        assessment.weights.forgone_conquest + assessment.rivalry[other]
    )
    return _points_at_risk(assessment, other, power) - forgone - 0.1


def rate_offers(assessment: Assessment, options: Sequence[Action]) -> list[float]:
    """Offer the least tribute that should be accepted, if peace is worth that much."""
    game = assessment.game
    partners = dict.fromkeys([each.power for each in options if isinstance(each, Offer)])
    truces = {
        other: (
            _truce_value(assessment, other),
            _truce_value(
                Assessment(game, other, assessment.years, assessment.weights), assessment.power
            ),
        )
        for other in partners
    }

    def rate(offer: Offer) -> float:
        ours, theirs = truces[offer.power]
        tribute = offer.tribute * assessment.treasury_value
        return ours - tribute if theirs + tribute > 0 else -0.5 - tribute

    return [rate(each) if isinstance(each, Offer) else 0.0 for each in options]


def rate_answer(assessment: Assessment, action: Accept) -> float:
    """The value of accepting the truce on offer, with its tribute. Declining rates 0."""
    task = assessment.game.stack[-1]
    assert task.other
    return _truce_value(assessment, task.other) + task.number * assessment.treasury_value


def rate_bids(assessment: Assessment, options: Sequence[Bid | BidHundreds]) -> list[float]:
    """Bid by how much stronger one ally is than the other, and keep enough for the first year."""
    game = assessment.game
    allies = [military_strength(game, power) for power in assessment.neutrals]
    limit = min(max(allies) - min(allies), game._power(assessment.power).treasury / 2)
    rest = limit - game.bids.get(assessment.power, 0)
    return [
        -abs(each.amount - rest if isinstance(each, Bid) else each.hundreds - limit // 100)
        for each in options
    ]
