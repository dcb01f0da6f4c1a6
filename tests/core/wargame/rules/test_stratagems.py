"""The base game's markers, and neutrals and allies."""

import pytest

from byzantium_core import wargame

from ..manual_game import COUNTERATTACK, DECISIVE, NO_EFFECT, ManualGame, counters, with_ally


def test_a_draw_is_weighted_by_what_is_left_in_the_cup():
    game = ManualGame(change=lambda edition: edition.update(markers={"revolt": 3, "tactics": 1}))
    game.give("muslim", "tactics").do("buy")
    assert wargame.chances(game.state) == ((wargame.Draw("revolt"), 3),)
    assert game.refuses("draw tactics") == "not_in_cup"


def test_used_markers_return_to_the_cup_at_the_years_end():
    game = with_ally(ManualGame())
    assert game.until("frank").state.cup["alliance"] == 1
    assert game.until("byzantine").state.cup["alliance"] == 2


def test_a_marker_must_be_held_and_played_at_its_moment():
    game = ManualGame().give("byzantine", "tactics", "forced_march")
    assert game.refuses("play revolt") == "marker_not_held"
    assert game.refuses("play tactics") == game.refuses("play forced_march") == "wrong_moment"


def test_a_marker_can_be_played_between_activations_and_operations_go_on():
    game = ManualGame(byzantine="thrace:F").give("byzantine", "revolt").operate("byzantine_1")
    game.do("halt", "play revolt", "place syria")
    assert game.force("muslim_rebels_1") == "syria:M!"
    assert game.options() == ["activate byzantine_2", "end"]


def test_alliance_makes_a_neutral_your_ally():
    game = ManualGame(3).until("byzantine").give("byzantine", "alliance", "alliance")
    assert game.do("play alliance").refuses("choose frank") == "not_neutral"
    assert game.do("choose khazar").power("khazar").seat == "byzantine"
    assert game.refuses("play alliance") == "no_target"


def converting(ours="FF", theirs="FWM", **options):
    game = ManualGame(byzantine=f"syria:{ours}", muslim=f"syria:{theirs}", **options)
    return game.give("byzantine", "conversion").operate("byzantine_1")


@pytest.mark.parametrize("face", range(1, 7))
def test_conversion_costs_one_and_on_four_to_six_wins_the_cheapest_units_up_to_own_strength(face):
    game = converting().do("play conversion", "target muslim_1", f"die {face}")
    after = ("syria:FFWM", "syria:F") if face >= 4 else ("syria:FF", "syria:FWM")
    assert (game.force("byzantine_1"), game.force("muslim_1"), game.state.op) == (*after, 5)


def test_conversion_needs_an_operations_point():
    game = ManualGame(byzantine="anatolia:F", muslim="syria:M!").give("byzantine", "conversion")
    game.operate("byzantine_1", 1).do("move syria")
    assert game.refuses("play conversion") == "not_enough_op"


def test_the_last_operations_point_pays_for_a_conversion():
    game = ManualGame(byzantine="syria:F", muslim="syria:M").give("byzantine", "conversion")
    game.operate("byzantine_1", 1).do("play conversion", "target muslim_1", "die 4")
    assert game.force("byzantine_1") == "syria:FM"


def test_conversion_wins_only_what_the_counter_mix_allows():
    game = converting("FFF", "FWWM", change=counters("byzantine", militia=1, warrior=1))
    game.do("play conversion", "target muslim_1", "die 6")
    assert (game.force("byzantine_1"), game.force("muslim_1")) == ("syria:FFFFW", "syria:WM")


def test_converting_ones_own_rebels_needs_no_spare_counter():
    game = ManualGame(byzantine="greece:F greece:W!", change=counters("byzantine", warrior=1))
    game.give("byzantine", "conversion").operate("byzantine_1")
    game.do("play conversion", "target byzantine_rebels_1", "die 4")
    assert (game.force("byzantine_1"), game.force("byzantine_rebels_1")) == ("greece:FW", None)


def test_conversion_is_tried_on_a_rebel_or_foreign_force_in_the_area_without_a_basileus():
    game = converting(theirs="F* syria:M! arabia:M", frank="syria:M").do("play conversion")
    assert game.targets("target") == {"muslim_rebels_1", "frank_1"}
    assert game.refuses("target muslim_1") == "bad_target"


def test_revolt_raises_a_rebel_militia_in_a_hostile_powers_area():
    game = ManualGame().give("byzantine", "revolt").do("play revolt")
    assert game.targets("place") == {"syria", "arabia"}
    assert game.do("place syria").force("muslim_rebels_1") == "syria:M!"


def test_revolt_needs_one_of_the_victims_militia_counters():
    game = ManualGame(change=counters("muslim", militia=1)).give("byzantine", "revolt")
    assert game.refuses("play revolt") == "no_target"


@pytest.mark.parametrize(("strength", "column"), [(1, 3), (6, 8), (7, 8)])
def test_tactics_moves_an_attack_two_columns_up_to_at_most_eight(strength, column):
    game = ManualGame(byzantine="syria:" + "F" * strength, muslim="syria:M")
    game.give("byzantine", "tactics", "tactics").operate("byzantine_1")
    game.do("attack muslim_1 raid", "play tactics")
    assert (game.actor, game.view.column) == ("chance", column)
    assert game.do(NO_EFFECT, "attack muslim_1 raid", "pass").view.column == strength


def test_tactics_can_be_played_in_a_counterattack():
    game = ManualGame(byzantine="syria:F", muslim="syria:M").give("muslim", "tactics")
    game.operate("byzantine_1").do("attack muslim_1 raid", COUNTERATTACK)
    assert game.do("attack byzantine_1 engagement", "play tactics").view.column == 3


def test_treachery_adds_two_to_a_siege():
    for die, holder in [(3, "muslim"), (4, "byzantine")]:
        game = ManualGame(byzantine="syria:F").give("byzantine", "treachery").operate("byzantine_1")
        game.do("besiege antioch", "play treachery", f"die {die}")
        assert game.state.cities["antioch"] == holder


def test_a_chance_to_play_is_offered_to_whoever_holds_any_marker():
    game = ManualGame(byzantine="syria:F", frank="syria:M").give("byzantine", "revolt")
    assert game.operate("byzantine_1").do("besiege antioch").options() == ["pass"]
    assert game.do("pass", "die 1", "attack frank_1 raid").options() == ["pass"]


def test_forced_march_adds_three_operations_points_even_when_none_are_left():
    game = (
        ManualGame(byzantine="thrace:F").give("byzantine", "forced_march").operate("byzantine_1", 1)
    )
    assert game.do("move greece", "play forced_march").state.op == 3


def test_forced_march_adds_to_the_operations_points_in_hand():
    game = (
        ManualGame(byzantine="thrace:F").give("byzantine", "forced_march").operate("byzantine_1", 2)
    )
    assert game.do("play forced_march").state.op == 5


def test_plague_takes_half_of_the_drawers_largest_force_rounded_down():
    game = ManualGame(byzantine="greece:FFFF thrace:FFWNM syria:MMMMMM!").do("buy", "draw plague")
    assert (game.force("byzantine_1"), game.force("byzantine_2")) == ("greece:FFFF", "thrace:FFW")
    assert (game.power("byzantine").markers, game.state.used) == ((), {"plague": 1})


def test_usurper_turns_a_unit_with_the_basileus_rebel():
    game = ManualGame(byzantine="greece:M thrace:FW*").do("buy", "draw usurper")
    assert (game.force("byzantine_2"), game.force("byzantine_rebels_1")) == (
        "thrace:F*",
        "thrace:W!",
    )


def test_a_usurper_who_takes_the_last_unit_topples_the_basileus():
    game = ManualGame().give("byzantine", "revolt").do("buy", "draw usurper")
    assert game.happened(wargame.BasileusLost)
    assert game.power("byzantine").markers == ()


def test_windfall_brings_a_die_of_treasury_points():
    game = ManualGame().set("byzantine", treasury=3).do("buy", "draw windfall", "die 4")
    assert game.power("byzantine").treasury == 4


def test_peace_makes_an_ally_of_the_drawer_go_neutral_and_return_its_markers():
    game = with_ally(with_ally(ManualGame(), "khazar"), "frank").give("frank", "revolt")
    game.do("buy", "draw peace")
    assert [game.power(power).seat for power in ("frank", "khazar")] == [None, "byzantine"]
    assert (game.power("frank").markers, game.state.cup["revolt"]) == ((), 2)


def test_peace_does_nothing_to_a_drawer_without_an_ally():
    game = with_ally(ManualGame()).until("muslim").do("buy", "draw peace")
    assert game.power("frank").seat == "byzantine"


def test_an_ally_that_draws_peace_goes_neutral_itself_and_its_turn_ends_without_conquests():
    game = with_ally(with_ally(ManualGame(khazar="armenia:F")), "khazar")
    game.until("khazar").do("buy", "draw peace")
    assert [game.power(power).seat for power in ("frank", "khazar")] == ["byzantine", None]
    assert (game.view.turn, game.state.control.get("armenia")) == ("byzantine", None)


def test_an_event_strikes_once_the_current_action_is_resolved():
    game = ManualGame(3, byzantine="anatolia:FFFF", muslim="syria:M", frank="syria:M")
    game.operate("byzantine_1").do("move syria", "intercept muslim_1", "die 1")
    game.do("attack byzantine_1 engagement", COUNTERATTACK, "attack muslim_1 raid", DECISIVE)
    assert (game.do("draw plague").actor, game.force("byzantine_1")) == ("frank", "syria:FFFF")
    assert game.do("pass").force("byzantine_1") == "syria:FF"


def test_an_ally_takes_its_own_turn_with_its_own_treasury_and_its_player_decides():
    game = with_ally(ManualGame()).until("frank")
    patron = game.power("byzantine")
    assert (game.actor, game.power("frank").treasury) == ("byzantine", 20 + 7 - 1)
    assert game.do("buy", "draw revolt").power("frank").markers == ("revolt",)
    assert game.power("byzantine") == patron


def test_an_allys_alliance_brings_a_neutral_to_its_player():
    game = with_ally(ManualGame()).give("frank", "alliance").until("frank")
    assert game.do("play alliance", "choose khazar").power("khazar").seat == "byzantine"


def test_a_players_powers_are_never_foreign_and_take_nothing_from_each_other():
    game = with_ally(ManualGame(byzantine="magyars:F lombardy:F", khazar="magyars:F"), "khazar")
    with_ally(game, "frank").operate("byzantine_1")
    assert game.refuses("attack khazar_1 raid") == game.refuses("besiege buda") == "friendly"
    assert game.until("muslim").state.control["lombardy"] == "frank"


def test_an_allys_units_keep_a_power_from_taking_an_area():
    game = with_ally(ManualGame(byzantine="armenia:F", frank="armenia:F"))
    assert "armenia" not in game.until("byzantine", year=701).state.control


def test_an_attacked_neutral_allies_with_the_opponent_once_the_attack_is_resolved():
    game = ManualGame(byzantine="croatia:F", frank="croatia:F").operate("byzantine_1")
    assert game.do("attack frank_1 raid", COUNTERATTACK).power("frank").seat is None
    assert game.do(NO_EFFECT).power("frank").seat == "muslim"


def test_a_besieged_neutral_allies_with_the_opponent_even_if_the_siege_fails():
    game = ManualGame(byzantine="magyars:F").operate("byzantine_1").do("besiege buda")
    assert game.power("khazar").seat is None
    assert game.do("die 1").power("khazar").seat == "muslim"


def test_a_neutral_that_loses_an_area_allies_with_the_opponent_in_time_for_its_turn():
    game = ManualGame(byzantine="lombardy:F").until("frank")
    assert (game.actor, game.state.year) == ("muslim", 700)


@pytest.mark.parametrize(("muslim_score", "patron"), [(1, "frank"), (0, "muslim"), (-1, "muslim")])
def test_a_provoked_neutral_picks_the_lowest_scoring_opponent_ties_in_order_of_play(
    muslim_score, patron
):
    game = ManualGame(3, byzantine="magyars:F").operate("byzantine_1")
    game.set("muslim", score=muslim_score).set("byzantine", score=-9).do("besiege buda", "die 1")
    assert game.power("khazar").seat == patron


def test_an_allys_aggression_counts_as_its_players():
    game = with_ally(ManualGame(frank="magyars:F")).set("byzantine", score=-9).operate("frank_1")
    assert game.do("besiege buda", "die 1").power("khazar").seat == "muslim"


def test_a_neutral_that_went_neutral_this_year_cannot_be_provoked_until_the_next():
    game = with_ally(ManualGame(byzantine="magyars:F"), "khazar").do("buy", "draw peace")
    assert game.operate("byzantine_1").do("besiege buda", "die 1").power("khazar").seat is None
    game.until("muslim").operate("byzantine_1").do("besiege buda", "die 1")
    assert game.power("khazar").seat == "muslim"


def test_when_two_allies_go_neutral_in_a_year_neither_can_be_provoked():
    game = with_ally(with_ally(ManualGame(byzantine="lombardy:F"), "khazar"), "frank")
    game.do("buy", "draw peace", "buy", "draw peace").until("muslim")
    assert (game.state.control["lombardy"], game.power("frank").seat) == ("byzantine", None)


def test_entering_its_land_fighting_its_rebels_or_converting_its_units_provokes_no_neutral():
    game = ManualGame(byzantine="croatia:F", frank="lombardy:FF lombardy:M!")
    game.give("byzantine", "conversion").operate("byzantine_1")
    game.do("move lombardy", "play conversion", "target frank_1", "die 6")
    assert game.do("attack frank_rebels_1 raid", NO_EFFECT).power("frank").seat is None
