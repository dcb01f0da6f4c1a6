"""Combat and sieges."""

import pytest

from byzantium_core import wargame

from ..manual_game import COUNTERATTACK, DECISIVE, MARGINAL, NO_EFFECT, ManualGame


def facing(ours="FF", theirs="FWM", **options):
    game = ManualGame(byzantine=f"syria:{ours}", muslim=f"syria:{theirs}", **options)
    return game.operate("byzantine_1")


def fight(game, die, on="engagement"):
    return game.do(f"attack muslim_1 {on}", die)


def test_an_attack_costs_one_and_can_be_repeated():
    assert fight(fight(facing(), NO_EFFECT), NO_EFFECT).state.op == 4


def test_the_last_operations_point_pays_for_an_attack():
    game = ManualGame(byzantine="syria:F", muslim="syria:M").operate("byzantine_1", 1)
    assert fight(game, MARGINAL).force("muslim_1") is None


def test_an_attacks_label_names_the_column_without_tactics():
    assert "column 2" in facing().give("byzantine", "tactics").label("attack muslim_1 raid")


def test_the_attacker_picks_one_force_in_its_area():
    game = ManualGame(byzantine="syria:M syria:M", muslim="syria:F syria:W arabia:F")
    game.operate("byzantine_1")
    assert game.targets("attack") == {"muslim_1", "muslim_2"}
    assert game.refuses("attack muslim_3 engagement") == "not_here"
    assert game.refuses("attack byzantine_2 engagement") == "friendly"
    assert fight(game, DECISIVE).force("muslim_2") == "syria:W"


@pytest.mark.parametrize("defenders", ["M", "FFFFFFFFF"])
@pytest.mark.parametrize(
    ("attackers", "column"), [("M*", 1), ("FWN", 3), ("F" * 8, 8), ("F" * 11, 8)]
)
def test_the_column_is_the_attackers_strength_up_to_eight(attackers, column, defenders):
    game = facing(attackers, defenders).do("attack muslim_1 engagement")
    assert game.view.column == column
    assert game.do(NO_EFFECT).happened(wargame.CombatRolled)[0].column == column


def test_the_result_is_read_by_table_column_and_die():
    def change(edition):
        edition["tables"]["raid"][2][3] = "decisive"

    for units, on, die in [("FF", "raid", 4), ("FFF", "assault", 4), ("FFF", "raid", 3)]:
        assert fight(facing(units, change=change), f"die {die}", on).force("muslim_1")
    assert fight(facing("FFF", change=change), "die 4", "raid").force("muslim_1") is None


@pytest.mark.parametrize(
    ("units", "tables"),
    [
        ("M", "engagement"),
        ("NM", "engagement raid"),
        ("NMM", "engagement"),
        ("WM", "engagement assault"),
        ("WMM", "engagement"),
        ("FM", "engagement raid assault"),
        ("FNMM", "engagement raid"),
        ("FWMM", "engagement assault"),
        ("WN", "engagement raid assault"),
    ],
)
def test_engagement_is_open_to_all_but_raid_and_assault_need_half_the_force(units, tables):
    game = facing(units)
    assert game.options("attack") == [f"attack muslim_1 {each}" for each in tables.split()]
    if "raid" not in tables:
        assert game.refuses("attack muslim_1 raid") == "table_closed"


def test_no_effect_costs_neither_side_a_unit():
    game = facing()
    before = game.state.forces
    assert fight(game, NO_EFFECT).state.forces == before


def test_on_a_counterattack_the_defender_attacks_back_on_a_table_that_it_picks():
    game = fight(facing("FFFF", "NM"), COUNTERATTACK)
    assert game.actor == "muslim"
    assert game.options() == ["attack byzantine_1 engagement", "attack byzantine_1 raid"]
    assert game.do("attack byzantine_1 raid", MARGINAL).force("byzantine_1") == "syria:FF"


def test_a_counterattack_result_during_a_counterattack_is_no_effect():
    game = fight(facing(), COUNTERATTACK).do("attack byzantine_1 engagement", COUNTERATTACK)
    assert (game.happened(wargame.CombatRolled)[0].result, game.decision) == (
        "no_effect",
        "operate",
    )


def test_a_marginal_victory_costs_the_defender_as_many_units_as_attacked_cheapest_first():
    assert fight(facing("FFF", "FFWNM"), MARGINAL).force("muslim_1") == "syria:FF"


def test_between_equal_prices_a_horde_is_lost_before_a_warrior():
    assert fight(facing("F", "WN"), MARGINAL).force("muslim_1") == "syria:W"


def test_cheapest_follows_the_editions_prices():
    game = facing("F", "FM", change=lambda edition: edition["costs"]["recruit"].update(militia=9))
    assert fight(game, MARGINAL).force("muslim_1") == "syria:M"


def test_a_marginal_victory_draws_no_marker_even_when_it_destroys_the_defender():
    game = fight(facing("FFF", "M"), MARGINAL)
    assert (game.force("muslim_1"), game.decision) == (None, "operate")


def test_a_decisive_victory_destroys_the_defender_and_the_winner_draws_a_marker():
    game = fight(facing("M", "FFFFF"), DECISIVE).do("draw revolt")
    assert (game.force("muslim_1"), game.power("byzantine").markers) == (None, ("revolt",))


def test_a_full_hand_or_an_empty_cup_means_no_draw():
    full = facing().give("byzantine", "revolt", "revolt", "alliance", "alliance", "treachery")
    assert full.do("attack muslim_1 engagement", "pass", DECISIVE).decision == "operate"
    empty = facing(change=lambda edition: edition.update(markers={}))
    assert fight(empty, DECISIVE).decision == "operate"


@pytest.mark.parametrize(
    ("on", "die", "loot"),
    [
        ("raid", MARGINAL, 1),
        ("raid", DECISIVE, 1),
        ("raid", NO_EFFECT, 0),
        ("assault", MARGINAL, 0),
    ],
)
def test_a_victory_on_raid_loots_a_treasury_point(on, die, loot):
    game = fight(facing().set("byzantine", treasury=0), die, on)
    assert (game.power("byzantine").treasury, game.power("muslim").treasury) == (loot, 20 - loot)


def test_an_empty_treasury_and_rebels_have_nothing_to_loot():
    assert not fight(facing().set("muslim", treasury=0), MARGINAL, "raid").happened(wargame.Looted)
    game = facing(theirs="FFF!").do("attack muslim_rebels_1 raid", MARGINAL)
    assert game.power("muslim").treasury == 20


@pytest.mark.parametrize(("power", "id"), [("muslim", "muslim_rebels_1"), ("frank", "frank_1")])
def test_neutrals_and_rebels_counterattack_on_engagement_and_draw_no_marker(power, id):
    game = ManualGame(byzantine="syria:F", **{power: "syria:FF" + "!" * (power == "muslim")})
    game.give("muslim", "tactics").operate("byzantine_1").do(f"attack {id} raid", COUNTERATTACK)
    assert (game.actor, game.view.combat.table) == ("chance", "engagement")
    assert (game.do(DECISIVE).force("byzantine_1"), game.decision) == (None, "command")


def test_a_power_can_attack_its_own_rebels():
    game = ManualGame(byzantine="greece:F greece:M!").operate("byzantine_1")
    assert game.do("attack byzantine_rebels_1 raid", MARGINAL).force("byzantine_rebels_1") is None


def test_losing_the_basileus_forfeits_all_markers_held():
    game = facing("FFF", "FW*").give("muslim", "revolt", "tactics")
    cup = game.view.cup_size
    assert fight(game, MARGINAL).power("muslim").markers == ()
    assert (game.view.cup_size, game.view.used) == (cup + 2, {})


def test_merely_losing_a_battle_with_the_basileus_forfeits_nothing():
    game = fight(facing("F", "FW*").give("muslim", "revolt"), MARGINAL)
    assert (game.force("muslim_1"), game.power("muslim").markers) == ("syria:F*", ("revolt",))


def besieging(units="FF", **options):
    return ManualGame(byzantine=f"syria:{units}", **options).operate("byzantine_1")


def test_a_siege_costs_two_and_a_failed_one_nothing_more():
    game = besieging().do("besiege antioch", "die 1")
    assert (game.state.op, game.force("byzantine_1")) == (4, "syria:FF")
    short = ManualGame(byzantine="syria:F").operate("byzantine_1", 1)
    assert short.refuses("besiege antioch") == "not_enough_op"


@pytest.mark.parametrize(("strength", "needed"), [(1, 6), (2, 5), (3, 5), (7, 3), (8, 2), (12, 2)])
def test_a_city_falls_when_the_die_plus_half_the_strength_at_most_four_reaches_its_rating(
    strength, needed
):
    for die, holder in [(needed - 1, "muslim"), (needed, "byzantine")]:
        game = besieging("F" * strength).do("besiege antioch", f"die {die}")
        assert game.state.cities["antioch"] == holder


def test_the_last_two_operations_points_pay_for_a_siege():
    game = ManualGame(byzantine="syria:F").operate("byzantine_1", 2)
    assert game.do("besiege antioch", "die 6").state.cities["antioch"] == "byzantine"


def test_a_siege_needs_the_area_clear_of_the_holders_forces():
    assert besieging(muslim="syria:M").refuses("besiege antioch") == "city_defended"


def test_rebels_and_third_parties_do_not_block_a_siege():
    assert besieging(muslim="syria:M!", frank="syria:M").targets("besiege") == {
        "antioch",
        "damascus",
    }


def test_only_a_foreign_city_in_the_forces_area_can_be_besieged():
    assert besieging().refuses("besiege buda") == "not_here"
    game = ManualGame(byzantine="thrace:F").operate("byzantine_1")
    assert game.refuses("besiege constantinople") == "friendly"


def test_a_city_that_nobody_holds_must_still_be_besieged():
    game = besieging(areas={"muslim": ""}).do("besiege antioch", "die 6")
    assert "syria" not in game.until("muslim").state.control
    assert game.state.cities["antioch"] == "byzantine"
