"""Ratings for where to place recruits, which Force to activate, and how it regroups."""

from collections.abc import Sequence
from typing import Final

from .._model.actions import Action, Activate, Leave, Place, Play, Take
from .._model.pieces import ACTIVATIONS, COLUMNS, Unit
from .._model.state import Force
from .._rules.combat import tables_for
from .._rules.regrouping import companion
from .._rules.sieges import MAX_SIEGE_BONUS
from .assessment import Assessment
from .markers import rate_play
from .odds import siege_chance

FULL_STRENGTH: Final = COLUMNS + 2
"""How large a Force should grow: enough for the last column after losses or defence points."""
BEST_SIEGE: Final = 6 + MAX_SIEGE_BONUS
"""The highest total that a siege roll can reach without Treachery."""


class Opportunities:
    """A cheap estimate of what a Force could win within one move of each place."""

    def __init__(self, assessment: Assessment) -> None:
        self.assessment = assessment
        self._seas: dict[str, float] = {}
        self._values: dict[str, float] = {}

    def _target_value(self, area: str) -> float:
        if area not in self._values:
            self._values[area] = self._compute_target_value(area)
        return self._values[area]

    def _compute_target_value(self, area: str) -> float:
        """An area's prize, times a full army's chance at each city, plus any Force to destroy."""
        assessment = self.assessment
        value = assessment.prize(area)
        if value and assessment.control.get(area) not in assessment.friends:
            for city in assessment.map.cities_in[area]:
                if assessment.cities.get(city) != assessment.power:
                    value *= max(BEST_SIEGE + 1 - assessment.city_rating(city), 0.1) / 6
        return (
            value + assessment.hostile_strength(area) * assessment.unit_value / 2
            if area in assessment.foes
            else value
        )

    def _best_coast(self, sea: str) -> float:
        """The value of the best target on a sea's coasts."""
        if sea not in self._seas:
            self._seas[sea] = max(
                map(self._target_value, self.assessment.map.coasts[sea]), default=0.0
            )
        return self._seas[sea]

    def best_from(self, place: str) -> float:
        """The value of the best target in this place or one move away, reduced for distance."""
        known = self.assessment.best_targets
        if place not in known:
            known[place] = self._compute_best_from(place)
        return known[place]

    def _compute_best_from(self, place: str) -> float:
        assessment, map = self.assessment, self.assessment.map
        best = self._target_value(place)
        for way in map.exits[place]:
            if (value := self._target_value(way.to)) > best:
                best = max(best, value * 0.75 ** (way.cost + way.danube))
        for city in map.cities_in[place]:
            if assessment.cities.get(city) == assessment.power:
                for sea in map.cities[city].port:
                    best = max(best, assessment.weights.overseas * self._best_coast(sea))
        return best


def rate_places(assessment: Assessment, options: Sequence[Place], unit: Unit) -> list[float]:
    """Rate each place for a new unit, as a garrison or as part of a Force that can attack."""
    opportunities = Opportunities(assessment)
    armies = sum([len(each.units) > 1 for here in assessment.ours.values() for each in here])
    new_army = assessment.weights.new_army * (1 if armies < ACTIVATIONS else 0.5)
    homebound = unit == "militia" and assessment.game.rules.home_areas

    def rate(place: str) -> float:
        opportunity, here = opportunities.best_from(place), assessment.ours.get(place)
        if not here:
            garrison = assessment.garrison_value(place) * (1.5 if unit == "militia" else 1)
            return garrison + opportunity * new_army * (not homebound)
        strength = sum([len(each.units) for each in here])
        if homebound or strength >= FULL_STRENGTH:
            return 0.05 * opportunity
        force = here[0]
        grown = Force(force.id, force.power, place, (*force.units, unit))
        diluted = len(tables_for(grown)) < len(tables_for(force))
        return (
            opportunity
            * (0.22 + assessment.weights.concentration * strength)
            * (0.7 if diluted else 1)
        )

    return [rate(option.area) for option in options]


def rate_commands(assessment: Assessment, options: Sequence[Action]) -> list[float]:
    """Strong Forces near a prize go first. A garrison stays, unless it has better to do."""
    opportunities = Opportunities(assessment)

    def rate(force: Force) -> float:
        strength, area = len(force.units), force.area
        if strength > 1 or len(assessment.ours[area]) > 1:
            return (
                (opportunities.best_from(area) + 1)
                * min(strength + force.basileus, COLUMNS)
                / COLUMNS
            )
        return (_easy_prize(assessment, force) + 0.2 - assessment.garrison_value(area)) / 2

    return [
        rate(assessment.force(each.force))
        if isinstance(each, Activate)
        else (rate_play(assessment, each) if isinstance(each, Play) else 0.0)
        for each in options
    ]


def _easy_prize(assessment: Assessment, force: Force) -> float:
    """The best undefended area that a single unit might take."""
    best = 0.0
    for area in (force.area, *[way.to for way in assessment.map.exits[force.area]]):
        prize = assessment.prize(area)
        if (
            prize
            and area not in assessment.foes
            and (area == force.area or area not in assessment.ours)
        ):
            for city in assessment.map.cities_in[area]:
                if assessment.cities.get(city) != assessment.power:
                    prize *= siege_chance(force, assessment.city_rating(city))
            best = max(best, prize)
    return best


def rate_regrouping(assessment: Assessment, options: Sequence[Action]) -> list[float]:
    """March at full strength with the best units and the Basileus, and leave a garrison."""
    game = assessment.game
    force = game._force(game.active)
    other, area = companion(game, force), force.area
    strength, behind = len(force.units), len(other.units) if other else 0
    total, prices = strength + behind, game.edition.costs.recruit
    wanted = min(total, FULL_STRENGTH)
    if wanted == total > 2 and area not in assessment.foes and _needs_garrison(assessment, area):
        wanted -= 1
    homebound = game.rules.home_areas and not assessment.hostile_strength(area)

    def rate(action: Action) -> float:
        match action:
            case Take(piece):
                if piece == "basileus":
                    return 1.0 if strength >= behind else -1.0
                if strength >= wanted or (homebound and piece == "militia"):
                    return -1.0
                return 1.0 + prices[piece]
            case Leave(piece) if piece != "basileus":
                if homebound and piece == "militia" and set(force.units) != {"militia"}:
                    return 2.0
                return 1 / prices[piece] if strength > wanted else -1.0 - prices[piece]
            case Leave():
                return -9.0
        return 0.0

    return [rate(action) for action in options]


def _needs_garrison(assessment: Assessment, area: str) -> bool:
    if assessment.control.get(area) in assessment.friends:
        return assessment.garrison_value(area) > assessment.weights.worth_guarding
    return assessment.would_take(area) and assessment.prize(area) > 0  # One unit can take it.
