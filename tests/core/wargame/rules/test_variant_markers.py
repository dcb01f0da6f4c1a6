"""Sariego's variant, part 7, sentence by sentence, with the switch on and off."""

from collections import Counter

import pytest

from byzantium_core import InvalidData, dump, load, wargame

from ..manual_game import (
    COUNTERATTACK,
    DECISIVE,
    MARGINAL,
    NO_EFFECT,
    ManualGame,
    counters,
    with_ally,
)

NEW = ["ambush", "leadership", "treasury_graft", "tribes_unite", "vacillating_force"]


def holding(power, marker, players=2, **options):
    """A game in which a power holds a new marker, which it cannot with the switch off."""
    with pytest.raises(InvalidData, match=marker):
        ManualGame(players, **options).set(power, markers=[marker])
    return ManualGame(players, new_stratagems=True, **options).give(power, marker)


def test_7_five_markers_are_added_one_of_each():
    on, off = (Counter(ManualGame(new_stratagems=switch).state.cup) for switch in (True, False))
    assert (on - off, off - on) == (Counter(NEW), Counter())
    assert ManualGame().do("buy").refuses("draw ambush") == "not_in_cup"


def test_7_the_markers_are_concealed_until_played():
    game = ManualGame(new_stratagems=True).do("buy", "draw treasury_graft")
    assert wargame.redact(game.events, "muslim")[0].marker is None
    assert wargame.view(game.state, "muslim").powers[0].markers is None
    game.do("play treasury_graft")
    assert wargame.redact(game.events, "muslim")[0].marker == "treasury_graft"


FACING = {"byzantine": "syria:FFF", "muslim": "syria:NM"}


def attacked(game):
    return game.operate("byzantine_1").do("attack muslim_1 assault")


def test_7_ambush_is_played_after_combat_is_announced_but_before_resolution():
    game = attacked(holding("muslim", "ambush", **FACING))
    assert (game.actor, game.options()) == ("muslim", ["play ambush", "pass"])
    assert game.do("pass", MARGINAL).force("muslim_1") is None
    assert attacked(ManualGame(**FACING).give("muslim", "revolt")).actor == "chance"


def test_7_ambush_makes_the_defending_force_the_attacker():
    game = attacked(holding("muslim", "ambush", **FACING)).do("play ambush")
    assert game.options() == ["attack byzantine_1 engagement", "attack byzantine_1 raid"]
    assert game.do("attack byzantine_1 raid").view.column == 2
    game.do(MARGINAL)
    assert (game.force("byzantine_1"), game.force("muslim_1")) == ("syria:F", "syria:NM")
    assert (game.actor, game.state.op) == ("byzantine", 5)


def test_7_a_defender_with_any_marker_is_asked_about_ambush_and_one_with_none_is_not():
    assert attacked(holding("muslim", "leadership", **FACING)).options() == ["pass"]
    assert attacked(ManualGame(new_stratagems=True, **FACING)).actor == "chance"


def test_7_ambush_comes_once_a_combat_and_never_against_a_counterattack():
    game = attacked(holding("muslim", "ambush", **FACING).give("byzantine", "revolt"))
    assert game.do("play ambush", "attack byzantine_1 raid").actor == "chance"
    game = attacked(holding("byzantine", "ambush", **FACING)).do("pass", COUNTERATTACK)
    assert game.do("attack byzantine_1 raid").actor == "chance"


def test_7_an_ambushed_force_can_counterattack():
    game = attacked(holding("muslim", "ambush", **FACING))
    game.do("play ambush", "attack byzantine_1 raid", COUNTERATTACK)
    assert game.do("attack muslim_1 assault", MARGINAL).force("muslim_1") is None


def test_7_an_interceptor_can_be_ambushed():
    game = holding("byzantine", "ambush", byzantine="anatolia:F", muslim="syria:F")
    game.operate("byzantine_1").do("move syria", "intercept muslim_1", "die 1")
    assert game.do("attack byzantine_1 raid", "play ambush").view.combat.attacker == "byzantine_1"


def test_7_rebels_do_not_ambush_with_their_powers_marker():
    game = holding("muslim", "ambush", byzantine="syria:F", muslim="syria:M!")
    assert game.operate("byzantine_1").do("attack muslim_rebels_1 raid").actor == "chance"


def led(**forces):
    game = holding("muslim", "leadership", **({"muslim": "syria:FW"} | forces))
    return game.until("muslim", "turn_start").do("play leadership", "target muslim_1")


def test_7_leadership_is_placed_at_the_start_of_your_turn():
    game = holding("muslim", "leadership", muslim="syria:F").until("muslim", "turn_start")
    assert not game.happened(wargame.IncomeCollected)
    assert game.do("pass").refuses("play leadership") == "wrong_moment"
    off = ManualGame(muslim="syria:F").give("muslim", "revolt").until("byzantine", "command")
    assert off.do("end").decision == "spend"


def test_7_leadership_goes_on_a_friendly_force_that_does_not_contain_your_basileus():
    game = holding("muslim", "leadership", muslim="syria:F syria:F* arabia:F arabia:M!")
    game.until("muslim", "turn_start").do("play leadership")
    assert game.targets("target") == {"muslim_1", "muslim_3"}
    assert game.do("target muslim_3").state.leadership == "muslim_3"


def test_7_a_force_under_leadership_adds_one_to_its_roll_for_operations_points():
    assert led().operate("muslim_1", 3).state.op == 4
    assert led(muslim="syria:F syria:F").operate("muslim_2", 3).state.op == 3
    assert ManualGame(muslim="syria:FW").operate("muslim_1", 3).state.op == 3


def test_7_leadership_shields_its_force_from_conversion():
    forces = {"byzantine": "syria:F", "muslim": "syria:F syria:W"}
    off = ManualGame(**forces).until("muslim")
    for game, targets in [(led(**forces), {"muslim_2"}), (off, {"muslim_1", "muslim_2"})]:
        game.give("byzantine", "conversion").operate("byzantine_1").do("play conversion")
        assert game.targets("target") == targets


def test_7_leadership_is_removed_at_the_start_of_your_next_turn():
    game = led().until("byzantine", "command")
    assert (game.state.leadership, game.state.cup.get("leadership")) == ("muslim_1", None)
    assert (game.do("end").state.leadership, game.state.used) == (None, {"leadership": 1})
    assert game.operate("muslim_1", 3).state.op == 3


def test_7_a_force_under_a_marker_cannot_regroup_or_be_regrouped_with():
    for force in ("muslim_1", "muslim_2"):
        assert led(muslim="syria:FW syria:FW").do("end", f"activate {force}").decision == "op_roll"


def test_7_recruits_and_a_successor_keep_clear_of_a_force_under_a_marker():
    game = led(muslim="syria:F arabia:M*").do("buy", "draw usurper")
    assert game.do("recruit warrior", "place syria").force("muslim_1") == "syria:F"
    assert game.do("end").options() == ["crown muslim_2"]


@pytest.mark.parametrize(
    ("both", "after"), [(False, ["syria:F", "syria:WM"]), (True, ["syria:FM", "syria:W"])]
)
def test_7_of_two_forces_a_recruit_joins_one_with_no_marker_or_else_the_oldest(both, after):
    game = holding("muslim", "leadership", muslim="syria:F syria:W")
    if both:
        game.give("byzantine", "vacillating_force")
        game.do("play vacillating_force", "choose muslim", "target muslim_2")
    game.until("muslim", "turn_start").do("play leadership", "target muslim_1")
    game.do("recruit militia", "place syria")
    assert [game.force("muslim_1"), game.force("muslim_2")] == after


def test_7_a_marker_on_a_destroyed_force_is_used():
    game = led(byzantine="syria:F").operate("byzantine_1").do("attack muslim_1 raid", DECISIVE)
    assert (game.state.leadership, game.state.used) == (None, {"leadership": 1})


def grafting(treasury):
    game = holding("byzantine", "treasury_graft").set("muslim", treasury=treasury)
    return game.do("play treasury_graft", "choose muslim")


def test_7_treasury_graft_at_once_costs_another_power_a_die_of_treasury_points():
    game = grafting(10)
    ours = game.power("byzantine").treasury
    assert game.do("die 4").power("muslim").treasury == 6
    assert (game.power("byzantine").treasury, game.decision) == (ours, "spend")


def test_7_treasury_graft_stops_at_a_minimum_of_zero():
    assert grafting(2).do("die 5").power("muslim").treasury == 0


def test_7_treasury_graft_strikes_any_foreign_power():
    game = with_ally(holding("byzantine", "treasury_graft")).do("play treasury_graft")
    assert game.targets("choose") == {"muslim", "khazar"}


def hordes_deployed(power):
    game = holding(power, "tribes_unite", 4).until(power).do("play tribes_unite")
    while game.decision == "tribes_unite":
        game.do(game.options()[0])
    return [unit for force in game.state.forces for unit in force.units].count("nomad_horde")


@pytest.mark.parametrize("power", ["byzantine", "frank"])
def test_7_tribes_unite_gives_the_byzantine_or_frank_one_extra_nomad_horde(power):
    assert hordes_deployed(power) == 1


@pytest.mark.parametrize("power", ["khazar", "muslim"])
def test_7_tribes_unite_gives_the_khazar_or_muslim_two_nomad_hordes(power):
    assert hordes_deployed(power) == 2


def test_7_tribes_unite_is_played_during_the_recruitment_phase():
    assert (
        holding("byzantine", "tribes_unite").do("end").refuses("play tribes_unite")
        == "wrong_moment"
    )


def test_7_tribes_unite_is_above_and_beyond_any_normal_recruitment():
    options = {"byzantine": "armenia:F", "change": counters("byzantine", nomad_horde=0)}
    game = holding("byzantine", "tribes_unite", **options).set("byzantine", treasury=1)
    game.do("recruit militia", "place armenia", "play tribes_unite", "place armenia")
    assert (game.force("byzantine_1"), game.power("byzantine").treasury) == ("armenia:FNM", 0)


def test_7_a_horde_of_the_united_tribes_counts_against_the_mix_once_it_is_on_the_map():
    options = {"change": counters("byzantine", nomad_horde=1)}
    tribes, recruit = ("play tribes_unite", "place thrace"), ("recruit nomad_horde", "place thrace")
    game = holding("byzantine", "tribes_unite", **options).do(*recruit, *tribes)
    assert game.force("byzantine_2") == "thrace:NN"
    game = holding("byzantine", "tribes_unite", **options).do(*tribes)
    assert game.refuses("recruit nomad_horde") == "no_counter"


def in_any_order(edition):
    edition["tribes_in_any_order"] = True
    edition["counters"]["muslim"]["nomad_horde"] = 1


@pytest.mark.parametrize("tribes_first", [True, False])
def test_7_an_edition_may_let_tribes_unite_and_recruitment_come_in_any_order(tribes_first):
    tribes = ("play tribes_unite", "place arabia", "place arabia")
    recruit = ("recruit nomad_horde", "place arabia")
    game = holding("muslim", "tribes_unite", change=in_any_order).until("muslim")
    game.do(*(tribes + recruit if tribes_first else recruit + tribes))
    assert game.force("muslim_2") == "arabia:NNN"
    assert game.refuses("recruit nomad_horde") == "no_counter"


def test_7_in_any_order_the_united_tribes_count_against_the_mix_from_the_next_turn():
    game = holding("muslim", "tribes_unite", change=in_any_order).until("muslim")
    game.do("play tribes_unite", "place arabia", "place arabia")
    guess = wargame.sample(load(dump(wargame.view(game.state, "muslim")), wargame.View))
    assert wargame.Recruit("nomad_horde") in wargame.legal_actions(guess)
    assert game.until("muslim", year=701).refuses("recruit nomad_horde") == "no_counter"


def test_7_a_save_cannot_claim_hordes_that_tribes_unite_has_not_given():
    with pytest.raises(InvalidData, match="tribal_hordes"):
        ManualGame(change=in_any_order).edit(lambda saved: saved.update(tribal_hordes=1))


@pytest.mark.parametrize(("hordes", "playable"), [(2, True), (3, False)])
def test_7_tribes_unite_stops_where_a_power_could_pass_500_units(hordes, playable):
    mix = counters("byzantine", field_army=166, warrior=166, militia=165, nomad_horde=2)
    game = holding("byzantine", "tribes_unite", byzantine="thrace:NN", change=mix)
    game.edit(lambda saved: saved["forces"][0].update(units=["nomad_horde"] * hordes))
    assert ("play tribes_unite" in game.options()) == playable


def test_7_tribes_unite_is_of_no_use_to_a_mix_of_500_units_with_no_horde():
    mix = counters("byzantine", field_army=167, warrior=167, militia=166, nomad_horde=0)
    assert "play tribes_unite" not in holding("byzantine", "tribes_unite", change=mix).options()


def test_7_a_position_holds_no_more_hordes_than_the_mix_and_a_tribes_unite_each_year():
    for switch, most in [(True, 12 + 5), (False, 12)]:
        game = ManualGame(new_stratagems=switch)
        game.edit(lambda saved, n=most: saved["forces"][0].update(units=["nomad_horde"] * n))
        with pytest.raises(InvalidData, match="forces"):
            game.edit(lambda saved: saved["forces"][0]["units"].append("nomad_horde"))


def test_7_tribes_unite_keeps_to_the_home_areas_under_that_rule():
    game = holding(
        "byzantine", "tribes_unite", byzantine="armenia:F", home_areas=True, colonies=True
    )
    assert game.do("play tribes_unite").refuses("place armenia") == "cannot_recruit_there"


def vacillating(**forces):
    game = holding("byzantine", "vacillating_force", **({"muslim": "syria:FW"} | forces))
    return game.do("play vacillating_force", "choose muslim")


def test_7_vacillating_force_is_played_on_an_opposing_force_without_a_basileus():
    game = vacillating(byzantine="thrace:F", muslim="syria:F syria:F* arabia:M!")
    assert game.targets("target") == {"muslim_1"}
    assert game.refuses("target muslim_2") == game.refuses("target byzantine_1") == "bad_target"
    assert (
        holding("byzantine", "vacillating_force").refuses("play vacillating_force") == "no_target"
    )


def test_7_a_vacillating_force_sits_out_its_owners_next_turn():
    game = vacillating().do("target muslim_1").until("muslim", "command")
    assert game.refuses("activate muslim_1") == "under_marker"
    assert "activate muslim_1" in game.until("muslim", "command", 701).options()
    assert "activate muslim_1" in ManualGame(muslim="syria:FW").until("muslim", "command").options()


def test_7_vacillation_lasts_over_the_years_end_until_the_owners_turn():
    game = holding("muslim", "vacillating_force", byzantine="thrace:F").until("muslim")
    game.do("play vacillating_force", "choose byzantine", "target byzantine_1")
    assert game.until("byzantine", "command").refuses("activate byzantine_1") == "under_marker"


def test_7_a_vacillating_force_still_intercepts_and_defends():
    game = vacillating(byzantine="anatolia:F").do("target muslim_1").operate("byzantine_1")
    game.do("move syria", "intercept muslim_1", "die 1", "attack byzantine_1 raid", NO_EFFECT)
    assert game.do("attack muslim_1 raid", COUNTERATTACK).actor == "muslim"


def test_7_a_marker_comes_off_at_once_when_an_ally_goes_neutral_outside_its_own_turn():
    game = with_ally(ManualGame(new_stratagems=True, frank="lombardy:F"))
    game.give("frank", "leadership").until("frank", "turn_start")
    game.do("play leadership", "target frank_1").until("byzantine")
    assert game.state.leadership == "frank_1"
    assert game.do("buy", "draw peace").state.leadership is None


def test_7_a_marker_comes_off_when_its_forces_power_goes_neutral():
    game = with_ally(holding("muslim", "vacillating_force", frank="lombardy:F")).until("muslim")
    game.do("play vacillating_force", "choose frank", "target frank_1").until("frank")
    assert game.do("buy", "draw peace").state.vacillating is None
