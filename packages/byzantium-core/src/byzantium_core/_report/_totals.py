"""The sums behind the page, in memory that does not grow with the number of games."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from attrs import Factory, define, frozen

from .._play.measures import Spot, Thing
from .._simulation import GameResult, WinRate, critical_value, win_rate
from ._measuring import Measured, highest


@define
class _ThingSums:
    count: int = 0
    games: int = 0
    """The games in which some seats had more of it than others."""
    wins: float = 0
    """In those games, the wins of the seat that had the most."""
    leads: defaultdict[str, float] = Factory(lambda: defaultdict(float))
    """How often each seat was the one."""


@frozen
class Association:
    """How often the seat with the most of a thing won."""

    thing: Thing
    per_game: float
    games: int
    wins: WinRate
    usual: float
    """How often the same seats win in all games."""
    stands_out: bool
    """Whether `wins` differs from `usual` by more than luck, allowing for all the page's rows."""


class PageTotals:
    """The running totals of one set-up. Seats that tie count equally, as one game between them."""

    def __init__(self) -> None:
        self.lengths: Counter[int] = Counter()
        self.spots: Counter[Spot] = Counter()
        self._by_place: defaultdict[int, float] = defaultdict(float)
        self._by_stage: defaultdict[int, float] = defaultdict(float)
        self._things: defaultdict[Thing, _ThingSums] = defaultdict(_ThingSums)

    def add(self, result: GameResult, measured: Measured) -> None:
        share = result.outcome.share
        self.lengths[result.turns] += 1
        self.spots.update(measured.spots)
        for place, seat in enumerate(measured.order):
            self._by_place[place] += share(seat)
        for stage, seats in enumerate(measured.favourites):
            self._by_stage[stage] += sum(map(share, seats)) / len(seats)
        for thing, counts in measured.things.items():
            sums, leaders = self._things[thing], highest(counts)
            sums.count += sum(counts.values())
            if len(leaders) < len(measured.order):
                sums.games += 1
                for seat in leaders:
                    sums.wins += share(seat) / len(leaders)
                    sums.leads[seat] += 1 / len(leaders)

    @property
    def games(self) -> int:
        return self.lengths.total()

    def wins_by_place(self) -> list[WinRate]:
        """The win rate of each place in the order of play."""
        return [win_rate(wins, self.games) for wins in self._by_place.values()]

    def wins_by_stage(self) -> list[WinRate]:
        """How often the favourite at each stage went on to win."""
        return [win_rate(wins, self.games) for wins in self._by_stage.values()]

    def associations(self, by_seat: Mapping[str, WinRate], set_ups: int = 1) -> list[Association]:
        """One for each thing, from those that go most with winning to those that go least."""
        found, z = [], critical_value(len(self._things) * set_ups)
        for thing, sums in self._things.items():
            if games := sums.games:
                usual = sum(by_seat[seat].rate * led for seat, led in sums.leads.items()) / games
                wins, strict = win_rate(sums.wins, games), win_rate(sums.wins, games, z=z)
                stands_out = not strict.low - 1e-9 <= usual <= strict.high + 1e-9
                found.append(
                    Association(thing, sums.count / self.games, games, wins, usual, stands_out)
                )
        return sorted(found, key=lambda each: (each.usual - each.wins.rate, each.thing))
