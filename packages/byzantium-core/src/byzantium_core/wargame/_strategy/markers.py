"""Ratings for playing markers and for the decisions within a combat. Passing rates 0."""

from typing import Final

from .._model.actions import Attack, Choose, Crown, Intercept, Place, Play, Target
from .._model.pieces import HAND, Power
from .._model.state import Force
from .._rules.combat import current_combat
from .._rules.forces import loyal
from .._rules.sieges import TREACHERY_BONUS
from .assessment import Assessment, military_strength
from .odds import Odds, odds_on, siege_chance

PLAY_FIRST: Final = 1e6
"""The rating of a marker that is best played before anything else is done."""


def rate_play(assessment: Assessment, action: Play) -> float:
    """What a marker gains now, less the worth of keeping it."""
    game = assessment.game
    crowded = len(game._power(assessment.power).markers) >= HAND - 1
    keep = assessment.marker_value * (0.1 if crowded else 0.6)
    match action.marker:
        case "tactics":
            return _tactics(assessment) - keep
        case "ambush":
            _, attacker, defender = current_combat(game)
            reply, _ = assessment.best_attack(defender, attacker, 0)
            return assessment.expected_loss(attacker, defender) + reply - keep
        case "treachery":
            return _treachery(assessment) - keep
        case "leadership":
            armies = [each for each in loyal(game, assessment.power) if not each.basileus]
            return max([len(each.units) for each in armies]) - 2.5
        case "treasury_graft":
            gain = max([_graft(assessment, victim) for victim in assessment.enemies])
            return PLAY_FIRST if gain > keep else -1.0
    return PLAY_FIRST


def _stake(assessment: Assessment, foe: Force) -> float:
    """The part of an area's prize that is credited to destroying one foe in it."""
    return assessment.prize(foe.area) / 3


def _gain(assessment: Assessment, foe: Force, chances: Odds) -> float:
    """The expected gain from an attack, with its share of the area's prize."""
    return assessment.attack_value(foe, chances) + _stake(assessment, foe) * chances.elimination


def _tactics(assessment: Assessment) -> float:
    """What playing Tactics would add to the attack in progress."""
    combat, attacker, defender = current_combat(assessment.game)
    assert combat.table
    plain = odds_on(assessment.game, attacker, defender, combat.table)
    raised = odds_on(assessment.game, attacker, defender, combat.table, tactics=True)
    return _gain(assessment, defender, raised) - _gain(assessment, defender, plain)


def _treachery(assessment: Assessment) -> float:
    """What playing Treachery would add to this siege, less its use against Constantinople."""
    game, city = assessment.game, assessment.game.stack[-1].city
    assert city
    force, rating = game._force(game.active), assessment.map.cities[city].rating
    gain = siege_chance(force, rating, TREACHERY_BONUS) - siege_chance(force, rating)
    gain *= (assessment.city_value(city) + assessment.land_value(force.area)) / 2
    capital = game.edition.capital
    if city != capital and assessment.years and assessment.cities.get(capital) != assessment.power:
        return gain - assessment.weights.treachery
    return gain


def rate_table(assessment: Assessment, action: Attack) -> float:
    combat, attacker, defender = current_combat(assessment.game)
    chances = odds_on(assessment.game, attacker, defender, action.table)
    if combat.kind == "counterattack":  # It cannot be answered.
        chances = chances._replace(attacker_losses=0.0)
    return _gain(assessment, defender, chances)


def rate_interception(assessment: Assessment, action: Intercept) -> float:
    game = assessment.game
    mover = game._force(game.active)
    stake = _stake(assessment, mover)
    gain, chances = assessment.best_attack(game._force(action.force), mover, stake)
    return gain + stake * (chances.elimination - chances.attacker_losses)


def rate_revolt(assessment: Assessment, action: Place) -> float:
    """A Revolt halves an area's income, unless something else does already."""
    area = action.area
    troubled = area in assessment.ours or any(foe.rebel for foe in assessment.foes.get(area, ()))
    loss = (assessment.map.values[area] + 1) // 2 * (0.1 if troubled else 1)
    guarded = assessment.hostile_strength(area) > 1
    return loss * (0.2 + assessment.rivalry[assessment.control[area]]) * (0.5 if guarded else 1)


def _graft(assessment: Assessment, victim: Power) -> float:
    """The gain from playing Treasury Graft on `victim`, who loses 3.5 on average."""
    loss = min(assessment.game._power(victim).treasury, 3.5)
    return (
        loss
        * assessment.treasury_value
        * (0.3 + assessment.rivalry[victim])
        * (victim in assessment.hostiles)
    )


def rate_graft(assessment: Assessment, action: Choose) -> float:
    return _graft(assessment, action.power)


def rate_ally(assessment: Assessment, action: Choose) -> float:
    return military_strength(assessment.game, action.power)


def _threat_from(assessment: Assessment, force: Force) -> float:
    """A Force's strength, weighted up if it is in or beside our areas, or its power leads."""
    near = [force.area, *[way.to for way in assessment.map.exits[force.area]]]
    is_adjacent = any(assessment.control.get(area) in assessment.friends for area in near)
    return len(force.units) * (is_adjacent + assessment.rivalry[force.power])


def rate_vacillation(assessment: Assessment, action: Choose | Target) -> float:
    """Rate the targets of Vacillating Force by how much they threaten this power."""
    if isinstance(action, Target):
        return _threat_from(assessment, assessment.force(action.force))
    forces = loyal(assessment.game, action.power)
    return max([_threat_from(assessment, each) for each in forces if not each.basileus])


def rate_leader(assessment: Assessment, action: Target | Crown) -> float:
    """A Basileus or a lieutenant does most with the largest army."""
    force = assessment.force(action.force)
    return len(force.units) + assessment.threat(force.area)
