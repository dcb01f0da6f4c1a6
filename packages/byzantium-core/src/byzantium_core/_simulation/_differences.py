"""Differences between set-ups that were played on the same seeds, and whether they are luck."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import ceil, sqrt
from statistics import NormalDist
from typing import Final, Literal, TypeAlias

from attrs import define, frozen

from ._games import GameResult
from ._study import Study

_Key: TypeAlias = tuple[Literal["seat", "bot", "length"], str]

_POWER: Final = NormalDist().inv_cdf(0.8)


@frozen
class Difference:
    """How a win rate or the length of a game changes from a comparison's baseline to a set-up."""

    set_up: str
    measure: Literal["seat", "bot", "length"]
    """The win rate of a seat or of a bot, or the mean length of a game in turns."""
    name: str
    """The seat or the bot, or `turns`."""
    baseline: float
    value: float
    difference: float
    """`value` less `baseline`."""
    low: float | None
    high: float | None
    """All of a comparison's intervals hold together with 95% confidence. `None`: too few games."""
    significant: bool
    """Whether the difference is more than luck, which is when its interval excludes 0."""
    games_needed: int | None
    """How many games would show a difference of this size four times in five.

    It is `None` if the difference is significant, or is 0.
    """


@frozen
class Comparison:
    """What `compare` found: a study of each set-up, and how each differs from the first."""

    games: int
    """How many games were played with each set-up."""
    baseline: str
    """The label of the set-up that the others are compared with."""
    studies: Mapping[str, Study]
    """By each set-up's label, such as `capital_points=3`, in the order given."""
    differences: tuple[Difference, ...]


def critical_value(comparisons: int) -> float:
    """The z at which this many intervals all hold with 95% confidence, by Bonferroni's rule."""
    return NormalDist().inv_cdf(1 - 0.025 / max(comparisons, 1))


@define
class _Sums:
    """One measure, summed over pairs of games."""

    baseline: float = 0
    differences: float = 0
    squares: float = 0


class PairedTotals:
    """The running differences between one set-up's games and the baseline's, seed by seed."""

    def __init__(self, set_up: str, bots: list[str]) -> None:
        self._set_up = set_up
        self._seats_held = Counter(bots)
        self._games = 0
        self._sums: defaultdict[_Key, _Sums] = defaultdict(_Sums)

    def __len__(self) -> int:
        """How many measures are compared."""
        return len(self._sums)

    def add(self, baseline: GameResult, other: GameResult) -> None:
        self._games += 1
        before = self._measures(baseline)
        for key, value in self._measures(other).items():
            sums, change = self._sums[key], value - before[key]
            sums.baseline += before[key]
            sums.differences += change
            sums.squares += change**2

    def _measures(self, result: GameResult) -> dict[_Key, float]:
        share = result.outcome.share
        measures: defaultdict[_Key, float] = defaultdict(float)
        for seat in sorted(result.players):
            measures["seat", seat] = share(seat)
        if len(self._seats_held) > 1:
            for seat, bot in zip(result.players, result.bots, strict=True):
                measures["bot", bot] += share(seat)
        measures["length", "turns"] = result.turns
        return measures

    def differences(self, z: float) -> Iterator[Difference]:
        """Each measure's mean difference, with a score interval `z` standard errors wide.

        The interval holds every d for which the pairs' differences, less d, have a sum within `z`
        times the root of their sum of squares. For wins and d = 0, that is McNemar's test.
        """
        games = self._games
        for (measure, name), sums in self._sums.items():
            mean = round(sums.differences / games, 12)  # Thirds of a win do not cancel exactly.
            # As if one more pair differed by 1 each way, so that few changes are not certainty.
            variance = (sums.squares - games * mean**2 + 2) / games
            seats = self._seats_held[name] if measure == "bot" else 1
            low = high = None
            if games > z**2:
                reach = z * sqrt(variance / (games - z**2))
                low, high = mean - reach, mean + reach
                if measure != "length":
                    low, high = max(low, -1.0) / seats, min(high, 1.0) / seats
            significant = low is not None and high is not None and (low > 0 or high < 0)
            needed = None
            if mean and not significant:
                needed = _rounded_up((z + _POWER) ** 2 * variance / mean**2 + z**2)
            baseline = sums.baseline / games / seats
            yield Difference(
                self._set_up, measure, name, baseline, baseline + mean / seats, mean / seats,
                low, high, significant, needed,
            )  # fmt: skip


def _rounded_up(games: float) -> int:
    """To two significant digits, since it is a rough figure."""
    unit: int = 10 ** max(len(str(ceil(games))) - 2, 0)
    return ceil(games / unit) * unit
