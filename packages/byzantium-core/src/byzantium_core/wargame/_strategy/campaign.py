"""What the active Force should do with its OP: where to go, whom to fight, what to besiege."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import Final

from .._model.actions import Action, Attack, Besiege, Halt, Move, Play, Sail, Target
from .._model.state import Force
from .._rules.markers.base_stratagems import FORCED_MARCH, convertible, converts
from .._rules.movement import barriers, landings, march_costs
from .odds import Step, headway, odds, odds_on, siege_chance
from .outlook import Outlook

MAX_OP: Final = 12
"""More OP than this make no difference to a plan."""
GOALS: Final = 4
"""How many of the nearest prizes are weighed, beyond those that can be reached at once."""
TOIL: Final = 0.02
"""The price of an OP, so that a Force does not wander for nothing."""


class Campaign:
    """The plans open to one Force."""

    def __init__(self, outlook: Outlook, force: Force) -> None:
        self.outlook, self.force = outlook, force
        self.turns = min(outlook.years, 3)

    def _is_alone(self, area: str) -> bool:
        return all(each.id == self.force.id for each in self.outlook.ours.get(area, ()))

    def standing(self, area: str) -> float:
        """The worth of ending the turn in an area without a fight."""
        outlook = self.outlook
        if not self._is_alone(area):
            # Two small Forces that meet can march as one.
            return 0.3 * (len(self.force.units) < 4 and outlook.threat(area) > 0)
        holder = outlook.control.get(area)
        if holder in outlook.friends:
            return outlook.guard(area)
        if outlook.would_take(area):
            return outlook.land(area) - outlook.provocation(holder)
        if area in outlook.bystanders:
            return -1.0
        # A foreign Force halves the holder's income.
        return outlook.map.values[area] * outlook.coin / 4 * (holder in outlook.hostiles)

    def conquest(self, area: str, op: int, first: Force | None = None) -> float:
        """What fighting for an area would add, with `op` on arrival: foes first, then cities."""
        outlook, game, force = self.outlook, self.outlook.game, self.force
        costs, prize = game.edition.costs, outlook.prize(area)
        holder = outlook.control.get(area)
        foes = [foe for foe in outlook.foes.get(area, ()) if foe is not first]
        if holder not in outlook.friends:
            foes = [foe for foe in foes if not foe.rebel]
        steps: tuple[Step, ...] = ()
        total = best = 0.0
        chance = 1.0 if first and op >= 0 else 0.0
        for foe in foes:
            spoils, chances = outlook.best_attack(force, foe, prize / 2)
            rout = chances.rout or chances.victory / 2
            if not rout:
                return best
            steps += ((costs.attack, rout),)
            chance = headway(steps, op, self.turns)
            total += chance * (spoils / rout - self.offence(foe))
            best = max(best, total)
        if not prize:
            return best
        if holder in outlook.friends:
            return max(best, total + chance * prize)
        for city in outlook.map.cities_in[area]:
            keeper = outlook.cities.get(city)
            if keeper == outlook.power:
                continue
            if keeper and keeper not in outlook.enemies:
                return best
            steps += ((costs.siege, siege_chance(force, outlook.walls(city))),)
            chance = headway(steps, op, self.turns)
            total += chance * outlook.city(city)
        share = 0.5 if area in outlook.bystanders else 1.0
        return max(
            best, total + chance * share * (outlook.land(area) - outlook.provocation(holder))
        )

    def offence(self, foe: Force) -> float:
        return 0.0 if foe.rebel else self.outlook.provocation(foe.power)

    def _peril(self, foe: Force) -> float:
        """The chance of being destroyed by an interception."""
        return max([each.rout for each in odds(self.outlook.game, foe, self.force)]) / 2

    def _ways(self, area: str) -> list[tuple[str, int, bool]]:
        game, force = self.outlook.game, self.force
        there = Force(force.id, force.power, area, force.units)
        ways = [(to, cost, False) for to, cost in march_costs(game, there).items()]
        if self.outlook.map.cities_in[area]:
            sail = game.edition.costs.sail
            ways += [(coast, sail, True) for coast in landings(game, there)]
        return ways

    def routes(self, op: int) -> Iterator[tuple[str, int, float, tuple[str, bool]]]:
        """Places from the nearest outwards, each with its distance, peril and first step."""
        outlook, start = self.outlook, self.force.area
        barred = barriers(outlook.game, self.force, outlook.map.places)
        queue = [(cost, 0.0, to, (to, sea)) for to, cost, sea in self._ways(start) if cost <= op]
        queue.sort()
        seen, goals = {start}, 0
        while queue:
            distance, peril, area, first = heappop(queue)
            if goals >= GOALS and (distance > op or goals >= 3 * GOALS):
                return
            if area in seen:
                continue
            seen.add(area)
            if area in barred:
                continue
            if area in outlook.invaders:
                peril += (1 - peril) * self._peril(outlook.invaders[area])
            goals += outlook.prize(area) > 0
            yield area, distance, peril, first
            if goals < GOALS or distance < op:
                for to, cost, _ in self._ways(area):
                    if to not in seen:
                        heappush(queue, (distance + cost, peril, to, first))

    def marches(self, op: int) -> dict[tuple[str, bool], float]:
        """The worth of the best plan that begins with each step, by land or by sea."""
        outlook, plans = self.outlook, dict[tuple[str, bool], float]()
        army = len(self.force.units) * outlook.unit
        for area, distance, peril, first in self.routes(op):
            left = op - distance
            arrival = headway((), left, self.turns)
            if outlook.prize(area) or area in outlook.foes:
                worth = arrival * self.standing(area) + self.conquest(area, left)
            elif left >= 0:
                worth = self.standing(area)
            else:
                continue
            worth -= peril * (worth + arrival * army) + TOIL * distance
            if first not in plans or worth > plans[first]:
                plans[first] = worth
        return plans

    def attack(self, choice: Attack, op: int) -> float:
        """One attack, and the best that can be done after it, win or lose."""
        outlook, area = self.outlook, self.force.area
        foe = outlook.game._force(choice.force)
        chances = odds_on(outlook.game, self.force, foe, choice.table)
        left = op - outlook.game.edition.costs.attack
        failed = self.conquest(area, left)
        won = failed
        if not foe.rebel or outlook.control.get(area) in outlook.friends:
            won = self.conquest(area, left, foe)
        survival = 1 - chances.lost / len(self.force.units)
        ground = chances.rout * won + (survival - chances.rout) * failed
        return outlook.spoils(foe, chances) + ground - self.offence(foe)

    def conversion(self, target: Force) -> float:
        outlook = self.outlook
        won = len(converts(outlook.game, self.force, target))
        cleared = outlook.prize(target.area) / 4 * (won == len(target.units))
        return won * outlook.unit * (0.6 if target.rebel else 1) + cleared


def rate_operations(outlook: Outlook, options: Sequence[Action]) -> list[float]:
    game = outlook.game
    force, op = game._force(game.active), min(game.op, MAX_OP)
    campaign = Campaign(outlook, force)
    stay, marches = campaign.standing(force.area), campaign.marches(op) if op else {}
    next_turn = campaign.conquest(force.area, 0)

    def rate(action: Action) -> float:
        match action:
            case Move(area) | Sail(area):
                return marches.get((area, isinstance(action, Sail)), -1.0)
            case Attack():
                return stay + campaign.attack(action, op)
            case Besiege(city):
                if not siege_chance(force, outlook.walls(city)):
                    return stay - 1
                alone = outlook.city(city) / 6 - outlook.provocation(outlook.cities.get(city))
                return stay + (campaign.conquest(force.area, op) or alone)
            case Halt():
                return stay + next_turn
        return -1.0

    ratings = [rate(action) for action in options]
    best = max(ratings)
    for place, action in enumerate(options):
        if action == Play("conversion"):
            gain = max([campaign.conversion(target) for target in convertible(game)])
            ratings[place] = best + gain - outlook.marker
        elif action == Play("forced_march"):
            more = op + FORCED_MARCH
            here = stay + campaign.conquest(force.area, more)
            ratings[place] = max([here, *campaign.marches(more).values()]) - 2 * outlook.marker
    return ratings


def rate_conversion(outlook: Outlook, action: Target) -> float:
    game = outlook.game
    return Campaign(outlook, game._force(game.active)).conversion(game._force(action.force))
