"""Income, upkeep, recruitment, colonies and buying markers."""

import pytest

from byzantium_core import wargame

from ..manual_game import MARGINAL, ManualGame, counters, with_ally


def income(game, power):
    game.until(power, year=701)
    return game.happened(wargame.IncomeCollected)[-1].amount


def penniless(treasury, **options):
    """The Muslim, with no income, at the end of its first upkeep."""

    def no_box(edition):
        edition["home_boxes"][0]["income"] = 0

    return ManualGame(areas={"muslim": ""}, treasury=treasury, change=no_box, **options).until(
        "muslim"
    )


def test_income_is_the_value_of_the_areas_and_the_home_box():
    assert (income(ManualGame(), "byzantine"), income(ManualGame(), "muslim")) == (14, 5 + 1 + 4)


@pytest.mark.parametrize(
    "intruder", [{"muslim": "syria:M!"}, {"byzantine": "syria:M"}, {"frank": "syria:M"}]
)
def test_an_area_with_rebels_or_a_foreign_force_yields_half_rounded_down(intruder):
    assert income(ManualGame(**intruder), "muslim") == 2 + 1 + 4


def test_an_allys_force_does_not_halve_income():
    assert income(with_ally(ManualGame(frank="thrace:M")), "byzantine") == 14


def test_a_treasury_holds_at_most_9999_points():
    assert ManualGame(treasury=9995).power("byzantine").treasury == 9999 - 1


def test_upkeep_is_paid_for_each_loyal_unit_and_not_for_rebels_or_the_basileus():
    game = ManualGame(byzantine="thrace:FWNM* armenia:MM!")
    assert game.power("byzantine").treasury == 20 + 14 - 4


def test_a_neutrals_forces_cost_nothing():
    game = ManualGame(frank="lombardy:FFFFFFFFFF", treasury=0).finish()
    assert (game.force("frank_1"), game.power("frank").treasury) == ("lombardy:FFFFFFFFFF", 0)


def test_units_that_cannot_be_paid_turn_rebel_cheapest_first():
    game = penniless(3, muslim="syria:FM arabia:FWM*")
    assert [game.force(f"muslim_{n}") for n in (1, 2)] == ["syria:F", "arabia:FW*"]
    assert {game.force(f"muslim_rebels_{n}") for n in (1, 2)} == {"syria:M!", "arabia:M!"}
    assert game.power("muslim").treasury == 0


def test_among_like_units_those_with_the_basileus_are_paid_first():
    game = penniless(1, muslim="syria:F arabia:F*")
    assert (game.force("muslim_1"), game.force("muslim_2")) == (None, "arabia:F*")


def test_rebels_of_a_power_merge_within_an_area():
    game = penniless(0, muslim="syria:F* syria:W syria:M!")
    assert [force.id for force in game.state.forces if force.power == "muslim"] == [
        "muslim_rebels_1"
    ]
    assert game.force("muslim_rebels_1") == "syria:FWM!"


def test_rebels_obey_nobody():
    game = ManualGame(byzantine="greece:F!").until("byzantine", "command")
    assert game.refuses("activate byzantine_rebels_1") == "not_your_force"


@pytest.mark.parametrize(
    ("unit", "price"), [("field_army", 3), ("warrior", 2), ("nomad_horde", 2), ("militia", 1)]
)
def test_a_recruit_costs_its_price(unit, price):
    game = ManualGame().set("byzantine", treasury=price - 1)
    assert game.refuses(f"recruit {unit}") == "cannot_afford"
    game.set("byzantine", treasury=price).do(f"recruit {unit}", "place greece")
    assert (game.power("byzantine").treasury, game.state.forces[-1].units) == (0, (unit,))


def test_a_power_recruits_in_its_own_lands_and_where_it_has_a_loyal_force():
    game = ManualGame(muslim="armenia:F croatia:M!", frank="armenia:M").until("muslim")
    assert game.do("recruit militia").targets("place") == {
        "syria",
        "arabia",
        "caliphate",
        "armenia",
    }


def test_each_area_outside_its_control_gives_a_power_one_unit_a_turn():
    game = ManualGame(byzantine="syria:F magyars:F")
    game.do("recruit militia", "place syria", "recruit militia")
    assert game.refuses("place syria") == "cannot_recruit_there"
    game.do("place magyars", "recruit militia", "place thrace", "recruit militia", "place thrace")
    assert "syria" in game.until("byzantine", year=701).do("recruit militia").targets("place")


def test_a_levy_in_a_second_area_does_not_reopen_the_first():
    game = ManualGame(byzantine="syria:F magyars:F")
    game.do("recruit militia", "place syria", "recruit militia", "place magyars")
    assert not game.do("recruit militia").targets("place") & {"syria", "magyars"}


def test_no_unit_can_be_bought_with_nowhere_to_place_it():
    game = ManualGame(byzantine="armenia:F*", areas={"byzantine": ""})
    assert game.do("recruit militia", "place armenia").options("recruit") == []


def test_a_recruit_joins_the_oldest_force_in_the_area():
    game = ManualGame(byzantine="thrace:F thrace:W").do("recruit militia", "place thrace")
    assert (game.force("byzantine_1"), game.force("byzantine_2")) == ("thrace:FM", "thrace:W")


def test_the_counter_mix_caps_a_powers_units_rebels_included():
    game = ManualGame(byzantine="thrace:W greece:W!", change=counters("byzantine", warrior=3))
    assert game.do("recruit warrior", "place thrace").refuses("recruit warrior") == "no_counter"


def test_a_marker_costs_three_and_two_can_be_bought_in_a_turn():
    game = ManualGame().set("byzantine", treasury=9).do("buy", "draw revolt", "buy", "draw tactics")
    assert game.power("byzantine").markers == ("revolt", "tactics")
    assert (game.power("byzantine").treasury, game.refuses("buy")) == (3, "purchase_limit")
    assert "buy" in game.until("byzantine", year=701).options()


def test_a_hand_holds_five_markers():
    game = ManualGame().give("byzantine", "revolt", "revolt", "tactics", "tactics")
    assert game.do("buy", "draw alliance").refuses("buy") == "hand_full"


def test_no_marker_can_be_bought_from_an_empty_cup():
    game = ManualGame(change=lambda edition: edition.update(markers={"revolt": 1}))
    assert game.do("buy", "draw revolt").refuses("buy") == "cup_empty"


def test_colonies_are_an_optional_rule():
    assert ManualGame().refuses("colony thrace") == "rule_off"


def test_a_colony_costs_five_and_goes_one_to_a_controlled_area():
    game = ManualGame(colonies=True).set("byzantine", treasury=14).do("colony thrace")
    assert game.refuses("colony thrace") == "has_colony"
    assert game.refuses("colony armenia") == "not_your_area"
    assert game.do("colony greece").refuses("colony crete") == "cannot_afford"
    assert game.power("byzantine").treasury == 4


def test_a_power_may_spend_its_last_points_on_a_second_colony():
    game = (
        ManualGame(colonies=True).set("byzantine", treasury=10).do("colony thrace", "colony greece")
    )
    assert (game.state.colonies, game.power("byzantine").treasury) == (("thrace", "greece"), 0)


def test_no_colony_is_built_in_a_home_box():
    assert ManualGame(colonies=True).until("muslim").refuses("colony caliphate") == "not_your_area"


def test_a_colony_yields_two_even_in_a_troubled_area_and_costs_one_in_upkeep():
    game = ManualGame(colonies=True, byzantine="greece:M!").do("colony greece")
    assert income(game, "byzantine") == 13 + 2
    assert game.happened(wargame.UpkeepPaid)[-1].amount == 1 + 1


def test_an_unpaid_colony_vanishes_before_any_unit_rebels():
    game = ManualGame(colonies=True, byzantine="thrace:FFFFFFFFWWWWWWWW*").do("colony greece")
    game.set("byzantine", treasury=0).until("byzantine", year=701)
    assert (game.state.colonies, game.happened(wargame.Rebelled)) == ((), [])


def test_the_last_treasury_point_pays_for_a_colonys_upkeep():
    game = ManualGame(colonies=True, byzantine="thrace:FFFFFFFFWWWWWWWW*").do("colony greece")
    game.set("byzantine", treasury=1).until("byzantine", year=701)
    assert (game.state.colonies, game.power("byzantine").treasury) == (("greece",), 0)


def test_a_colony_is_lost_with_its_area():
    game = ManualGame(colonies=True, muslim="greece:F").do("colony greece")
    assert game.until("muslim").state.colonies == ("greece",)
    assert game.until("byzantine").state.colonies == ()


def test_a_successor_joins_a_loyal_force_after_the_next_recruitment():
    game = ManualGame(byzantine="syria:F", muslim="syria:M* arabia:F arabia:M!")
    game.operate("byzantine_1").do("attack muslim_1 engagement", MARGINAL)
    assert game.happened(wargame.BasileusLost) == [wargame.BasileusLost("muslim")]
    game.until("muslim").do("recruit militia", "place caliphate", "end")
    assert game.options() == ["crown muslim_2", "crown muslim_1"]
    assert (game.do("crown muslim_1").force("muslim_1"), game.decision) == (
        "caliphate:M*",
        "command",
    )


def test_a_successor_waits_while_there_is_no_loyal_force():
    game = penniless(0).do("end")
    assert game.view.turn == "byzantine"
    game.set("muslim", treasury=1).until("muslim").do("recruit militia", "place caliphate", "end")
    assert game.options() == ["crown muslim_1"]
