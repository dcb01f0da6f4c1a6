"""Pars by year, by who plays, and by whether there are colonies."""

import pytest

from byzantium_core import InvalidData, wargame
from byzantium_core.wargame._rules.projection import projected_scores

from ..manual_game import ManualGame

BYZANTINE_POINTS = 15
"""Its five areas and one city, in the small edition."""
RISING = [1, 2, 4, 8, 16, 32]
DUEL = {"pars": {"byzantine": RISING, "muslim": [3] * 6}}


def par_tables(*tables):
    return lambda edition: edition["scenarios"][0].update(par_tables=list(tables))


def byzantine_pars(game):
    """The par taken off at each scoring, in a game where nobody moves."""
    events = [*wargame.opening(game.state), *game.finish().events]
    scored = [each for each in events if isinstance(each, wargame.Scored)]
    return [BYZANTINE_POINTS - each.points for each in scored if each.power == "byzantine"]


def test_each_year_has_its_par_and_the_end_has_one_more():
    assert byzantine_pars(ManualGame(change=par_tables(DUEL))) == RISING


def test_a_shortened_game_ends_on_the_par_that_follows_its_last_year():
    assert byzantine_pars(ManualGame(change=par_tables(DUEL), years=2)) == [1, 2, 4]


@pytest.mark.parametrize("set_up", [{"players": 3}, {"colonies": True}])
def test_a_game_that_fits_no_table_uses_the_single_par(set_up):
    assert byzantine_pars(ManualGame(change=par_tables(DUEL), years=1, **set_up)) == [5, 5]


def test_a_game_with_colonies_has_its_own_table():
    variant = {"pars": {"byzantine": [9] * 6, "muslim": [3] * 6}, "colonies": True}
    game = ManualGame(change=par_tables(DUEL, variant), years=1, colonies=True)
    assert byzantine_pars(game) == [9, 9]


@pytest.mark.parametrize("turn", ["byzantine", "muslim"])
def test_the_bots_forecast_with_the_pars_that_remain(turn):
    game = ManualGame(change=par_tables(DUEL), years=4).until(turn, year=701)
    assert projected_scores(game.state) == dict(game.finish().outcome.scores)


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ([DUEL, DUEL], r"par_tables\[1\]: an earlier table has the same powers"),
        ([{"pars": {"frank": RISING, "muslim": RISING}}], "pars: needs the Byzantine"),
        ([{"pars": {"byzantine": RISING, "muslim": [1, 2]}}], "muslim: has 2 pars, but needs 6"),
    ],
)
def test_a_par_table_that_cannot_be_used_is_refused(tables, message):
    with pytest.raises(InvalidData, match=message):
        ManualGame(change=par_tables(*tables))
