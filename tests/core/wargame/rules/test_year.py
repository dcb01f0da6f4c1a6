"""The sequence of play, diplomacy, control and victory."""

import pytest

from byzantium_core import wargame

from ..manual_game import DECISIVE, POWERS, ManualGame, with_ally, with_truce


def turns(game):
    return [event.power for event in game.happened(wargame.TurnStarted)]


def test_powers_take_turns_in_the_scenarios_order_whatever_the_order_of_the_players():
    game = ManualGame(4, order=("khazar", "muslim", "byzantine", "frank"))
    assert wargame.seats(game.state) == ("khazar", "muslim", "byzantine", "frank")
    assert turns(game.until("khazar", "offer", 701)) == ["khazar", "muslim", "byzantine", "frank"]


def test_unplayed_powers_start_neutral_and_take_no_turn():
    game = ManualGame()
    assert [each.seat for each in game.state.powers] == ["byzantine", "muslim", None, None]
    assert turns(game.until("byzantine", year=701)) == ["muslim", "byzantine"]


def test_a_turn_is_income_then_recruitment_then_operations():
    game = ManualGame().until("byzantine", "command").do("end")
    kinds = [type(event) for event in game.events]
    assert kinds == [
        wargame.TurnStarted,
        wargame.Scored,
        wargame.IncomeCollected,
        wargame.UpkeepPaid,
    ]
    assert (game.view.phase, game.do("end").view.phase) == ("recruitment", "operations")


def test_there_is_no_diplomacy_with_two_players():
    assert (ManualGame(2).view.phase, ManualGame(3).view.phase) == ("recruitment", "diplomacy")


def test_each_player_may_make_one_offer():
    game = ManualGame(3).do("offer muslim 1", "decline")
    assert [game.actor, game.do("pass").actor] == ["muslim", "frank"]
    assert game.do("pass").view.phase == "recruitment"


def test_an_offer_goes_to_another_player_with_up_to_five_points_of_tribute():
    offers = [f"offer {power} {tribute}" for power in ("muslim", "frank") for tribute in range(6)]
    assert ManualGame(3).options() == [*offers, "pass"]
    assert ManualGame(3).refuses("offer khazar 0") == "not_an_opponent"


def test_tribute_is_limited_by_the_offerers_treasury():
    game = ManualGame(3, treasury=2)
    assert "offer muslim 2" in game.options()
    assert game.refuses("offer muslim 3") == "cannot_afford"


@pytest.mark.parametrize(("answer", "treasuries"), [("accept", [16, 24]), ("decline", [20, 20])])
def test_tribute_is_paid_only_if_the_truce_is_accepted(answer, treasuries):
    game = ManualGame(3).do("offer muslim 4")
    assert game.actor == "muslim"
    game.do(answer)
    assert [game.power(power).treasury for power in POWERS[:2]] == treasuries
    assert bool(game.state.truces) == (answer == "accept")


def test_no_second_truce_is_offered_to_the_same_player():
    assert ManualGame(3).do("offer muslim 0", "accept").refuses("offer byzantine 0") == "truce"


def test_a_second_truce_leaves_the_first_in_force():
    game = ManualGame(3, byzantine="anatolia:F")
    game.do("offer muslim 0", "accept", "offer frank 0", "accept")
    assert game.operate("byzantine_1").refuses("move syria") == "truce"


def test_a_truce_forbids_entering_the_others_areas_for_both_sides():
    game = with_truce(ManualGame(3, byzantine="anatolia:F", muslim="syria:F"))
    assert game.operate("byzantine_1").refuses("move syria") == "truce"
    assert game.operate("muslim_1").refuses("move anatolia") == "truce"


def test_a_truce_forbids_recruiting_in_and_taking_the_others_areas():
    game = with_truce(ManualGame(3, byzantine="arabia:F"))
    assert game.do("recruit militia").refuses("place arabia") == "cannot_recruit_there"
    assert game.until("muslim").state.control["arabia"] == "muslim"


def test_a_truce_forbids_attacks_and_sieges():
    game = with_truce(ManualGame(3, byzantine="armenia:F syria:F", muslim="armenia:F"))
    assert game.operate("byzantine_1").refuses("attack muslim_1 engagement") == "truce"
    assert game.operate("byzantine_2").refuses("besiege antioch") == "truce"


def test_a_truce_forbids_interception():
    game = with_truce(ManualGame(3, byzantine="anatolia:F", muslim="armenia:F"))
    assert game.operate("byzantine_1").do("move armenia").decision == "operate"


def test_a_truce_forbids_playing_a_marker_on_the_other():
    forces = {"byzantine": "armenia:F", "muslim": "armenia:F", "frank": "lombardy:F"}
    game = with_truce(ManualGame(3, new_stratagems=True, **forces))
    game.give("byzantine", "revolt", "treasury_graft", "vacillating_force", "conversion")
    assert game.do("play revolt").options() == ["place lombardy"]
    assert "muslim" not in game.do("place lombardy", "play treasury_graft").targets("choose")
    game.do("choose frank", "die 1", "play vacillating_force")
    assert game.options() == ["choose frank"]
    assert game.operate("byzantine_1").refuses("play conversion") == "no_target"


def test_a_truce_binds_and_protects_allies():
    game = ManualGame(3, khazar="anatolia:F", muslim="sirmium:F")
    with_ally(with_truce(game), "khazar")
    assert game.operate("muslim_1").refuses("move magyars") == "truce"
    assert game.operate("khazar_1").refuses("move syria") == "truce"


def test_a_truce_lasts_for_the_year():
    game = with_truce(ManualGame(3, byzantine="anatolia:F")).until("byzantine", year=701)
    assert "move syria" in game.operate("byzantine_1").options()


def test_control_is_taken_when_the_turn_ends():
    game = ManualGame(byzantine="anatolia:F arabia:F").operate("byzantine_1").do("move armenia")
    assert "armenia" not in game.state.control
    control = game.until("muslim").state.control
    assert (control["armenia"], control["arabia"]) == ("byzantine", "byzantine")


def test_control_is_kept_without_a_garrison():
    assert ManualGame().finish().state.control == ManualGame().state.control


@pytest.mark.parametrize(("other", "taken"), [("armenia:M", False), ("armenia:M!", True)])
def test_another_powers_loyal_units_prevent_control_but_rebels_do_not(other, taken):
    game = ManualGame(byzantine="armenia:F", frank=other).until("muslim")
    assert ("armenia" in game.state.control) == taken


def test_rebels_take_no_area_for_their_power():
    assert "armenia" not in ManualGame(byzantine="armenia:F!").until("muslim").state.control


def test_control_needs_every_fortified_city_of_the_area():
    game = ManualGame(byzantine="syria:FF").operate("byzantine_1").do("besiege antioch", "die 6")
    assert "syria" not in game.until("muslim").state.control
    game.operate("byzantine_1").do("besiege damascus", "die 6")
    assert game.until("muslim").state.control["syria"] == "byzantine"


def test_losing_one_city_loses_control_of_its_area_at_once():
    game = ManualGame(byzantine="syria:FF").operate("byzantine_1").do("besiege antioch", "die 6")
    assert "syria" not in game.state.control
    assert game.state.cities["damascus"] == "muslim"


def test_a_player_scores_its_areas_cities_and_colonies_less_par_at_each_income_step():
    game = ManualGame(colonies=True, muslim="greece:M!")
    assert game.power("byzantine").score == 14 + 1 - 5
    game.do("colony greece").until("byzantine", year=701)
    assert game.power("byzantine").score == 10 + 11


def test_a_home_box_and_an_allys_lands_do_not_score():
    game = with_ally(ManualGame()).until("muslim", year=701)
    assert [each.score for each in game.state.powers] == [2 * 10, 2 * (6 + 2 - 5), 0, 0]


def test_players_score_once_more_at_the_end_and_the_highest_wins():
    outcome = ManualGame().finish().outcome
    assert outcome.scores == {"byzantine": 6 * 10, "muslim": 6 * 3}
    assert (outcome.winners, outcome.reason) == (("byzantine",), "years")


def test_ties_share_the_win():
    game = ManualGame(years=1).set("muslim", score=14).finish()
    assert game.outcome.winners == ("byzantine", "muslim")


@pytest.mark.parametrize(("years", "last"), [(None, 704), (2, 701), (50, 704)])
def test_the_years_option_shortens_a_game_but_never_lengthens_it(years, last):
    state = ManualGame(years=years).finish().state
    assert (state.year, wargame.turns_played(state)) == (last, last - 699)


def sack(game, force):
    return game.operate(force).do("besiege constantinople", "die 6")


def test_holding_constantinople_at_two_year_ends_in_a_row_wins_at_once():
    game = sack(ManualGame(muslim="thrace:FFFFFFFF").set("byzantine", score=500), "muslim_1")
    assert game.until("byzantine", year=701).outcome is None
    assert (game.finish().state.year, game.outcome.reason) == (701, "constantinople")
    assert game.outcome.winners == ("muslim",)


def test_constantinople_retaken_between_the_year_ends_wins_nothing():
    game = sack(ManualGame(muslim="thrace:FFFFFFFF", byzantine="greece:FFFFFFFF"), "muslim_1")
    game.operate("byzantine_1").do("move thrace", "pass", "attack muslim_1 assault", DECISIVE)
    game.do("draw revolt", "besiege constantinople", "pass", "die 6")
    assert game.finish().outcome.reason == "years"


def test_constantinople_wins_nothing_for_the_byzantine_or_for_an_ally():
    assert ManualGame().finish().outcome.reason == "years"
    game = ManualGame(frank="thrace:FFFFFFFF").give("muslim", "alliance").until("muslim")
    sack(game.do("play alliance", "choose frank"), "frank_1")
    assert game.finish().state.cities["constantinople"] == "frank"
    assert game.outcome.reason == "years"


def wiped_out():
    game = ManualGame(byzantine="syria:M*", muslim="syria:F", areas={"byzantine": ""})
    return game.operate("muslim_1").do("attack byzantine_1 engagement", "die 5").do("halt", "end")


def test_a_power_with_no_area_home_box_or_unit_is_skipped():
    game = wiped_out()
    assert game.happened(wargame.TurnSkipped) == [wargame.TurnSkipped("byzantine")]
    assert turns(game) == ["muslim"]


def test_a_skipped_player_still_falls_short_of_par():
    assert wiped_out().finish().outcome.scores["byzantine"] == 6 * -5


def test_a_power_with_only_a_force_or_only_an_area_still_plays():
    landless = ManualGame(areas={"byzantine": ""})
    unarmed = ManualGame().edit(lambda saved: saved["forces"].pop(0))
    for game in (landless, unarmed):
        assert turns(game.until("muslim", year=701)) == ["muslim", "byzantine", "muslim"]


def test_a_power_with_only_its_home_box_still_plays():
    game = ManualGame(areas={"muslim": ""}).edit(lambda saved: saved["forces"].pop(1))
    assert game.until("muslim").do("recruit militia").options() == ["place caliphate"]


def test_max_actions_cuts_a_game_off_with_the_scores_as_they_stand():
    game = ManualGame(max_actions=2).do("end", "activate byzantine_1")
    assert game.actor == "chance"
    outcome = game.do("die 3").outcome
    assert (outcome.reason, outcome.scores) == ("limit", {"byzantine": 10, "muslim": 0})
    assert game.refuses("halt") == "game_over"
