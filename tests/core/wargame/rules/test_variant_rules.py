"""Sariego's variant, parts 3 to 6, sentence by sentence, with each switch on and off."""

import pytest

from byzantium_core import InvalidData, dump, load, wargame

from ..manual_game import COUNTERATTACK, DECISIVE, MARGINAL, NO_EFFECT, ManualGame

HOME_AREAS = {"home_areas": True, "colonies": True}
COLONIES = {"colonies": True}


def columns(attackers, defenders):
    """The column rolled on with defence points, and without."""
    found = []
    for switch in (True, False):
        forces = {"byzantine": "syria:" + "F" * attackers, "muslim": "syria:" + "F" * defenders}
        game = ManualGame(defense_points=switch, **forces).operate("byzantine_1")
        game.do("attack muslim_1 engagement", NO_EFFECT)
        found.append(game.happened(wargame.CombatRolled)[0].column)
    return found


def test_3_a_portion_of_the_defenders_strength_figures_in_the_column_of_every_attack():
    for switch, column in [(True, 2), (False, 3)]:
        game = ManualGame(byzantine="syria:FF", muslim="syria:FFF", defense_points=switch)
        game.operate("byzantine_1").do("attack muslim_1 raid", COUNTERATTACK)
        assert game.do("attack byzantine_1 raid").view.column == column


def test_3_a_defending_force_of_one_is_worth_nothing():
    assert columns(5, 1) == [5, 5]


@pytest.mark.parametrize("defenders", [2, 3])
def test_3_two_or_three_defenders_lower_the_column_by_one(defenders):
    assert columns(5, defenders) == [4, 5]


@pytest.mark.parametrize("defenders", [4, 5, 6, 12])
def test_3_four_or_more_defenders_lower_the_column_by_two(defenders):
    assert columns(5, defenders) == [3, 5]


def test_3_defense_points_are_subtracted_from_the_attackers_strength_to_give_the_column():
    assert [columns(strength, 4) for strength in (8, 9, 10)] == [[6, 8], [7, 8], [8, 8]]


def test_3_the_column_never_falls_below_one():
    assert [columns(1, 2), columns(1, 4), columns(2, 4)] == [[1, 1], [1, 1], [1, 2]]


def test_3_tactics_comes_after_defense_points_and_the_one_column():
    game = ManualGame(byzantine="syria:F", muslim="syria:FFFF", defense_points=True)
    game.give("byzantine", "tactics").operate("byzantine_1")
    assert game.do("attack muslim_1 raid", "play tactics").view.column == 3


def test_3_defense_points_do_not_lessen_a_marginal_victorys_losses():
    game = ManualGame(byzantine="syria:FFF", muslim="syria:FFFF", defense_points=True)
    assert (
        game.operate("byzantine_1").do("attack muslim_1 raid", MARGINAL).force("muslim_1")
        == "syria:F"
    )


def test_4_the_rule_must_be_used_with_colonies():
    with pytest.raises(InvalidData, match="home_areas: needs `colonies`"):
        wargame.Rules(home_areas=True)
    assert not wargame.Rules(colonies=True).home_areas


def recruiting_places(game):
    return game.until("byzantine").do("recruit militia").targets("place")


def test_4_the_areas_controlled_at_the_start_are_a_powers_home_areas():
    start = {"thrace", "greece", "anatolia", "sirmium", "crete"}
    for rules, places in [(HOME_AREAS, start), (COLONIES, start | {"armenia"})]:
        game = ManualGame(byzantine="armenia:F", **rules).until("muslim")
        assert game.state.control["armenia"] == "byzantine"
        assert recruiting_places(game) == places


def test_4_building_a_colony_extends_the_home_area():
    for rules, before in [(HOME_AREAS, False), (COLONIES, True)]:
        game = ManualGame(byzantine="armenia:F anatolia:M", **rules).until("byzantine", year=701)
        assert ("armenia" in game.do("recruit warrior").targets("place")) == before
        game.do("place thrace", "colony armenia", "recruit warrior", "place armenia")
        assert "move armenia" in game.operate("byzantine_2").options()


def test_4_anothers_colony_is_no_home_area():
    game = ManualGame(byzantine="anatolia:M", **HOME_AREAS).until("muslim").do("colony syria")
    assert game.operate("byzantine_1").refuses("move syria") == "militia_stays_home"


@pytest.mark.parametrize("units", ["M", "FFFM"])
def test_4_a_militia_unit_cannot_move_outside_its_powers_home_areas(units):
    game = ManualGame(byzantine=f"anatolia:{units}", **HOME_AREAS).operate("byzantine_1")
    assert (game.targets("move"), game.refuses("move syria")) == (
        {"thrace"},
        "militia_stays_home",
    )
    off = ManualGame(byzantine=f"anatolia:{units}", **COLONIES).operate("byzantine_1")
    assert off.targets("move") == {"thrace", "syria", "armenia"}


def test_4_militia_cannot_be_shipped_outside_the_home_areas_either():
    for rules, coasts in [(HOME_AREAS, set()), (COLONIES, {"crete"})]:
        game = ManualGame(muslim="syria:M", **rules).operate("muslim_1")
        assert game.targets("sail") == coasts
        assert "move caliphate" in game.options()


def test_4_a_force_that_leaves_its_militia_behind_may_go_anywhere():
    game = ManualGame(byzantine="anatolia:FM", **HOME_AREAS).do("end", "activate byzantine_1")
    assert "move syria" in game.do("leave militia", "die 1").options()


def test_4_recruitment_is_confined_to_home_areas():
    assert "arabia" not in recruiting_places(ManualGame(byzantine="arabia:F", **HOME_AREAS))
    assert "arabia" in recruiting_places(ManualGame(byzantine="arabia:F", **COLONIES))


def test_4_the_rule_only_narrows_recruitment_so_a_lost_home_area_needs_a_force():
    game = ManualGame(byzantine="thrace:F", muslim="greece:M", **HOME_AREAS).until("muslim")
    assert "greece" not in recruiting_places(game)
    game.do("place crete").operate("byzantine_1").do("move greece", "pass").until("muslim")
    assert "greece" in recruiting_places(game)


def test_4_the_home_box_is_a_home_area():
    assert (
        "place caliphate"
        in ManualGame(**HOME_AREAS).until("muslim").do("recruit militia").options()
    )


def auction(**options):
    return ManualGame(limited_alliance=True, **options)


def allied(**options):
    return auction(**options).do("bid 1", "bid 0", "choose frank")


def seats(game):
    return [game.power(power).seat for power in ("frank", "khazar")]


@pytest.mark.parametrize("players", [3, 4])
def test_5_it_applies_only_in_a_two_player_game(players):
    with pytest.raises(InvalidData, match="Limited Alliance needs exactly two players"):
        ManualGame(players, limited_alliance=True)
    assert ManualGame(players).actor == "byzantine"


def test_5_powers_begin_with_an_alliance_with_a_neutral():
    game = allied()
    assert (seats(game), game.state.year) == (["byzantine", "muslim"], 700)
    assert (game.until("khazar").actor, game.state.year) == ("muslim", 700)
    assert seats(ManualGame()) == [None, None]


def test_5_players_bid_treasury_points_after_set_up():
    game = auction(treasury=3)
    assert (game.view.phase, game.state.forces) == ("auction", ManualGame().state.forces)
    assert game.options() == ["bid 0", "bid 1", "bid 2", "bid 3"]
    assert (game.refuses("bid 4"), game.do("bid 3").actor) == ("cannot_afford", "muslim")
    assert ManualGame().refuses("bid 0") == "wrong_decision"


@pytest.mark.parametrize(("bids", "winner"), [((5, 4), "byzantine"), ((0, 1), "muslim")])
def test_5_the_high_bidder_chooses_which_neutral_to_control_as_a_limited_ally(bids, winner):
    game = auction().do(*[f"bid {bid}" for bid in bids])
    assert (game.actor, game.options()) == (winner, ["choose frank", "choose khazar"])
    khazar = game.do("choose khazar").power("khazar")
    assert (khazar.seat, khazar.limited) == (winner, True)
    assert ManualGame().refuses("choose khazar") == "wrong_decision"


def test_5_only_the_winner_pays():
    game = auction().do("bid 4", "bid 7")
    assert (game.power("byzantine").treasury, game.power("muslim").treasury) == (20, 13)


def test_5_the_other_neutral_goes_to_the_loser_of_the_auction():
    khazar = allied().power("khazar")
    assert (khazar.seat, khazar.limited) == ("muslim", True)
    assert ManualGame().finish().power("khazar").seat is None


@pytest.mark.parametrize(
    ("dice", "winner"), [("52", "byzantine"), ("25", "muslim"), ("334421", "byzantine")]
)
def test_5_a_tied_bid_is_determined_by_a_competitive_die_roll(dice, winner):
    game = auction().do("bid 2", "bid 2", *[f"die {face}" for face in dice])
    assert (game.actor, game.decision, game.power(winner).treasury) == (winner, "pick_ally", 18)
    assert ManualGame().refuses("die 5") == "wrong_decision"


def test_5_a_large_treasury_bids_in_two_steps_whatever_it_bids():
    game = auction(treasury=9950)
    assert len(game.options()) == 100
    assert game.do("bid_hundreds 99").options()[-1] == "bid 50"
    game.do("bid 7", "bid_hundreds 0", "bid 99")
    assert game.power("byzantine").treasury == 9950 - 9907


def test_5_a_treasury_of_a_hundred_is_the_smallest_that_bids_in_two_steps():
    assert auction(treasury=99).options()[-1] == "bid 99"
    game = auction(treasury=100)
    assert game.options() == ["bid_hundreds 0", "bid_hundreds 1"]
    assert game.do("bid_hundreds 0").options()[-1] == "bid 99"


def test_5_an_auction_can_be_saved_at_every_step():
    game = auction(treasury=150)
    for action in ["bid_hundreds 1", "bid 7", "bid_hundreds 1", "bid 7", "die 2", "die 1"]:
        assert load(dump(game.state), wargame.State) == game.state
        game.do(action)
    assert (game.actor, game.power("byzantine").treasury) == ("byzantine", 43)


def defeated(game, die):
    return game.operate("muslim_1").do("attack frank_1 engagement", die)


FACING = {"muslim": "armenia:FF", "frank": "armenia:M lombardy:F"}


def test_5_the_alliance_is_in_effect_until_the_ally_suffers_a_decisive_defeat():
    assert defeated(allied(**FACING), MARGINAL).power("frank").seat == "byzantine"
    assert defeated(allied(**FACING), DECISIVE).power("frank").seat is None
    off = ManualGame(**FACING).give("byzantine", "alliance").do("play alliance", "choose frank")
    assert defeated(off, DECISIVE).power("frank").seat == "byzantine"


def test_5_a_decisive_defeat_in_its_own_turn_ends_the_alliance_and_the_turn():
    game = allied(**FACING).give("frank", "revolt").operate("frank_1")
    game.do("attack muslim_1 engagement", "pass", COUNTERATTACK, "attack frank_1 raid", DECISIVE)
    assert (game.do("draw tactics").view.turn, game.power("frank").markers) == ("khazar", ())


def test_5_neither_peace_nor_the_defeat_of_its_rebels_or_its_patron_ends_the_alliance():
    assert allied().do("buy", "draw peace").power("frank").seat == "byzantine"
    game = allied(muslim="armenia:F", frank="armenia:M!", byzantine="armenia:M").operate("muslim_1")
    game.do("attack frank_rebels_1 raid", DECISIVE, "draw revolt")
    assert game.do("attack byzantine_1 raid", "pass", DECISIVE).power("frank").seat == "byzantine"


def test_5_a_defeated_ally_is_neutral_again_and_can_be_brought_in_the_normal_way():
    game = defeated(allied(**FACING), DECISIVE).do("draw alliance").until("khazar")
    assert "frank" not in [event.power for event in game.happened(wargame.TurnStarted)]
    frank = game.until("muslim").do("play alliance", "choose frank").power("frank")
    assert (frank.seat, frank.limited) == ("muslim", False)
    assert game.do("buy", "draw peace").power("frank").seat is None
    off = ManualGame().give("byzantine", "alliance").do("play alliance", "choose frank")
    assert not off.power("frank").limited


def intercepts_on(interceptor, mover, switch):
    faces = []
    for face in range(1, 7):
        forces = {"byzantine": f"anatolia:{mover}", "muslim": f"syria:{interceptor}"}
        game = ManualGame(basileus_interception=switch, **forces).operate("byzantine_1")
        if game.do("move syria", "intercept muslim_1", f"die {face}").decision == "table":
            faces.append(face)
    return faces


def test_6_a_force_led_by_the_basileus_intercepts_on_one_to_four():
    assert intercepts_on("F*", "F", True) == [1, 2, 3, 4]
    assert intercepts_on("F*", "F", False) == intercepts_on("F", "F", True) == [1, 2, 3]


def test_6_against_a_force_led_by_another_basileus_the_standard_one_to_three_is_used():
    assert intercepts_on("F*", "F*", True) == intercepts_on("F*", "F*", False) == [1, 2, 3]
