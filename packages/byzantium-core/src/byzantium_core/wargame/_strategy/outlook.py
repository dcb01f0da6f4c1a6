"""How one power sees the map: what each area is worth to it, and what is in danger."""

from math import exp
from typing import Final

from .._model.pieces import Power
from .._model.state import Force, Position
from .._rules.sides import enemies, friends, players
from .._rules.sieges import TREACHERY_BONUS
from .._rules.victory import can_win_by_capital, yearly_points
from .odds import Odds, odds

TENURE: Final = 3
"""For how many scorings a conquest is expected to be kept."""
CAPITAL: Final = 80.0
"""What Constantinople is worth beyond its points, when the game hangs on it."""
UNIT: Final = 2.0
MARKER: Final = 1.5
TREASURY_POINT: Final = 0.5


class Outlook:
    """Made afresh for each decision. It works an area out only when asked about it."""

    def __init__(self, game: Position, power: Power, years: int) -> None:
        self.game, self.power, self.map = game, power, game._map
        # Plain dictionaries are much quicker to ask.
        self.control, self.cities = dict(game.control.items()), dict(game.cities.items())
        self.seat = game._power(power).seat
        self.friends, self.enemies = friends(game, power), enemies(game, power)
        self.neutrals = [each.power for each in game.powers if each.seat is None]
        self.hostiles = [each for each in self.enemies if each not in self.neutrals]
        self.years = years
        """How many more turns this power will have."""
        self.tenure = min(self.years + 1, TENURE)
        fade = min(self.years + 0.2, TENURE) / TENURE  # Armies and gold score nothing at the end.
        self.unit, self.marker, self.coin = UNIT * fade, MARKER * fade, TREASURY_POINT * fade
        self.has_traitor = "treachery" in game._power(power).markers
        self.spite = self._spite()
        self.ours: dict[str, list[Force]] = {}
        self.foes: dict[str, list[Force]] = {}
        """The Forces in each area that this power may attack."""
        self.invaders: dict[str, Force] = {}
        """The largest of them that is hostile, and so can move and intercept."""
        self.bystanders: set[str] = set()
        """The areas where an ally's Force, or one under a truce, stands in the way of control."""
        for force in game.forces:
            if force.rebel or force.power in self.enemies:
                self.foes.setdefault(force.area, []).append(force)
                hostile = not force.rebel and force.power in self.hostiles
                if hostile and len(force.units) > self.invasion(force.area):
                    self.invaders[force.area] = force
            elif force.power == power:
                self.ours.setdefault(force.area, []).append(force)
            else:
                self.bystanders.add(force.area)
        self._prizes: dict[str, float] = {}
        self._wholes: dict[str, float] = {}

    def _spite(self) -> dict[Power, float]:
        """What it is worth that a power loses a point: most for the likeliest winner."""
        game, years = self.game, self.years + 1
        rivals = [seat for seat in players(game) if seat != self.seat]
        shares = dict.fromkeys(rivals, 1.0)
        if len(rivals) > 1:
            ends = [game._power(seat).score + years * yearly_points(game, seat) for seat in rivals]
            best = max(ends)
            weights = [0.1 + exp((end - best) / (4 * years)) for end in ends]
            shares = {seat: each / sum(weights) for seat, each in zip(rivals, weights, strict=True)}
        return {
            each.power: shares.get(each.seat or each.power, 0)
            * (1 if each.power in shares else 0.3)
            for each in game.powers
        }

    def point(self, loser: Power | None) -> float:
        """The worth of a point a year, taken from this power or from nobody."""
        own = 1 if self.seat == self.power else 0.2  # An ally's lands score nothing.
        return self.tenure * (own + (self.spite[loser] if loser else 0))

    def provocation(self, victim: Power | None) -> float:
        """The price of driving a neutral into an opponent's arms."""
        if victim not in self.neutrals or victim in self.game.withdrawn:
            return 0.0
        return might(self.game, victim) * min(self.years, 6) / 2

    def land(self, area: str) -> float:
        """The worth of controlling an area, without its cities."""
        game, value = self.game, self.map.values[area]
        holder = self.control.get(area)
        points = (value + (area in game.colonies)) * self.point(holder)
        return points + value * self.coin * self.tenure

    def city(self, city: str) -> float:
        """The worth of holding a city rather than leaving it to an enemy."""
        holder = self.cities.get(city)
        worth = self.point(holder)
        if city != self.game.edition.capital or not self.years:
            return worth
        if holder != self.power and can_win_by_capital(self.game, holder):
            return worth + 3 * CAPITAL
        return worth + CAPITAL * (self.seat == self.power)

    def walls(self, city: str) -> int:
        """A city's rating. A Treachery in hand is counted on for Constantinople alone."""
        plotted = city == self.game.edition.capital and self.has_traitor
        return self.map.cities[city].rating - TREACHERY_BONUS * plotted

    def whole(self, area: str) -> float:
        if area not in self._wholes:
            self._wholes[area] = self.land(area) + sum(map(self.city, self.map.cities_in[area]))
        return self._wholes[area]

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
                return 0.8 * self.whole(area)
            if any(foe.rebel for foe in self.foes[area]):
                return self.map.values[area] * self.coin * self.tenure
            return 0.0
        if area in self.map.boxes or (holder and holder not in self.enemies):
            return 0.0
        return max(self.whole(area) - self.provocation(holder), 0.0)

    def would_take(self, area: str) -> bool:
        """Whether a Force that ends the turn in an area gains control of it."""
        holder = self.control.get(area)
        return (
            (holder is None or holder in self.enemies)
            and area in self.map.areas
            and area not in self.bystanders
            and all(self.cities.get(city) == self.power for city in self.map.cities_in[area])
            and all(foe.rebel for foe in self.foes.get(area, ()))
        )

    def invasion(self, area: str) -> int:
        """The strength of the largest hostile Force in an area."""
        return len(self.invaders[area].units) if area in self.invaders else 0

    def threat(self, area: str) -> float:
        """Roughly, the chance that an area left empty falls before the next turn."""
        if area in self.map.boxes:
            return 0.0
        cities, control = self.map.cities_in[area], self.control
        strength = 1.5 * self.invasion(area)
        for way in self.map.exits[area]:
            if way.to in self.invaders:
                strength = max(strength, self.invasion(way.to))
            if strength < 1.5 and control.get(way.to) in self.hostiles:
                strength = 1.5  # Troops can be raised there.
        if not cities:
            return min(strength, 2.5) / 4
        walls = self.map.cities[cities[0]].rating
        floor = 0.04 if self.game.edition.capital in cities else 0.0
        return max(min(strength, 2) * min(7 + strength / 2 - walls, 6) / 20, floor)

    def guard(self, area: str) -> float:
        """The worth of having a garrison in an area rather than none."""
        if self.control.get(area) not in self.friends or area in self.bystanders:
            return 0.0
        threat = self.threat(area)
        return threat and 0.5 * threat * self.whole(area)

    def spoils(self, foe: Force, chances: Odds) -> float:
        """What one attack can be expected to gain, apart from the ground."""
        gain = chances.decisive * self.marker - chances.lost * self.unit
        if foe.rebel:
            return gain + chances.slain * self.unit * 0.2 * (foe.power == self.power)
        gain += chances.slain * self.unit * (0.5 + self.spite[foe.power] / 2)
        if chances.table == "raid" and self.game._power(foe.power).treasury:
            gain += chances.victory * self.coin * 1.5
        return gain + chances.rout * foe.basileus * self.marker

    def best_attack(self, attacker: Force, foe: Force, stake: float) -> tuple[float, Odds]:
        """The spoils and odds on the best table, when a rout would also win `stake`."""
        best = None
        for chances in odds(self.game, attacker, foe):
            spoils = self.spoils(foe, chances)
            if best is None or spoils + stake * chances.rout > best[0] + stake * best[1].rout:
                best = spoils, chances
        assert best
        return best

    def harm(self, foe: Force, force: Force) -> float:
        """What a Force can expect to lose when a foe attacks it."""
        return self.unit * max([each.slain - each.lost for each in odds(self.game, foe, force)])


def might(game: Position, power: Power) -> float:
    """A power's weight in the field: the units it has, and those that its lands can keep."""
    map = game._map
    units = sum([len(each.units) for each in game.forces if each.power == power and not each.rebel])
    land = sum([map.values[area] for area, holder in game.control.items() if holder == power])
    box = map.box_of.get(power)
    return (units + land + (map.values[box] if box else 0)) / 2
