"""Sariego's variant, parts 1 and 2, sentence by sentence, with each switch on and off."""

import pytest

from byzantium_core import wargame

from ..manual_game import ManualGame

SCENARIOS = range(1, 5)


def built_in(scenario=1, **rules):
    state = wargame.new_game(wargame.SEATS, scenario=scenario, rules=wargame.Rules(**rules))
    return state, wargame.catalogue(state)


def by_id(things):
    return {each.id: each for each in things}


def neighbours(catalogue, area):
    """Each neighbour, and whether the Danube lies between."""
    borders = [border for border in catalogue.borders if area in border.between]
    return {each: border.danube for border in borders for each in border.between if each != area}


def test_1_croatia_is_broken_into_two_parts():
    on, off = (by_id(built_in(istria=switch)[1].areas) for switch in (True, False))
    assert set(on) - set(off) == {"istria"}
    assert "croatia" in on
    assert "croatia" in off


def test_1_croatia_proper_lies_north_of_the_danube():
    on, off = (neighbours(built_in(istria=switch)[1], "croatia") for switch in (True, False))
    assert (on["istria"], on["magyars"]) == (True, False)
    assert (off["magyars"], off["sirmium"]) == (True, False)
    assert "sirmium" not in on


def test_1_istria_is_the_southern_part_and_adjoins_lombardy():
    on, off = (neighbours(built_in(istria=switch)[1], "lombardy") for switch in (True, False))
    assert (on.get("istria"), on.get("croatia")) == (False, None)
    assert (off.get("istria"), off.get("croatia")) == (None, False)
    game = ManualGame(byzantine="lombardy:F", istria=True).operate("byzantine_1")
    assert [game.do(f"move {area}").state.op for area in ("istria", "croatia")] == [5, 3]
    assert (
        ManualGame(byzantine="lombardy:F").operate("byzantine_1").refuses("move istria")
        == "unknown_area"
    )


@pytest.mark.parametrize(("scenario", "value"), [(1, 2), (2, 2), (3, 3), (4, 3)])
def test_1_istria_is_worth_two_in_scenarios_one_and_two_and_three_in_three_and_four(
    scenario, value
):
    assert by_id(built_in(scenario, istria=True)[1].areas)["istria"].value == value
    assert "istria" not in by_id(built_in(scenario)[1].areas)


def test_1_istrias_value_in_the_scenario_is_what_it_yields():
    def change(edition):
        edition["scenarios"][0]["istria"] = {"militia": "loyal", "holder": "frank", "value": 3}

    tables = [
        ManualGame(3, change=change, istria=switch).until("frank") for switch in (True, False)
    ]
    assert [game.happened(wargame.IncomeCollected)[-1].amount for game in tables] == [10, 7]


def test_1_istria_holds_venice_the_northernmost_fortified_port_on_the_adriatic():
    cities = by_id(built_in(istria=True)[1].cities)
    venice = cities["venice"]
    assert (venice.area, venice.port) == ("istria", ("adriatic",))
    assert venice.y == min(city.y for city in cities.values() if "adriatic" in city.port)
    assert "venice" not in by_id(built_in()[1].cities)
    game = ManualGame(byzantine="lombardy:F", istria=True).operate("byzantine_1").do("move istria")
    assert game.targets("besiege") == {"venice"}
    assert "istria" not in game.until("muslim").state.control


@pytest.mark.parametrize(("scenario", "rebel"), [(1, True), (2, True), (3, False), (4, False)])
def test_1_one_frank_militia_is_deployed_rebel_in_one_and_two_and_loyal_in_three_and_four(
    scenario, rebel
):
    on, off = (built_in(scenario, istria=switch)[0].forces for switch in (True, False))
    (added,) = set(on) - set(off)
    assert len(on) == len(off) + 1
    assert (added.power, added.area, added.units) == ("frank", "istria", ("militia",))
    assert added.rebel == rebel


def capturing_buda(bank, **options):
    game = ManualGame(byzantine=f"{bank}:FF", **options).operate("byzantine_1")
    return game.do("besiege buda", "die 6")


def test_2_buda_is_on_the_danube_and_so_affects_control_of_both_magyars_and_sirmium():
    for switch, taken in [(True, False), (False, True)]:
        game = ManualGame(muslim="sirmium:F", buda=switch).until("byzantine", year=701)
        assert (game.state.control["sirmium"] == "muslim") == taken
        assert (
            ManualGame(byzantine="magyars:F", buda=switch).finish().state.control["magyars"]
            == "khazar"
        )


def test_2_losing_buda_loses_control_on_both_banks():
    areas = {"khazar": "magyars sirmium", "byzantine": "thrace"}
    for switch, left in [(True, []), (False, ["sirmium"])]:
        control = capturing_buda("magyars", areas=areas, buda=switch).state.control
        assert [area for area in control if control[area] == "khazar"] == left


def test_2_with_buda_taken_either_bank_can_be_taken():
    game = capturing_buda("sirmium", areas={"byzantine": "thrace"}, buda=True).until("muslim")
    assert (game.state.control["sirmium"], game.state.control.get("magyars")) == (
        "byzantine",
        None,
    )


def test_2_control_held_at_the_start_stands_without_buda():
    state = ManualGame(buda=True).finish().state
    assert (state.cities["buda"], state.control["sirmium"]) == ("khazar", "byzantine")


def test_2_buda_can_be_besieged_from_both_areas():
    for bank in ("magyars", "sirmium"):
        assert capturing_buda(bank, buda=True).state.cities["buda"] == "byzantine"
    assert capturing_buda("magyars").state.cities["buda"] == "byzantine"
    assert (
        ManualGame(byzantine="sirmium:F").operate("byzantine_1").refuses("besiege buda")
        == "not_here"
    )


def test_2_only_the_besiegers_bank_need_be_clear():
    assert (
        capturing_buda("sirmium", khazar="magyars:F", buda=True).state.cities["buda"] == "byzantine"
    )
    game = ManualGame(byzantine="sirmium:F", khazar="sirmium:F", buda=True).operate("byzantine_1")
    assert game.refuses("besiege buda") == "city_defended"


@pytest.mark.parametrize("to", ["sirmium", "croatia"])
def test_2_budas_holder_crosses_the_danube_at_no_extra_cost(to):
    for force, switch, cost in [
        ("khazar_1", True, 1),
        ("khazar_1", False, 2),
        ("frank_1", True, 2),
    ]:
        game = ManualGame(4, khazar="magyars:F", frank="magyars:F", buda=switch).operate(force)
        assert game.do(f"move {to}").state.op == 6 - cost


def test_2_the_free_crossing_passes_to_whoever_takes_buda():
    assert capturing_buda("sirmium", buda=True).do("move magyars").state.op == 6 - 2 - 1


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_2_the_khazar_begins_with_buda_in_all_but_scenario_three(scenario):
    assert (built_in(scenario, buda=True)[0].cities.get("buda") == "khazar") == (scenario != 3)


def test_2_without_the_switch_buda_begins_with_whoever_has_magyars():
    def change(edition):
        edition["scenarios"][0]["buda"] = "khazar"

    options = {"change": change, "areas": {"khazar": "", "frank": "magyars"}}
    holders = [ManualGame(buda=switch, **options).state.cities["buda"] for switch in (True, False)]
    assert holders == ["khazar", "frank"]
