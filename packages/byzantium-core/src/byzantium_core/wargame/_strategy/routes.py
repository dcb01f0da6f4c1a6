"""The shortest ways from a Force to the places around it."""

from heapq import heappop, heappush
from typing import Final, TypeAlias

from .._model.state import Force
from .._rules.movement import barriers, danube_toll, march_costs, port_seas
from .assessment import Assessment

GOALS: Final = 4
"""How many areas with a prize `routes` looks for, if it finds fewer within this turn's OP."""

FirstMove: TypeAlias = tuple[str, bool]
"""Where a route goes first, and whether by sea."""


def routes(
    assessment: Assessment, force: Force, op: int
) -> list[tuple[str, int, float, FirstMove]]:
    """Places that a Force can get to, nearest first, by a first move that `op` pays for.

    Each comes with its distance in OP, the risk of being destroyed on the way, and that move.
    """
    game, map = assessment.game, assessment.map
    barred, search = barriers(game, force, map.places), _Search(assessment, force, op)
    queue, reached, found, goals = search.queue, {force.area}, [], 0
    while queue:
        distance, risk, area, first = heappop(queue)
        if goals >= GOALS and (distance > op or goals >= 3 * GOALS):
            break
        if area in reached:
            continue
        reached.add(area)
        if area in barred:
            continue
        if area in assessment.invaders:
            risk += (1 - risk) * _interception_risk(assessment, assessment.invaders[area], force)
        if assessment.prize(area) > 0:
            goals += 1
        found.append((area, distance, risk, first))
        if goals < GOALS or distance < op:
            search.go_on_from(area, distance, risk, first)
    return found


class _Search:
    """The routes still to be followed. It leaves out those that cannot be the shortest."""

    def __init__(self, assessment: Assessment, force: Force, op: int) -> None:
        game = assessment.game
        self._game, self._map, self._power = game, assessment.map, force.power
        self._toll, self._sail = danube_toll(game, force.power), game.edition.costs.sail
        self._sailed: set[str] = set()
        marches = march_costs(game, force).items()
        self.queue = [(cost, 0.0, to, (to, False)) for to, cost in marches if cost <= op]
        """A heap of routes: the distance, the risk so far, where it leads, and its first move."""
        if self._sail <= op:
            self.queue += [(self._sail, 0.0, to, (to, True)) for to in self._landings(force.area)]
        self.queue.sort()
        self._nearest = {to: distance for distance, _, to, _ in reversed(self.queue)}
        self._nearest[force.area] = 0

    def go_on_from(self, place: str, distance: int, risk: float, first: FirstMove) -> None:
        """Queue each way to extend a route by one move."""
        nearest = self._nearest
        for to, cost, danube in self._map.exits[place]:
            further = distance + cost + self._toll * danube
            if to not in nearest or further <= nearest[to]:
                nearest[to] = further
                heappush(self.queue, (further, risk, to, first))
        if self._map.ports_in[place]:
            further = distance + self._sail
            for to in self._landings(place):
                if to not in nearest or further <= nearest[to]:
                    nearest[to] = further
                    heappush(self.queue, (further, risk, to, first))

    def _landings(self, place: str) -> list[str]:
        """A sea is crossed only from the first of its ports to be reached, which is the nearest."""
        coasts: list[str] = []
        for sea in port_seas(self._game, self._power, place):
            if sea not in self._sailed:
                self._sailed.add(sea)
                coasts += self._map.coasts[sea]
        return coasts


def _interception_risk(assessment: Assessment, foe: Force, force: Force) -> float:
    """Roughly, the chance that a foe intercepts a Force and destroys it."""
    elimination = max([each.elimination for each in assessment.odds(foe, force)])
    return min(assessment.weights.interception * elimination, 1.0)
