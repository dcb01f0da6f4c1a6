"""Summing games up, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import accumulate
from math import erfc, gamma, inf, sqrt
from typing import Final

from attrs import frozen

from .._base.frozen_map import FrozenMap
from ._games import GameResult

Z95: Final = 1.959964


@frozen
class WinRate:
    """A share of the wins, with its 95% interval. Shared wins are split."""

    rate: float
    low: float
    high: float


@frozen
class Study:
    """What `simulate` found: win rates by bot and by seat, and how long the games were."""

    games: int
    win_rate_by_bot: Mapping[str, WinRate]
    """For each seat that the bot held: four of one bot win exactly 25% each."""
    win_rate_by_seat: Mapping[str, WinRate]
    median_length: float
    """In the game's turns: a player's turn in Battle, a year in the wargame."""
    end_reasons: Mapping[str, int]
    """How many games ended in each way. `limit` counts those that were cut off unfinished."""


def cut_off_warning(study: Study, set_up: str = "") -> str | None:
    """A sentence that says how many of the study's games were cut off, if any were."""
    if not (count := study.end_reasons.get("limit")):
        return None
    return (
        f"{count:,} of {study.games:,} games{f' with {set_up}' if set_up else ''} were cut off "
        "unfinished at max_actions. The win rates count whoever was ahead as the winner."
    )


class Totals:
    """The running totals of a study."""

    def __init__(self, bots: list[str]) -> None:
        self._seats_held = Counter(bots)
        self._by_bot: defaultdict[str, float] = defaultdict(float)
        self._by_seat: defaultdict[str, float] = defaultdict(float)
        self._lengths: Counter[int] = Counter()
        self._reasons: Counter[str] = Counter()

    def add(self, result: GameResult) -> None:
        for seat, bot in zip(result.players, result.bots, strict=True):
            self._by_seat[seat] += result.outcome.share(seat)
            self._by_bot[bot] += result.outcome.share(seat)
        self._lengths[result.turns] += 1
        self._reasons[result.outcome.reason] += 1

    def study(self) -> Study:
        games = self._lengths.total()
        return Study(
            games=games,
            win_rate_by_bot=FrozenMap((bot, self._bot_rate(bot, games)) for bot in self._by_bot),
            win_rate_by_seat=FrozenMap(
                (seat, win_rate(wins, games)) for seat, wins in self._by_seat.items()
            ),
            median_length=(self._nth_length((games - 1) // 2) + self._nth_length(games // 2)) / 2,
            end_reasons=FrozenMap(self._reasons),
        )

    def _bot_rate(self, bot: str, games: int) -> WinRate:
        seats = self._seats_held[bot]
        if len(self._seats_held) == 1:  # It wins every game, so luck plays no part.
            return WinRate(1 / seats, 1 / seats, 1 / seats)
        return win_rate(self._by_bot[bot], games, seats)

    def _nth_length(self, place: int) -> int:
        lengths = sorted(self._lengths)
        passed = accumulate(self._lengths[length] for length in lengths)
        return next(length for length, count in zip(lengths, passed, strict=True) if count > place)


def win_rate(wins: float, games: int, seats: int = 1, z: float = Z95) -> WinRate:
    """The win rate of one seat, for a bot that held `seats` of them in each game.

    The interval is Wilson's. It counts games, since the seats of one game are not independent.
    """
    rate, widening = min(wins / games, 1.0), z**2 / games
    centre = (rate + widening / 2) / (1 + widening)
    reach = z * sqrt((rate * (1 - rate) + widening / 4) / games) / (1 + widening)
    low, high = min(max(centre - reach, 0.0), rate), max(min(centre + reach, 1.0), rate)
    low, high = min(low, _fewest(wins, z) / games), max(high, 1 - _fewest(games - wins, z) / games)
    return WinRate(rate / seats, low / seats, high / seats)


def _fewest(count: float, z: float) -> float:
    """A lower limit on the expected count of something that was seen only a few times.

    There, Wilson's limit is too high, and holds as seldom as 84% of the time. This one comes from
    the chance of `count` or more being at most expected^count / count!.
    """
    if not 0 < count <= 3:
        return inf
    return float((erfc(z / sqrt(2)) * gamma(count + 1)) ** (1 / count))
