"""Stratagem markers and the decisions within a fight. Passing is always worth 0."""

from typing import Final

from .._model.actions import Attack, Choose, Crown, Intercept, Place, Play, Target
from .._model.pieces import HAND, Power
from .._model.state import Force
from .._rules.combat import fighting
from .._rules.forces import loyal
from .._rules.sieges import TREACHERY_BONUS
from .odds import Odds, odds_on, siege_chance
from .outlook import Outlook, might

AT_ONCE: Final = 1e6
"""The rating of a marker that is best played before anything else is done."""


def rate_play(outlook: Outlook, action: Play) -> float:
    """What a marker gains now, less the worth of keeping it."""
    game = outlook.game
    crowded = len(game._power(outlook.power).markers) >= HAND - 1
    keep = outlook.marker * (0.1 if crowded else 0.6)
    match action.marker:
        case "tactics":
            return _tactics(outlook) - keep
        case "ambush":
            _, attacker, defender = fighting(game)
            reply, _ = outlook.best_attack(defender, attacker, 0)
            return outlook.harm(attacker, defender) + reply - keep
        case "treachery":
            return _treachery(outlook) - keep
        case "leadership":
            armies = [each for each in loyal(game, outlook.power) if not each.basileus]
            return max([len(each.units) for each in armies]) - 2.5
        case "treasury_graft":
            gain = max([_graft(outlook, victim) for victim in outlook.enemies])
            return AT_ONCE if gain > keep else -1.0
    return AT_ONCE


def _stake(outlook: Outlook, foe: Force) -> float:
    """The part of an area's prize that hangs on destroying one foe in it."""
    return outlook.prize(foe.area) / 3


def _gain(outlook: Outlook, foe: Force, chances: Odds) -> float:
    return outlook.spoils(foe, chances) + _stake(outlook, foe) * chances.rout


def _tactics(outlook: Outlook) -> float:
    combat, attacker, defender = fighting(outlook.game)
    assert combat.table
    plain = odds_on(outlook.game, attacker, defender, combat.table)
    raised = odds_on(outlook.game, attacker, defender, combat.table, tactics=True)
    return _gain(outlook, defender, raised) - _gain(outlook, defender, plain)


def _treachery(outlook: Outlook) -> float:
    game, city = outlook.game, outlook.game.stack[-1].city
    assert city
    force, rating = game._force(game.active), outlook.map.cities[city].rating
    gain = siege_chance(force, rating, TREACHERY_BONUS) - siege_chance(force, rating)
    return gain * (outlook.city(city) + outlook.land(force.area)) / 2


def rate_table(outlook: Outlook, action: Attack) -> float:
    combat, attacker, defender = fighting(outlook.game)
    chances = odds_on(outlook.game, attacker, defender, action.table)
    if combat.kind == "counterattack":  # It cannot be answered.
        chances = chances._replace(lost=0.0)
    return _gain(outlook, defender, chances)


def rate_interception(outlook: Outlook, action: Intercept) -> float:
    game = outlook.game
    mover = game._force(game.active)
    stake = _stake(outlook, mover)
    spoils, chances = outlook.best_attack(game._force(action.force), mover, stake)
    return spoils + stake * (chances.rout - chances.lost)


def rate_revolt(outlook: Outlook, action: Place) -> float:
    """A Revolt halves an area's income, unless something else does already."""
    area = action.area
    troubled = area in outlook.ours or any(foe.rebel for foe in outlook.foes.get(area, ()))
    loss = (outlook.map.values[area] + 1) // 2 * (0.1 if troubled else 1)
    guarded = outlook.invasion(area) > 1
    return loss * (0.2 + outlook.spite[outlook.control[area]]) * (0.5 if guarded else 1)


def _graft(outlook: Outlook, victim: Power) -> float:
    loss = min(outlook.game._power(victim).treasury, 3.5)
    return loss * outlook.coin * (0.3 + outlook.spite[victim]) * (victim in outlook.hostiles)


def rate_graft(outlook: Outlook, action: Choose) -> float:
    return _graft(outlook, action.power)


def rate_ally(outlook: Outlook, action: Choose) -> float:
    return might(outlook.game, action.power)


def _menace(outlook: Outlook, force: Force) -> float:
    near = [force.area, *[way.to for way in outlook.map.exits[force.area]]]
    at_the_gates = any(outlook.control.get(area) in outlook.friends for area in near)
    return len(force.units) * (at_the_gates + outlook.spite[force.power])


def rate_waverer(outlook: Outlook, action: Choose | Target) -> float:
    """Vacillating Force is for the army that threatens most."""
    if isinstance(action, Target):
        return _menace(outlook, outlook.game._force(action.force))
    forces = loyal(outlook.game, action.power)
    return max([_menace(outlook, each) for each in forces if not each.basileus])


def rate_leader(outlook: Outlook, action: Target | Crown) -> float:
    """A Basileus or a lieutenant does most with the largest army."""
    force = outlook.game._force(action.force)
    return len(force.units) + outlook.threat(force.area)
