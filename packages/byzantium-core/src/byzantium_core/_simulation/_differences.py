"""Differences between set-ups that were played on the same seeds, and whether they are luck."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import ceil, sqrt
from statistics import NormalDist
from typing import Final, Literal, NamedTuple, TypeAlias

from attrs import define, frozen

from ._games import GameResult
from ._study import Study

_Key: TypeAlias = tuple[Literal["seat", "bot", "length"], str]

_POWER: Final = NormalDist().inv_cdf(0.8)
MIN_CHANGED: Final = 10
"""Fewer games that change in length say too little about how large a change can be."""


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
    """All of a comparison's intervals hold together with 95% confidence.

    They are `None` with too few games, and for a length that changed in fewer than ten.
    """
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
    changed: int = 0
    most_in_baseline: float = 0
    most_in_other: float = 0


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
            sums.changed += change != 0
            sums.most_in_baseline = max(sums.most_in_baseline, before[key])
            sums.most_in_other = max(sums.most_in_other, value)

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
        """Each measure's mean difference, with an interval for the critical value `z`."""
        games = self._games
        for (measure, name), sums in self._sums.items():
            mean = round(sums.differences / games, 12)  # Thirds of a win do not cancel exactly.
            spread = max(sums.squares - games * mean**2, 0)
            seats = self._seats_held[name] if measure == "bot" else 1
            estimate = _length_interval if measure == "length" else _wins_interval
            interval, enough = estimate(sums, games, mean, spread, z)
            low, high = (interval[0] / seats, interval[1] / seats) if interval else (None, None)
            significant = interval is not None and not interval[0] <= 0 <= interval[1]
            needed = _rounded_up(enough) if mean and not significant else None
            baseline = sums.baseline / games / seats
            yield Difference(
                self._set_up, measure, name, baseline, baseline + mean / seats, mean / seats,
                low, high, significant, needed,
            )  # fmt: skip


class _Estimate(NamedTuple):
    interval: tuple[float, float] | None
    games_needed: float


def _wins_interval(sums: _Sums, games: int, mean: float, spread: float, z: float) -> _Estimate:
    """A score interval, as in McNemar's test.

    It counts z² more pairs as differing by a whole win, so that few changes are not certainty.
    """
    needed = 0.0
    if mean:
        noise = (z + _POWER) ** 2 * spread / games + z**2 * abs(mean)
        needed = noise / mean**2 + z**2
    if games <= z**2:
        return _Estimate(None, needed)
    reach = z * sqrt((spread + z**2) / games / (games - z**2))
    return _Estimate((max(mean - reach, -1.0), min(mean + reach, 1.0)), needed)


def _length_interval(sums: _Sums, games: int, mean: float, spread: float, z: float) -> _Estimate:
    """A score interval, widened as an empirical Bernstein bound is.

    A few very long games can decide a mean, and a study may meet none of them. So each end allows
    for z² more games as long as the longest of the set-up that would move the mean that way.
    """
    variance, needed = spread / games, 0.0
    below, above = z**2 * sums.most_in_baseline, z**2 * sums.most_in_other
    if mean:
        # The n at which noise / √n + unseen / n falls to the size of the change.
        noise, unseen = (z + _POWER) * sqrt(variance), below if mean > 0 else above
        root = (noise + sqrt(noise**2 + 4 * abs(mean) * unseen)) / (2 * abs(mean))
        needed = max(root**2 + z**2, 2 * MIN_CHANGED * games / sums.changed)
    if games <= z**2 or sums.changed < MIN_CHANGED:
        return _Estimate(None, needed)
    reach = z * sqrt(variance / (games - z**2))
    return _Estimate((mean - reach - below / games, mean + reach + above / games), needed)


def _rounded_up(games: float) -> int:
    """To two significant digits, since it is a rough figure."""
    unit: int = 10 ** max(len(str(ceil(games))) - 2, 0)
    return ceil(games / unit) * unit
