"""The scripts that fit the bots' weights and an edition's pars."""

from concurrent.futures import ThreadPoolExecutor
from math import log
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from byzantium_core import bots, dump, load, wargame
from byzantium_core.wargame._strategy.evaluation import ASSET_VALUES, forecast
from byzantium_core.wargame._strategy.weights import WEIGHTS
from fitting import evaluation, greedy, pars
from fitting.wargame_self_play import Game, Runner, play, rival, steps

from .manual_game import POWERS, small_edition


@pytest.fixture
def pool():
    with ThreadPoolExecutor(1) as executor:
        yield executor


def short_game():
    rules = wargame.Rules(years=2, colonies=True, new_stratagems=True)
    return Game(
        wargame.Edition.built_in("reconstruction_1"),
        1,
        rules,
        "short",
        dict.fromkeys(POWERS, WEIGHTS),
    )


def test_the_scripts_play_the_same_game_as_greedy():
    game = short_game()
    played = bots.play(game.start(), dict.fromkeys(POWERS, bots.make("greedy")), game.seed)
    assert list(steps(game)) == [step for _, step in played]


def test_a_result_has_the_points_behind_each_score():
    game = short_game()
    result = play(game)
    for power, holdings in game.edition.scenarios[0].powers.items():
        points = sum(result["at_income"][power]) + result["at_year_end"][power][-1]
        assert points - 3 * holdings.par == result["scores"][power]


def test_the_rival_is_the_one_that_each_scenario_names():
    for scenario in wargame.catalogue().scenarios:
        assert f"The rival is the {rival(scenario).title()}." in scenario.history


def test_a_run_resumes_from_its_log(pool, tmp_path):
    assert Runner(pool, tmp_path / "log").run(str.upper, ["a", "b"]) == ["A", "B"]
    assert Runner(pool, tmp_path / "log").run(str.lower, ["b", "C"]) == ["B", "c"]


def test_tuning_moves_a_weight_towards_the_value_that_wins():
    def result(game):
        errors = {seat: log(each.garrison / 0.6) for seat, each in game.weights.items()}
        return {"reason": "years", "scores": {seat: -10 * errors[seat] ** 2 for seat in errors}}

    runner = SimpleNamespace(run=lambda _, games: list(map(result, games)))
    assert greedy.START.garrison < 0.3
    assert greedy.tune(runner, steps=40).garrison == pytest.approx(0.6, rel=0.2)


def test_the_fit_of_the_evaluation_finds_planted_weights_whoever_was_ahead_already():
    rng, names = np.random.default_rng(1), list(ASSET_VALUES)
    planted = {name: rng.normal() for name in names if name not in evaluation.BY_JUDGEMENT}
    values = [(ASSET_VALUES | planted)[name] for name in names]

    def way(ahead):
        """Half of each asset turns into score. Being ahead brings both assets and score."""
        assets = rng.normal(ahead, size=len(names))
        score = assets @ values / 2 + 20 * ahead + rng.normal(scale=0.2)
        return [[0, *assets], [score, *assets / 2]]

    turns = [[way(ahead) for _ in range(3)] for ahead in rng.normal(size=1000)]
    assert evaluation.fitted(turns) == pytest.approx(planted, abs=0.05)


def test_the_fit_of_the_evaluation_sees_the_lead_that_the_bots_forecast():
    state, us, them = next(evaluation.turns(evaluation.duels(1)[0]))
    score, *assets = evaluation.lead(state, us, them)
    foreseen = forecast(state)[us] - forecast(state)[them]
    assert score + np.dot(assets, list(ASSET_VALUES.values())) == pytest.approx(foreseen)


def lopsided_result(rng):
    """The Muslim's points grow and are skewed, and it wins one game in five outright in year 2."""
    sudden, luck = rng.random() < 0.2, rng.expovariate(1 / 20)
    points = {"byzantine": [40] * 4, "muslim": [round(10 + year * luck) for year in range(4)]}
    years = 2 if sudden else 3
    return {
        "reason": "constantinople" if sudden else "years",
        "winners": ["muslim"],
        "at_income": {seat: each[:years] for seat, each in points.items()},
        "at_year_end": {seat: each[1 : years + 1] for seat, each in points.items()},
    }


@pytest.mark.parametrize("years", [1, 2, 3])
def test_fitted_pars_give_equal_wins_after_any_number_of_years(years):
    rng = Random(1)
    results = [lopsided_result(rng) for _ in range(1000)]
    totals = pars.fitted_totals(results, POWERS[:2], 3)[years]

    def muslim_wins(result):
        if result["reason"] == "constantinople" and years > 1:
            return True
        ours, theirs = [
            sum(result["at_income"][seat][:years]) + result["at_year_end"][seat][years - 1] - par
            for seat, par in zip(POWERS[:2], totals, strict=True)
        ]
        return theirs > ours

    assert 460 < sum(map(muslim_wins, results)) < 540


def test_the_gap_between_the_fits_of_two_lengths_is_spread_over_the_years_between():
    short, long = np.cumsum([[10, 10]] * 2, axis=0), np.cumsum([[10, 13]] * 5, axis=0)
    table = pars.as_pars(pars.joined([short, long]), 5)
    assert table.T.tolist() == [[10] * 5, [10, 10, 15, 15, 15]]


def test_any_edition_gets_a_par_table_for_each_set_of_players(pool):
    data = small_edition(treasury=0) | {"istria": None, "buda": None}
    data["scenarios"][0] |= {"years": 1, "istria": None}
    fitted = pars.fit(load(data, wargame.Edition), Runner(pool, None), main=1, other=1)
    assert len(load(dump(fitted), wargame.Edition).scenarios[0].par_tables) == 14
