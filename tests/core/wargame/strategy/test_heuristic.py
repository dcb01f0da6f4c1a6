"""That `greedy` does what a sensible player would, and that `search` judges positions soundly."""

import random

import pytest

from byzantium_core import bots, load, wargame
from byzantium_core.wargame._strategy.evaluation import assets, forecast

from ..manual_game import POWERS, ManualGame, small_edition

GREEDY = bots.make("greedy")
evaluate = wargame.HEURISTIC.evaluate


def choice(game):
    return str(bots.choose(game.state, GREEDY, random.Random(0)))


def play_while(game, *decisions):
    """Let greedy decide for as long as it faces these decisions, and say what it did."""
    done = []
    while game.decision in decisions:
        done.append(choice(game))
        game.do(done[-1])
    return done


def real_tables(edition):
    built_in = wargame.catalogue().edition.tables
    edition["tables"] = {table: list(map(list, columns)) for table, columns in built_in.items()}


def no_markers(edition):
    edition["markers"] = {}


def test_it_raises_an_army_that_it_can_pay():
    game = ManualGame(change=no_markers, treasury=5).until("byzantine")
    for year in (701, 702, 703):
        play_while(game, "spend", "place_recruit")
        assert not game.until("byzantine", year=year).happened(wargame.Rebelled)
    army = [
        unit for force in game.state.forces if force.power == "byzantine" for unit in force.units
    ]
    assert len(army) >= 10


def test_it_recruits_nothing_that_would_rebel():
    game = ManualGame(change=no_markers, treasury=6, muslim="syria:WWWWWWWWWWWW*").until("muslim")
    assert "recruit militia" in game.options()
    assert choice(game) == "end"


def test_it_recruits_where_the_invader_is():
    assert choice(ManualGame(muslim="thrace:WW").do("recruit field_army")) == "place thrace"


def test_it_builds_a_colony_away_from_the_enemy():
    def full_army(edition):
        no_markers(edition)
        edition["counters"]["byzantine"] = {"field_army": 10}

    game = ManualGame(
        change=full_army, colonies=True, byzantine="thrace:FFFFFFFFFF*", muslim="syria:WWWW"
    )
    assert choice(game) in {"colony greece", "colony crete", "colony thrace", "colony sirmium"}


def test_it_buys_markers_with_what_the_army_does_not_need():
    def few_counters(edition):
        edition["counters"]["byzantine"] = {"militia": 1}

    assert choice(ManualGame(change=few_counters)) == "buy"


def test_it_buys_markers_before_troops_while_an_alliance_may_be_drawn():
    def no_alliance(edition):
        edition["markers"].pop("alliance")

    assert choice(ManualGame(years=5)) == "buy"
    assert choice(ManualGame(years=1)).startswith("recruit")
    assert choice(ManualGame(years=5, change=no_alliance)).startswith("recruit")


def test_it_does_not_hope_to_draw_an_alliance_that_its_own_side_holds():
    def rating_of_buy(game):
        view = wargame.view(game.state, "byzantine")
        return wargame.HEURISTIC.rate(view, [wargame.Buy()])[0]

    holding_both = ManualGame().give("byzantine", "alliance", "alliance")
    assert rating_of_buy(holding_both) == rating_of_buy(ManualGame(4).until("byzantine"))
    assert rating_of_buy(holding_both) < rating_of_buy(ManualGame())


def test_it_marches_on_the_richer_of_two_open_areas():
    areas = {"byzantine": "thrace crete", "muslim": "syria arabia anatolia greece"}
    game = ManualGame(byzantine="thrace:FF", areas=areas).operate("byzantine_1", 1)
    assert choice(game) == "move anatolia"
    assert choice(game.edit(lambda saved: saved.update(op=2)).do("move anatolia")) == "halt"


def test_it_besieges_the_city_that_stands_between_it_and_an_area():
    assert choice(ManualGame(byzantine="syria:FFFF").operate("byzantine_1")).startswith("besiege")


def test_it_spends_nothing_on_a_hopeless_siege():
    game = ManualGame(muslim="thrace:WW").operate("muslim_1")
    assert "besiege constantinople" in game.options()
    assert choice(game) != "besiege constantinople"


def test_it_goes_for_constantinople_with_an_army_that_can_take_it():
    assert choice(ManualGame(muslim="anatolia:WWWWWWWW").operate("muslim_1")) == "move thrace"


def test_it_leaves_a_neutral_alone():
    game = ManualGame(byzantine="magyars:FFFF").operate("byzantine_1")
    assert "besiege buda" in game.options()
    assert choice(game) != "besiege buda"


@pytest.mark.parametrize("best", ["engagement", "raid", "assault"])
def test_it_picks_the_table_by_the_odds(best):
    def one_good_table(edition):
        edition["tables"][best][3] = ["no_effect", *["marginal"] * 4, "decisive"]

    game = ManualGame(change=one_good_table, byzantine="thrace:FFFF", muslim="thrace:WWW")
    assert choice(game.operate("byzantine_1", 1)) == f"attack muslim_1 {best}"


@pytest.mark.parametrize(("ours", "answer"), [("FFFFF", "intercept byzantine_1"), ("M", "pass")])
def test_it_intercepts_only_at_good_odds(ours, answer):
    game = ManualGame(change=real_tables, byzantine=f"anatolia:{ours}", muslim="syria:WWWWW")
    assert choice(game.operate("muslim_1").do("move anatolia")) == answer


def test_it_leaves_its_cheapest_unit_to_garrison_a_threatened_area():
    game = ManualGame(byzantine="anatolia:FFFM", muslim="syria:WWW").until("byzantine", "command")
    assert play_while(game.do("activate byzantine_1"), "regroup") == ["leave militia", "roll"]


def test_it_leaves_militia_at_home_when_they_would_confine_the_army():
    game = ManualGame(colonies=True, home_areas=True, byzantine="greece:FFMM")
    play_while(game.until("byzantine", "command").do("activate byzantine_1"), "regroup")
    assert game.force("byzantine_1") == "greece:FF"


def test_it_keeps_tactics_when_the_column_cannot_rise():
    for units, answer in (("FF", "play tactics"), ("FFFFFFFF", "pass")):
        game = ManualGame(change=real_tables, byzantine=f"thrace:{units}", muslim="thrace:WW")
        game.give("byzantine", "tactics").operate("byzantine_1").do("attack muslim_1 engagement")
        assert choice(game) == answer


@pytest.mark.parametrize(("years", "answer"), [(5, "pass"), (1, "play treachery")])
def test_it_keeps_treachery_for_constantinople_while_there_is_time(years, answer):
    game = ManualGame(muslim="magyars:WW", years=years).give("muslim", "treachery")
    assert choice(game.operate("muslim_1").do("besiege buda")) == answer


def test_it_plays_treachery_at_constantinople():
    game = ManualGame(muslim="thrace:WWWWWW").give("muslim", "treachery").operate("muslim_1")
    assert choice(game.do("besiege constantinople")) == "play treachery"


def test_it_would_rather_defeat_a_limited_ally_than_its_player():
    game = ManualGame(
        limited_alliance=True, byzantine="thrace:FFFF", muslim="thrace:WW", frank="thrace:WW"
    )
    game.do("bid 1", "bid 0", "choose khazar").operate("byzantine_1", 1)
    view = wargame.view(game.state, "byzantine")
    attacks = [wargame.Attack(force, "assault") for force in ("frank_1", "muslim_1")]
    on_ally, on_player = wargame.HEURISTIC.rate(view, attacks)
    assert on_ally > on_player


def test_it_allies_with_the_stronger_neutral():
    game = ManualGame(khazar="magyars:NNNNNN").give("byzantine", "alliance")
    assert choice(game) == "play alliance"
    assert choice(game.do("play alliance")) == "choose khazar"


def test_it_bids_only_for_an_ally_that_is_better_than_the_other():
    assert choice(ManualGame(limited_alliance=True, khazar="magyars:N")) == "bid 0"
    assert choice(ManualGame(limited_alliance=True, khazar="magyars:NNNNNNNNN")) == "bid 4"


def test_it_seeks_a_truce_on_an_armed_border_and_refuses_one_when_it_has_the_upper_hand():
    threatened = ManualGame(4, frank="croatia:WW").set("muslim", score=100)
    assert choice(threatened).startswith("offer frank")
    assert choice(ManualGame(4, muslim="anatolia:WWWWWWWW").do("offer muslim 0")) == "decline"
    assert choice(ManualGame(4).do("offer muslim 3")) == "accept"


def test_more_land_and_more_units_are_judged_better():
    def share(**position):
        return evaluate(ManualGame(**position).until("byzantine", "command").state, "byzantine")

    richer = {"byzantine": "thrace greece anatolia sirmium crete armenia"}
    assert 0 < share(muslim="syria:WWWW") < share() < share(areas=richer) < 1
    assert share() < share(byzantine="greece:FF")


def test_an_area_counts_as_taken_once_a_force_stands_in_it():
    areas = {"byzantine": "thrace crete", "muslim": "syria arabia anatolia greece"}
    game = ManualGame(byzantine="thrace:FF", areas=areas).operate("byzantine_1", 2)
    before = forecast(game.state)
    after = forecast(game.do("move anatolia").state)
    assert game.state.control["anatolia"] == "muslim"
    assert after["byzantine"] > before["byzantine"]
    assert after["muslim"] < before["muslim"]


def test_provoking_a_neutral_costs_nothing_in_the_year_that_it_withdrew():
    def gain(withdrawn):
        areas = {"frank": "lombardy croatia"}
        game = ManualGame(byzantine="sirmium:FF", areas=areas).operate("byzantine_1", 2)
        game.edit(lambda saved: saved.update(withdrawn=withdrawn))
        return forecast(game.do("move croatia").state)["byzantine"]

    assert gain(["frank"]) > gain([]) + 30


def test_land_left_empty_beside_an_enemy_army_is_judged_a_risk():
    def at_risk(enemy):
        return assets(ManualGame(byzantine="thrace:FF", muslim=enemy).state, "byzantine")[
            "empty_land"
        ]

    assert at_risk("syria:WWWW") > at_risk("arabia:W")


def test_search_keeps_its_effort_for_a_players_own_operations():
    game = ManualGame(byzantine="anatolia:FFF")
    assert not wargame.HEURISTIC.searches(wargame.view(game.state, "byzantine"))
    state = game.operate("byzantine_1").state
    assert wargame.HEURISTIC.searches(wargame.view(state, "byzantine"))


def test_greedy_games_use_every_unit_table_and_marker_and_land_changes_hands():
    markers = {each.id for each in wargame.catalogue().markers if each.kind != "event"}
    unused = markers | {"field_army", "warrior", "nomad_horde", "militia", "colony", "sail"}
    unused |= {"engagement", "raid", "assault", "accept", "intercept", "bid"}
    for seed in range(12):
        players = POWERS[: 2 + seed % 3]
        rules = wargame.Rules.sariego(players)
        state = wargame.new_game(players, scenario=1 + seed % 4, seed=seed, rules=rules)
        for action, step in bots.play(state, dict.fromkeys(players, GREEDY), seed):
            unused -= set(str(action).split())
            last = step.state
        assert last.control != state.control
        if not unused:
            break
    assert not unused


def free_of_charge(edition):
    edition["costs"]["upkeep"] = dict.fromkeys(edition["costs"]["upkeep"], 0)


def barren(edition):
    for area in edition["areas"]:
        area["value"] = 0
    edition["borders"] = []


def bloodless(edition):
    edition["tables"] = {table: [["counterattack"] * 6] * 8 for table in edition["tables"]}


def ruinous(edition):
    edition["costs"].update(move=99, sail=1, siege=99, marker=9999)
    for area in edition["areas"]:
        area["value"] = 9999


@pytest.mark.parametrize("change", [free_of_charge, barren, bloodless, ruinous])
def test_the_bots_finish_a_game_of_an_odd_edition(change):
    data = small_edition({"byzantine": "syria:FF", "muslim": "syria:WN"}, treasury=150)
    change(data)
    rules = wargame.Rules(years=2, colonies=True, limited_alliance=True, new_stratagems=True)
    state = wargame.new_game(POWERS[:2], edition=load(data, wargame.Edition), rules=rules, seed=1)
    seated = {"byzantine": bots.make("search", effort=10), "muslim": GREEDY}
    *_, (_, last) = bots.play(state, seated, seed=1)
    assert wargame.outcome(last.state).reason == "years"
