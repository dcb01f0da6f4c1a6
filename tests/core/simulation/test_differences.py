"""The statistics of a comparison, on made-up games whose true differences are known."""

from itertools import cycle, islice
from math import comb, sqrt
from random import Random

import pytest

from byzantium_core import GameResult, Outcome
from byzantium_core._simulation import win_rate
from byzantium_core._simulation._differences import PairedTotals, critical_value

SEATS = ("a", "b", "c")
EVEN, FAVOURS_A = (1 / 3, 1 / 3, 1 / 3), (0.5, 0.25, 0.25)


def result(winner, turns=10):
    return GameResult(0, "", "", SEATS, ("bot",) * 3, Outcome((winner,), {}, "end"), turns, "")


def experiment(rng, games, others, changed):
    """Each other set-up has the baseline's game, but with the chance `changed` one of its own."""

    def game(chances):
        return result(rng.choices(SEATS, chances)[0], int(rng.expovariate(0.02)))

    pairs = [PairedTotals(str(number), ["bot"] * 3) for number in range(len(others))]
    for _ in range(games):
        baseline = game(EVEN)
        for pair, chances in zip(pairs, others, strict=True):
            pair.add(baseline, game(chances) if rng.random() < changed else baseline)
    z = critical_value(sum(map(len, pairs)))
    return [each for pair in pairs for each in pair.differences(z)]


@pytest.mark.parametrize(("games", "set_ups", "changed"), [(15, 1, 1), (60, 3, 1), (100, 1, 0.1)])
def test_equal_set_ups_are_called_different_at_most_one_time_in_twenty(games, set_ups, changed):
    rng = Random(1)
    runs = [experiment(rng, games, [EVEN] * set_ups, changed) for _ in range(300)]
    assert sum(any(each.significant for each in found) for found in runs) <= 15


def test_a_planted_advantage_is_found_in_the_games_said_to_be_needed():
    pair = PairedTotals("", ["bot"] * 3)
    for before, after in zip("aabbcc" * 6, "a" * 18 + "b" * 9 + "c" * 9, strict=True):
        pair.add(result(before), result(after))
    small = next(pair.differences(critical_value(4)))
    assert (small.difference, small.significant) == (pytest.approx(1 / 6), False)

    rng = Random(1)
    runs = [experiment(rng, small.games_needed, [FAVOURS_A], 1) for _ in range(150)]
    assert 0.75 <= sum(found[0].significant for found in runs) / len(runs) <= 0.92
    truths = (1 / 6, -1 / 12, -1 / 12, 0)
    holds = [
        all(each.low <= truth <= each.high for each, truth in zip(found, truths, strict=True))
        for found in runs
    ]
    assert sum(holds) / len(runs) >= 0.93


def test_pairing_finds_a_change_that_separate_studies_would_miss():
    pair = PairedTotals("", ["bot"] * 3)
    for before, after in ["aa"] * 300 + ["bb"] * 300 + ["cc"] * 385 + ["ca"] * 15:
        pair.add(result(before), result(after))
    a, b, *_ = pair.differences(z := critical_value(4))
    assert (a.baseline, a.value) == pytest.approx((0.3, 0.315))
    assert a.significant
    assert a.difference < z * sqrt(2 * 0.3 * 0.7 / 1000)
    assert b.low < 0 < b.high
    assert (b.significant, b.games_needed) == (False, None)


def test_a_few_games_give_no_interval():
    pair = PairedTotals("", ["bot"] * 3)
    for _ in range(3):
        pair.add(result("b"), result("a"))
    a = next(pair.differences(critical_value(4)))
    assert (a.difference, a.low, a.high, a.significant) == (1, None, None, False)
    assert a.games_needed > 3


def length_change(pairs):
    totals = PairedTotals("", ["bot"] * 3)
    for before, after in pairs:
        totals.add(result("a", before), result("a", after))
    return list(totals.differences(critical_value(4)))[-1]


@pytest.mark.parametrize("games", [24, 100])
@pytest.mark.parametrize("noise", [0, 20])
def test_an_interval_for_length_holds_where_a_few_games_change_a_lot(games, noise):
    rng = Random(1)

    def pair():
        turns = rng.randint(60, 200)
        stalled = rng.randint(0, 1450) if rng.random() < 0.04 else 0
        return turns + stalled, turns + rng.randint(-noise, noise)

    found = [length_change(pair() for _ in range(games)) for _ in range(200)]
    given = [each for each in found if each.low is not None]
    assert len(given) == 200 if noise else len(given) < 5
    assert sum(not each.low <= -0.04 * 725 <= each.high for each in given) <= 10


def test_a_plain_change_in_length_is_found_in_the_games_said_to_be_needed():
    pairs = [(turns, turns - 20) for turns in range(100, 200, 5)]
    small = length_change(pairs)
    assert not small.significant
    assert length_change(islice(cycle(pairs), small.games_needed)).significant


def chance_of(count, games, rate):
    return comb(games, count) * rate**count * (1 - rate) ** (games - count)


def test_an_interval_for_a_rare_change_of_winner_holds():
    games, z, intervals = 200, critical_value(30), []
    for changed in range(20):
        pair = PairedTotals("", ["bot"] * 3)
        for number in range(games):
            pair.add(result("b"), result("a" if number < changed else "b"))
        intervals.append(next(pair.differences(z)))
    for rate in (0.02, 0.025, 0.03, 0.035):
        held = [count for count, each in enumerate(intervals) if each.low <= rate <= each.high]
        assert sum(chance_of(count, games, rate) for count in held) >= 1 - 0.05 / 30


@pytest.mark.parametrize("rate", [0.0017, 0.005, 0.01, 0.99, 0.995, 0.9983])
def test_an_interval_for_a_lopsided_win_rate_holds(rate):
    intervals = [win_rate(wins, 100) for wins in range(101)]
    held = [wins for wins, each in enumerate(intervals) if each.low <= rate <= each.high]
    assert sum(chance_of(wins, 100, rate) for wins in held) >= 0.95
