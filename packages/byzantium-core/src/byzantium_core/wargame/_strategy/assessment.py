"""How one power sees the map: what each area is worth to it, and what is in danger."""

from math import exp, fsum
from typing import Final

from .._model.pieces import Power
from .._model.state import Force, StateFields
from .._rules.forces import loyal
from .._rules.projection import projected_scores
from .._rules.sides import enemies, friends, neutrals, players
from .._rules.sieges import TREACHERY_BONUS
from .._rules.victory import can_win_by_capital
from .odds import Odds, odds, odds_cache
from .weights import Weights

YEARS_HELD: Final = 3
"""For how many scorings a conquest is expected to be kept."""
CAPITAL_VALUE: Final = 80.0
"""What Constantinople is worth beyond its points, since holding it can win the game."""


class Assessment:
    """The values and threats on the map for one power.

    An area is worked out when it is first asked about, and kept for later decisions, so a kept
    value may rest only on the facts that `reuse.py` lists. `unit_value`, `marker_value` and
    `treasury_value` are the points that one unit, marker and Treasury Point are worth now.
    """

    def __init__(self, game: StateFields, power: Power, years: int, weights: Weights) -> None:
        self.game, self.power, self.map, self.weights = game, power, game._map, weights
        # Plain dictionaries are much quicker to look up.
        self.control, self.cities = dict(game.control.items()), dict(game.cities.items())
        self.seat = game._power(power).seat
        self.friends, self.enemies = friends(game, power), enemies(game, power)
        self.neutrals = neutrals(game)
        self.hostiles = [each for each in self.enemies if each not in self.neutrals]
        self.years = years
        """How many more turns this power will have."""
        self.years_held = min(self.years + 1, YEARS_HELD)
        # Armies and gold score nothing at the end, so their value falls as it nears.
        fade = min(self.years + 0.2, YEARS_HELD) / YEARS_HELD
        self.unit_value = weights.unit_value * fade
        self.marker_value = weights.marker_value * fade
        self.treasury_value = weights.treasury_value * fade
        self.has_treachery = "treachery" in game._power(power).markers
        self.rivalry = self._rivalry()
        self.ours = _loyal_by_area(game, power)
        """This power's Loyal Forces in each area."""
        self.foes: dict[str, list[Force]] = {}
        """The Forces in each area that this power may attack."""
        self.invaders: dict[str, Force] = {}
        """The largest of them that is hostile, and so can move and intercept."""
        self.blocked: set[str] = set()
        """The areas where an ally's Force, or one under a truce, stands in the way of control."""
        for force in game.forces:
            if force.rebel or force.power in self.enemies:
                self.foes.setdefault(force.area, []).append(force)
                hostile = not force.rebel and force.power in self.hostiles
                if hostile and len(force.units) > self.hostile_strength(force.area):
                    self.invaders[force.area] = force
            elif force.power != power:
                self.blocked.add(force.area)
        self._odds = odds_cache(game.edition.tables)
        self._forces: dict[str, Force] = {}
        self._prizes: dict[str, float] = {}
        self._area_values: dict[str, float] = {}
        self._ally_values: dict[Power, float] = {}
        self._garrison_values: dict[str, float] = {}
        self.best_targets: dict[str, float] = {}
        """What `Opportunities.best_from` has given for each place."""

    def carry_over_to(self, game: StateFields) -> None:
        """Go on to another position, and keep the values of areas."""
        self.game, self.ours, self._forces = game, _loyal_by_area(game, self.power), {}

    def force(self, id: str) -> Force:
        """The Force with this id, without searching for each one that is asked about."""
        if not self._forces:
            self._forces = {force.id: force for force in self.game.forces}
        return self._forces[id]

    def _rivalry(self) -> dict[Power, float]:
        """For each power, what we gain when it loses a point: most for the likeliest winner."""
        game, years = self.game, self.years + 1
        rivals = [seat for seat in players(game) if seat != self.seat]
        shares = dict.fromkeys(rivals, 1.0)
        if len(rivals) > 1:
            scores = projected_scores(game)
            best = max([scores[seat] for seat in rivals])
            leads = {seat: 0.1 + exp((scores[seat] - best) / (4 * years)) for seat in rivals}
            total = fsum(leads.values())
            shares = {seat: lead / total for seat, lead in leads.items()}
        return {
            each.power: shares.get(each.seat or each.power, 0)
            * (1 if each.power in shares else 0.1)
            for each in game.powers
        }

    def area_points(self, area: str) -> int:
        """The points that an area and its cities score each year, without a colony."""
        return self.map.values[area] + len(self.map.cities_in[area])

    def point_value(self, loser: Power | None) -> float:
        """The value of gaining one point a year, taken from `loser` or from nobody."""
        # An ally's lands score nothing, but it can defend its player's.
        own = 1 if self.seat in (self.power, loser) else 0.2
        return self.years_held * (own + (self.rivalry[loser] if loser else 0))

    def ally_value(self, power: Power) -> float:
        """What it costs us if a power fights on an opponent's side and is not neutral."""
        if power not in self._ally_values:
            self._ally_values[power] = military_strength(self.game, power) * min(self.years, 6) / 2
        return self._ally_values[power]

    def provocation_cost(self, victim: Power | None) -> float:
        """The cost of attacking `victim`, if it is a neutral that would then join an opponent."""
        if victim is None or victim not in self.neutrals or victim in self.game.withdrawn:
            return 0.0
        return self.ally_value(victim)

    def land_value(self, area: str) -> float:
        """The worth of controlling an area, without its cities."""
        game, value = self.game, self.map.values[area]
        holder = self.control.get(area)
        points = (value + (area in game.colonies)) * self.point_value(holder)
        return points + value * self.treasury_value * self.years_held

    def city_value(self, city: str) -> float:
        """The worth of holding a city rather than leaving it to an enemy."""
        holder = self.cities.get(city)
        worth = self.point_value(holder)
        if city != self.game.edition.capital or not self.years:
            return worth
        if holder != self.power and can_win_by_capital(self.game, holder):
            return worth + 3 * CAPITAL_VALUE
        return worth + CAPITAL_VALUE * (self.seat == self.power)

    def city_rating(self, city: str) -> int:
        """A city's rating. A Treachery in hand is counted on for Constantinople alone."""
        with_treachery = city == self.game.edition.capital and self.has_treachery
        return self.map.cities[city].rating - TREACHERY_BONUS * with_treachery

    def area_value(self, area: str) -> float:
        """The value of an area together with its cities."""
        if area not in self._area_values:
            cities = fsum(map(self.city_value, self.map.cities_in[area]))
            self._area_values[area] = self.land_value(area) + cities
        return self._area_values[area]

    def prize(self, area: str) -> float:
        """What there is to win in an area, by taking it or by clearing it of invaders."""
        if area not in self._prizes:
            self._prizes[area] = self._prize(area)
        return self._prizes[area]

    def _prize(self, area: str) -> float:
        holder = self.control.get(area)
        if holder in self.friends:
            if area not in self.foes:
                return 0.0
            if area in self.invaders:
                return 0.8 * self.area_value(area)
            if any(foe.rebel for foe in self.foes[area]):
                return self.map.values[area] * self.treasury_value * self.years_held
            return 0.0
        if area in self.map.boxes or (holder and holder not in self.enemies):
            return 0.0
        return max(self.area_value(area) - self.provocation_cost(holder), 0.0)

    def would_take(self, area: str) -> bool:
        """Whether a Force that ends the turn in an area gains control of it."""
        for city in self.map.cities_in[area]:
            if self.cities.get(city) != self.power:
                return False
        holder = self.control.get(area)
        return (
            (holder is None or holder in self.enemies)
            and area in self.map.areas
            and area not in self.blocked
            and (area not in self.foes or all(foe.rebel for foe in self.foes[area]))
        )

    def hostile_strength(self, area: str) -> int:
        """The strength of the largest hostile Force in an area."""
        return len(self.invaders[area].units) if area in self.invaders else 0

    def threat(self, area: str) -> float:
        """Roughly, the chance that an area left empty falls before the next turn."""
        if area in self.map.boxes:
            return 0.0
        cities, control = self.map.cities_in[area], self.control
        strength = 1.5 * self.hostile_strength(area)
        for way in self.map.exits[area]:
            if way.to in self.invaders:
                strength = max(strength, self.hostile_strength(way.to))
            if strength < 1.5 and control.get(way.to) in self.hostiles:
                strength = 1.5  # Troops can be raised there.
        if not cities:
            return min(strength, 2.5) / 4
        city_rating = self.map.cities[cities[0]].rating
        floor = 0.04 if self.game.edition.capital in cities else 0.0
        return max(min(strength, 2) * min(7 + strength / 2 - city_rating, 6) / 20, floor)

    def garrison_value(self, area: str) -> float:
        """The worth of having a garrison in an area rather than none."""
        if area not in self._garrison_values:
            self._garrison_values[area] = self._garrison_value(area)
        return self._garrison_values[area]

    def _garrison_value(self, area: str) -> float:
        if self.control.get(area) not in self.friends or area in self.blocked:
            return 0.0
        threat = self.threat(area)
        return threat and self.weights.garrison * threat * self.area_value(area)

    def odds(self, attacker: Force, defender: Force) -> list[Odds]:
        """The odds on each table that the attacker may use."""
        return odds(self.game, attacker, defender, self._odds)

    def attack_value(self, foe: Force, chances: Odds) -> float:
        """The expected gain from one attack in units, markers and loot, without the area."""
        gain = chances.decisive * self.marker_value - chances.attacker_losses * self.unit_value
        destroyed = chances.defender_losses * self.unit_value
        if foe.rebel:
            return gain + destroyed * 0.2 * (foe.power == self.power)
        gain += destroyed * (0.5 + self.rivalry[foe.power] / 2)
        victim = self.game._power(foe.power)
        if chances.table == "raid" and victim.treasury:
            gain += chances.victory * self.treasury_value * 1.5
        if victim.limited:  # A Decisive Defeat ends its alliance.
            gain += chances.decisive * self.ally_value(foe.power)
        return gain + chances.elimination * foe.basileus * self.marker_value

    def best_attack(self, attacker: Force, foe: Force, stake: float) -> tuple[float, Odds]:
        """The `attack_value` and odds of the best table, if destroying the foe wins `stake`."""
        best = None
        for chances in self.odds(attacker, foe):
            gain = self.attack_value(foe, chances)
            total = gain + stake * chances.elimination
            if best is None or total > best[0] + stake * best[1].elimination:
                best = gain, chances
        assert best
        return best

    def expected_loss(self, foe: Force, force: Force) -> float:
        """What a Force can expect to lose when a foe attacks it."""
        net = [each.defender_losses - each.attacker_losses for each in self.odds(foe, force)]
        return self.unit_value * max(net)


def _loyal_by_area(game: StateFields, power: Power) -> dict[str, list[Force]]:
    by_area: dict[str, list[Force]] = {}
    for force in loyal(game, power):
        by_area.setdefault(force.area, []).append(force)
    return by_area


def military_strength(game: StateFields, power: Power) -> float:
    """The mean of a power's number of Loyal units and the treasury value of its lands."""
    map = game._map
    units = sum([len(each.units) for each in game.forces if each.power == power and not each.rebel])
    land = sum([map.values[area] for area, holder in game.control.items() if holder == power])
    box = map.box_of.get(power)
    return (units + land + (map.values[box] if box else 0)) / 2
