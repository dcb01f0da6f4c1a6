"""Truces and the auction."""

from collections.abc import Sequence
from typing import Final

from .._model.actions import Accept, Action, Bid, BidHundreds, Offer
from .._model.pieces import COLUMNS, Power
from .._rules.victory import can_win_by_capital
from .outlook import CAPITAL, Outlook, might

FORGONE: Final = 0.4
"""What a conquest forgone counts for against a loss avoided, since war costs both sides."""


def _pressure(outlook: Outlook, aggressor: Power, victim: Power) -> float:
    """The points that one player's armies stand to take from another this year."""
    game, map = outlook.game, outlook.map
    seats = {each.power: each.seat for each in game.powers}
    risks: dict[str, float] = {}
    for force in game.forces:
        if not force.rebel and seats[force.power] == aggressor:
            near = [force.area, *[way.to for way in map.exits[force.area]]]
            if targets := [area for area in near if game.control.get(area) == victim]:
                area = max(targets, key=map.values.__getitem__)
                risks[area] = min(risks.get(area, 0) + len(force.units) / COLUMNS, 1)
    points = [risk * (map.values[area] + len(map.cities_in[area])) for area, risk in risks.items()]
    return sum(points) * outlook.tenure / 2


def _truce(outlook: Outlook, other: Power) -> float:
    """What a truce is worth. The likeliest winner is not to be left in peace for nothing."""
    game, power = outlook.game, outlook.power
    if game.cities.get(game.edition.capital) == other and can_win_by_capital(game, other):
        return -CAPITAL
    forgone = _pressure(outlook, power, other) * (FORGONE + outlook.spite[other])
    return _pressure(outlook, other, power) - forgone - 0.1


def rate_offers(outlook: Outlook, options: Sequence[Action]) -> list[float]:
    """Offer the least tribute that should be accepted, if peace is worth that much."""
    game = outlook.game
    partners = dict.fromkeys([each.power for each in options if isinstance(each, Offer)])
    truces = {
        other: (_truce(outlook, other), _truce(Outlook(game, other, outlook.years), outlook.power))
        for other in partners
    }

    def rate(offer: Offer) -> float:
        ours, theirs = truces[offer.power]
        tribute = offer.tribute * outlook.coin
        return ours - tribute if theirs + tribute > 0 else -0.5 - tribute

    return [rate(each) if isinstance(each, Offer) else 0.0 for each in options]


def rate_answer(outlook: Outlook, action: Accept) -> float:
    task = outlook.game.stack[-1]
    assert task.other
    return _truce(outlook, task.other) + task.number * outlook.coin


def rate_bids(outlook: Outlook, options: Sequence[Bid | BidHundreds]) -> list[float]:
    """Bid by how much stronger one ally is than the other, and keep enough for the first year."""
    game = outlook.game
    allies = [might(game, power) for power in outlook.neutrals]
    limit = min(max(allies) - min(allies), game._power(outlook.power).treasury / 2)
    rest = limit - game.bids.get(outlook.power, 0)
    return [
        -abs(each.amount - rest if isinstance(each, Bid) else each.hundreds - limit // 100)
        for each in options
    ]
