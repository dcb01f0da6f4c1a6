"""Marshalling: where troops are wanted, which Force to activate, and how it regroups."""

from collections.abc import Sequence
from typing import Final

from .._model.actions import Action, Activate, Leave, Place, Play, Take
from .._model.pieces import ACTIVATIONS, COLUMNS, Unit
from .._model.state import Force
from .._rules.combat import tables_for
from .._rules.regrouping import companion
from .._rules.sieges import MAX_SIEGE_BONUS
from .intrigue import rate_play
from .odds import siege_chance
from .outlook import Outlook

ARMY: Final = 6
"""The strength beyond which a Force is too much to risk on one roll, unless walls demand it."""
WORTH_GUARDING: Final = 1.0
BEST_SIEGE: Final = 6 + MAX_SIEGE_BONUS


class Fronts:
    """A quick look at what lies within a step of each place."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._seas: dict[str, float] = {}
        self._lures: dict[str, float] = {}

    def _lure(self, area: str) -> float:
        if area not in self._lures:
            self._lures[area] = self._work_out(area)
        return self._lures[area]

    def _work_out(self, area: str) -> float:
        """An area's prize, less for each obstacle before it."""
        outlook = self.outlook
        lure = outlook.prize(area)
        if lure and outlook.control.get(area) not in outlook.friends:
            for city in outlook.map.cities_in[area]:
                if outlook.cities.get(city) != outlook.power:
                    lure *= max(BEST_SIEGE + 1 - outlook.walls(city), 0.1) / 9
            if area in outlook.foes:
                lure *= 0.7
        return lure + outlook.invasion(area) * outlook.unit / 2 if area in outlook.foes else lure

    def _overseas(self, sea: str) -> float:
        if sea not in self._seas:
            self._seas[sea] = max(map(self._lure, self.outlook.map.coasts[sea]), default=0.0)
        return self._seas[sea]

    def opening(self, place: str) -> float:
        """The best that an army could do from this place."""
        outlook, map = self.outlook, self.outlook.map
        best = self._lure(place)
        for way in map.exits[place]:
            if (lure := self._lure(way.to)) > best:
                best = max(best, lure * 0.75 ** (way.cost + way.danube))
        for city in map.cities_in[place]:
            if outlook.cities.get(city) == outlook.power:
                for sea in map.cities[city].port:
                    best = max(best, 0.3 * self._overseas(sea))
        return best


def full_strength(outlook: Outlook, place: str) -> int:
    """How large a Force should grow here: larger within reach of Constantinople."""
    capital = outlook.game.edition.capital
    if outlook.cities.get(capital) in outlook.hostiles and outlook.walls(capital) <= BEST_SIEGE:
        site = outlook.map.cities[capital].area
        if place == site or any(way.to == site for way in outlook.map.exits[place]):
            return COLUMNS
    return ARMY + outlook.game.rules.defense_points


def rate_places(outlook: Outlook, options: Sequence[Place], unit: Unit) -> list[float]:
    fronts = Fronts(outlook)
    armies = sum([len(each.units) > 1 for here in outlook.ours.values() for each in here])
    homebound = unit == "militia" and outlook.game.rules.home_areas

    def rate(place: str) -> float:
        opening, here = fronts.opening(place), outlook.ours.get(place)
        if not here:
            garrison = outlook.guard(place) * (1.5 if unit == "militia" else 1)
            return garrison + opening * (0.2 if armies < ACTIVATIONS else 0.1) * (not homebound)
        strength = sum([len(each.units) for each in here])
        if homebound or strength >= full_strength(outlook, place):
            return 0.05 * opening
        force = here[0]
        grown = Force(force.id, force.power, place, (*force.units, unit))
        diluted = len(tables_for(grown)) < len(tables_for(force))
        return opening * (0.22 + 0.02 * strength) * (0.7 if diluted else 1)

    return [rate(option.area) for option in options]


def rate_commands(outlook: Outlook, options: Sequence[Action]) -> list[float]:
    """Strong Forces near a prize go first. A garrison stays, unless it has better to do."""
    fronts, game = Fronts(outlook), outlook.game

    def rate(force: Force) -> float:
        strength, area = len(force.units), force.area
        other = companion(game, force)
        if strength > 1 or other:
            return (fronts.opening(area) + 1) * min(strength + force.basileus, COLUMNS) / COLUMNS
        return (_easy_prize(outlook, force) + 0.2 - outlook.guard(area)) / 2

    return [
        rate(game._force(each.force))
        if isinstance(each, Activate)
        else (rate_play(outlook, each) if isinstance(each, Play) else 0.0)
        for each in options
    ]


def _easy_prize(outlook: Outlook, force: Force) -> float:
    """The best undefended area that a single unit might take."""
    best = 0.0
    for area in (force.area, *[way.to for way in outlook.map.exits[force.area]]):
        prize = outlook.prize(area)
        if prize and area not in outlook.foes and (area == force.area or area not in outlook.ours):
            for city in outlook.map.cities_in[area]:
                if outlook.cities.get(city) != outlook.power:
                    prize *= siege_chance(force, outlook.walls(city))
            best = max(best, prize)
    return best


def rate_regrouping(outlook: Outlook, options: Sequence[Action]) -> list[float]:
    """March at full strength with the best units and the Basileus, and leave a garrison."""
    game = outlook.game
    force = game._force(game.active)
    other, area = companion(game, force), force.area
    strength, behind = len(force.units), len(other.units) if other else 0
    total, prices = strength + behind, game.edition.costs.recruit
    wanted = min(total, full_strength(outlook, area))
    if total - wanted == 1 and total <= COLUMNS and not behind:
        wanted = total
    if wanted == total > 2 and area not in outlook.foes and _needs_garrison(outlook, area):
        wanted -= 1
    homebound = game.rules.home_areas and not outlook.invasion(area)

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


def _needs_garrison(outlook: Outlook, area: str) -> bool:
    if outlook.control.get(area) in outlook.friends:
        return outlook.guard(area) > WORTH_GUARDING
    return outlook.would_take(area) and outlook.prize(area) > 0  # One unit is enough for that.
