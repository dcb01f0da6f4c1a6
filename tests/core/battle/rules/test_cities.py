import pytest

from byzantium_core import battle

from ..table import arrange, draw, events, first_player, land, options, play, spectator_view

CAPITAL_AND_MORE = {"constantinople": "al_sadin", "athens": "al_sadin", "smyrna": "freydis"}


def test_an_open_city_is_captured_for_one_army():
    state = land(arrange(armies=3), "athens")
    assert options(state) == ["capture athens", "pass"]
    assert events(state, "capture athens")[0] == battle.Captured(
        "demetrios", "athens", "army", None
    )
    state = play(state, "capture athens")
    assert spectator_view(state).owners == {"athens": "demetrios"}
    assert (first_player(state).armies, spectator_view(state).discard) == (2, {"army": 1})


def test_a_capture_may_be_declined():
    state = land(arrange(armies=1), "athens")
    assert events(state, "pass")[0] == battle.Passed("demetrios")
    state = play(state, "pass")
    assert (spectator_view(state).owners, first_player(state).armies) == ({}, 1)


def test_without_an_army_a_city_offers_nothing():
    assert battle.actor(land(arrange(), "athens")) == "al_sadin"


@pytest.mark.parametrize("city", ["athens", "constantinople"])
def test_an_owned_city_cannot_be_taken_with_armies(city):
    assert battle.actor(land(arrange(armies=2, owners={city: "al_sadin"}), city)) == "al_sadin"


def test_the_capital_takes_two_armies():
    assert battle.actor(land(arrange(armies=1), "constantinople")) == "al_sadin"
    state = play(land(arrange(armies=2), "constantinople"), "capture constantinople")
    assert spectator_view(state).owners == {"constantinople": "demetrios"}
    assert (first_player(state).armies, spectator_view(state).discard) == (0, {"army": 2})


def test_capture_needs_army_off_makes_an_ordinary_city_free():
    for armies in (0, 1):
        state = land(arrange(armies=armies, rules={"capture_needs_army": False}), "athens")
        assert events(state, "capture athens")[0] == battle.Captured(
            "demetrios", "athens", "landing", None
        )
        assert first_player(play(state, "capture athens")).armies == armies


def test_capture_needs_army_off_leaves_the_capital_at_two():
    rules = {"capture_needs_army": False}
    assert battle.actor(land(arrange(armies=1, rules=rules), "constantinople")) == "al_sadin"
    state = play(land(arrange(armies=2, rules=rules), "constantinople"), "capture constantinople")
    assert first_player(state).armies == 0


def test_a_navy_reaches_any_open_city_the_capital_too_or_any_exposed_city():
    state = land(arrange(owners={"athens": "al_sadin", "smyrna": "demetrios"}), "navy_west")
    assert options(state) == ["capture athens", "capture constantinople", "capture antioch", "pass"]


def test_a_navy_leaves_the_pawn_in_place_and_is_spent_for_everyone():
    state = land(arrange(owners={"athens": "al_sadin"}), "navy_west")
    assert events(state, "capture athens")[:2] == (
        battle.NavySpent("demetrios", "navy_west"),
        battle.Captured("demetrios", "athens", "navy", "al_sadin"),
    )
    state = play(state, "capture athens")
    assert (first_player(state).tile, spectator_view(state).navies) == ("navy_west", ("navy_east",))
    assert battle.actor(land(state, "navy_west")) == "demetrios"
    assert "capture athens" in options(land(state, "navy_east"))


def test_passing_leaves_a_navy_unspent():
    state = land(arrange(), "navy_west")
    assert events(state, "pass")[0] == battle.Passed("demetrios")
    assert spectator_view(play(state, "pass")).navies == ("navy_west", "navy_east")


def test_the_capitals_owner_exposes_the_capital_alone():
    state = arrange("demetrios al_sadin freydis", owners=CAPITAL_AND_MORE)
    assert options(draw(state, "sack")) == ["capture constantinople", "capture smyrna"]
    assert "capture athens" not in options(land(state, "navy_west"))


def test_capital_shields_cities_off_exposes_them_all_but_still_stops_rebellion():
    rules = {"capital_shields_cities": False}
    state = arrange("demetrios al_sadin freydis", owners=CAPITAL_AND_MORE, rules=rules)
    assert "capture athens" in options(draw(state, "sack"))
    assert "capture athens" in options(land(state, "navy_west"))
    state = arrange("al_sadin freydis", owners=CAPITAL_AND_MORE, rules=rules)
    assert battle.actor(draw(state, "rebellion")) == "freydis"


@pytest.mark.parametrize(("rules", "score"), [({}, 3), ({"capital_points": 3}, 4)])
def test_a_city_scores_one_and_the_capital_its_points(rules, score):
    state = arrange("al_sadin freydis demetrios", owners=CAPITAL_AND_MORE, rules=rules)
    assert [player.score for player in spectator_view(state).players] == [score, 1, 0]
