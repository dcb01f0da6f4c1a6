"""The shortest ways from a Force to the places around it."""

from heapq import heappop, heappush
from typing import Final, TypeAlias

from .._model.state import Force
from .._rules.movement import barriers, danube_toll, port_seas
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
    barred = barriers(assessment.game, force, assessment.map.places)
    ways, found, goals = _Ways(assessment, force), [], 0
    queue = [
        (cost, 0.0, to, (to, by_sea))
        for to, cost, by_sea in ways.onward(force.area, assessment.game.edition.costs.sail <= op)
        if cost <= op
    ]
    queue.sort()
    while queue:
        distance, risk, area, first = heappop(queue)
        if goals >= GOALS and (distance > op or goals >= 3 * GOALS):
            break
        if area in ways.reached:
            continue
        ways.reached.add(area)
        if area in barred:
            continue
        if area in assessment.invaders:
            risk += (1 - risk) * _interception_risk(assessment, assessment.invaders[area], force)
        if assessment.prize(area) > 0:
            goals += 1
        found.append((area, distance, risk, first))
        if goals < GOALS or distance < op:
            for to, cost, _ in ways.onward(area, True):
                heappush(queue, (distance + cost, risk, to, first))
    return found


class _Ways:
    """Lists the moves of one search, without those that cannot be part of a shortest route."""

    def __init__(self, assessment: Assessment, force: Force) -> None:
        self.reached = {force.area}
        self._assessment, self._toll = assessment, danube_toll(assessment.game, force.power)
        self._sailed: set[str] = set()

    def onward(self, place: str, may_sail: bool) -> list[tuple[str, int, bool]]:
        """Each new place one move from here, with the OP that it costs and whether it is by sea.

        A sea is crossed only from the first of its ports to be reached, which is the nearest.
        """
        game, map = self._assessment.game, self._assessment.map
        ways = [
            (to, cost + self._toll * danube, False)
            for to, cost, danube in map.exits[place]
            if to not in self.reached
        ]
        if may_sail and map.cities_in[place]:
            for sea in port_seas(game, self._assessment.power, place):
                if sea not in self._sailed:
                    self._sailed.add(sea)
                    sail = game.edition.costs.sail
                    ways += [(to, sail, True) for to in map.coasts[sea] if to not in self.reached]
        return ways


def _interception_risk(assessment: Assessment, foe: Force, force: Force) -> float:
    """Roughly, the chance that a foe intercepts a Force and destroys it."""
    elimination = max([each.elimination for each in assessment.odds(foe, force)])
    return min(assessment.weights.interception * elimination, 1.0)
