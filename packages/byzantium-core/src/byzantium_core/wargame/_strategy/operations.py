"""What the active Force should do with its OP: where to go, whom to fight, what to besiege."""

from collections.abc import Sequence
from typing import Final

from .._model.actions import Action, Attack, Besiege, Halt, Move, Play, Sail, Target
from .._model.state import Force
from .._rules.markers.base_stratagems import FORCED_MARCH, convertible, converts
from .assessment import Assessment
from .odds import Step, completion_chance, odds_on, siege_chance
from .routes import FirstMove, routes

MAX_OP: Final = 12
"""More OP than this make no difference to a plan."""
OP_PRICE: Final = 0.02
"""The points charged for each OP of movement, so that a Force moves only when it gains by it."""


class Planner:
    """Works out the value of each thing that one Force could do."""

    def __init__(self, assessment: Assessment, force: Force) -> None:
        self.assessment, self.force = assessment, force
        self.turns = min(assessment.years, 3)
        self._costs = assessment.game.edition.costs

    def stay_value(self, area: str) -> float:
        """The value of ending the turn in an area without a fight."""
        assessment = self.assessment
        here = assessment.ours.get(area)
        if here and any(each.id != self.force.id for each in here):
            # Two small Forces that meet can march as one.
            return 0.3 * (len(self.force.units) < 4 and assessment.threat(area) > 0)
        holder = assessment.control.get(area)
        if holder in assessment.friends:
            return assessment.garrison_value(area)
        if assessment.would_take(area):
            return assessment.land_value(area) - assessment.provocation_cost(holder)
        if area in assessment.blocked:
            return -1.0
        # A foreign Force halves the holder's income.
        income = assessment.map.values[area] * assessment.treasury_value
        return income / 4 * (holder in assessment.hostiles)

    def conquest_value(self, area: str, op: int, first: Force | None = None) -> float:
        """The expected gain from attacking an area's Forces and then besieging its cities.

        `op` is what the Force has on arrival. `first` is a foe to count as already destroyed.
        """
        assessment, force, costs = self.assessment, self.force, self._costs
        holder, prize = assessment.control.get(area), assessment.prize(area)
        foes = assessment.foes.get(area, [])
        if first:
            foes = [foe for foe in foes if foe.id != first.id]
        if foes and holder not in assessment.friends:
            foes = [foe for foe in foes if not foe.rebel]
        steps: tuple[Step, ...] = ()
        total = best = 0.0
        chance = 1.0 if first and op >= 0 else 0.0
        for foe in foes:
            gain, chances = assessment.best_attack(force, foe, prize / 2)
            elimination = chances.elimination or chances.victory / 2
            if not elimination:
                return best
            steps += ((costs.attack, elimination),)
            chance = completion_chance(steps, op, self.turns)
            total += chance * (gain / elimination - self._provocation_cost(foe))
            best = max(best, total)
        if not prize:
            return best
        if holder in assessment.friends:
            return max(best, total + chance * prize)
        for city in assessment.map.cities_in[area]:
            city_holder = assessment.cities.get(city)
            if city_holder == assessment.power:
                continue
            if city_holder and city_holder not in assessment.enemies:
                return best
            steps += ((costs.siege, siege_chance(force, assessment.city_rating(city))),)
            chance = completion_chance(steps, op, self.turns)
            total += chance * assessment.city_value(city)
        share = 0.5 if area in assessment.blocked else 1.0
        land = assessment.land_value(area) - assessment.provocation_cost(holder)
        return max(best, total + chance * share * land)

    def _provocation_cost(self, foe: Force) -> float:
        """The cost of attacking this Force, if that provokes a neutral."""
        return 0.0 if foe.rebel else self.assessment.provocation_cost(foe.power)

    def move_values(self, op: int) -> dict[FirstMove, float]:
        """The worth of the best plan that begins with each step, by land or by sea."""
        assessment, plans = self.assessment, dict[FirstMove, float]()
        army = len(self.force.units) * assessment.unit_value
        for area, distance, risk, first in routes(assessment, self.force, op):
            left = op - distance
            arrival = 1.0 if left >= 0 else completion_chance((), left, self.turns)
            if assessment.prize(area) or area in assessment.foes:
                worth = arrival * self.stay_value(area) + self.conquest_value(area, left)
            elif left >= 0:
                worth = self.stay_value(area)
            else:
                continue
            worth -= risk * (worth + arrival * army) + OP_PRICE * distance
            if first not in plans or worth > plans[first]:
                plans[first] = worth
        return plans

    def attack_value(self, choice: Attack, op: int) -> float:
        """The expected gain from one attack, and from the best that can be done after it."""
        assessment, area = self.assessment, self.force.area
        foe = assessment.game._force(choice.force)
        chances = odds_on(assessment.game, self.force, foe, choice.table)
        left = op - self._costs.attack
        failed = self.conquest_value(area, left)
        won = failed
        if not foe.rebel or assessment.control.get(area) in assessment.friends:
            won = self.conquest_value(area, left, foe)
        survival = 1 - chances.attacker_losses / len(self.force.units)
        ground = chances.elimination * won + (survival - chances.elimination) * failed
        return assessment.attack_value(foe, chances) + ground - self._provocation_cost(foe)

    def conversion_value(self, target: Force) -> float:
        """The gain from a successful Conversion of `target`."""
        assessment = self.assessment
        won = len(converts(assessment.game, self.force, target))
        cleared = assessment.prize(target.area) / 4 * (won == len(target.units))
        return won * assessment.unit_value * (0.6 if target.rebel else 1) + cleared


def rate_operations(assessment: Assessment, options: Sequence[Action]) -> list[float]:
    """Rate each action of the active Force by the best plan that begins with it."""
    game = assessment.game
    force, op = game._force(game.active), min(game.op, MAX_OP)
    planner = Planner(assessment, force)
    can_move = any(isinstance(action, (Move, Sail)) for action in options)
    stay, move_values = planner.stay_value(force.area), planner.move_values(op) if can_move else {}

    def rate(action: Action) -> float:
        match action:
            case Move(area) | Sail(area):
                return move_values.get((area, isinstance(action, Sail)), -1.0)
            case Attack():
                return stay + planner.attack_value(action, op)
            case Besiege(city):
                if not siege_chance(force, assessment.city_rating(city)):
                    return stay - 1
                cost = assessment.provocation_cost(assessment.cities.get(city))
                alone = assessment.city_value(city) / 6 - cost
                return stay + (planner.conquest_value(force.area, op) or alone)
            case Halt():
                return stay + planner.conquest_value(force.area, 0)
        return -1.0

    ratings = [rate(action) for action in options]
    best = max(ratings)
    for place, action in enumerate(options):
        if not isinstance(action, Play):
            continue
        if action.marker == "conversion":
            gain = max([planner.conversion_value(target) for target in convertible(game)])
            ratings[place] = best + gain - assessment.marker_value
        elif action.marker == "forced_march":
            more = op + FORCED_MARCH
            here = stay + planner.conquest_value(force.area, more)
            best_with_more = max([here, *planner.move_values(more).values()])
            ratings[place] = best_with_more - 2 * assessment.marker_value
    return ratings


def rate_conversion(assessment: Assessment, action: Target) -> float:
    game = assessment.game
    return Planner(assessment, game._force(game.active)).conversion_value(game._force(action.force))
