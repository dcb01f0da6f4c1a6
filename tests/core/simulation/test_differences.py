"""The statistics of a comparison, on made-up games whose true differences are known."""

from math import sqrt
from random import Random

import pytest

from byzantium_core import GameResult, Outcome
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
