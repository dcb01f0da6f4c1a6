"""Starting a game, and what the built-in edition must keep to whatever its numbers."""

from itertools import pairwise

import pytest

from byzantium_core import InvalidData, dump, load, wargame
from generators import wargame_tables

from ..manual_game import POWERS, UNITS, ManualGame, counters, small_edition

CATALOGUE = wargame.catalogue()
EDITION = CATALOGUE.edition


@pytest.mark.parametrize(
    ("players", "options", "message"),
    [
        (["byzantine"], {}, "players: 1 item; at least 2"),
        (["frank", "muslim"], {}, "players: the Byzantine must be played"),
        (["byzantine", "byzantine"], {}, "players: Byzantine appears 2 times"),
        (["byzantine", "franks"], {}, r"players\[1\]: .* did you mean Frank"),
        (POWERS, {"scenario": 5}, "scenario: this edition's scenarios run from 1 to 4"),
        (POWERS, {"scenario": 0}, "scenario: 0 is too small"),
        (POWERS, {"scenario": "1"}, "scenario: expected an integer"),
        (POWERS, {"edition": "printed"}, "edition: unknown built-in edition"),
        (POWERS, {"rules": {"istria": 1}}, "rules.istria: expected true or false"),
    ],
)
def test_a_bad_set_up_is_refused_with_the_reason(players, options, message):
    with pytest.raises(InvalidData, match=message):
        wargame.new_game(players, **options)


@pytest.mark.parametrize("switch", ["istria", "buda"])
def test_a_switch_is_refused_on_an_edition_that_lacks_its_map(switch):
    edition = load(small_edition() | {switch: None}, wargame.Edition)
    with pytest.raises(InvalidData, match=f"rules.{switch}: the edition has no {switch.title()}"):
        wargame.new_game(POWERS, edition=edition, rules=wargame.Rules(**{switch: True}))


def test_istria_is_refused_only_in_a_scenario_that_has_no_set_up_for_it():
    data = small_edition()
    data["scenarios"].append(data["scenarios"][0] | {"istria": None})
    options = {"edition": load(data, wargame.Edition), "rules": wargame.Rules(istria=True)}
    assert "istria" in [force.area for force in wargame.new_game(POWERS, **options).forces]
    with pytest.raises(InvalidData, match=r"rules\.istria: scenario 2 has no set-up for Istria"):
        wargame.new_game(POWERS, scenario=2, **options)


def test_a_new_game_keeps_its_seed_and_has_drawn_nothing_from_it():
    state = wargame.new_game(POWERS, seed="dice")
    assert (state.seed, state.draws, state.step) == ("dice", 0, 0)


def test_the_switches_are_off_by_default_and_sariego_turns_on_all_that_the_players_allow():
    switches = [each.name for each in CATALOGUE.rule_options if each.kind == "switch"]
    assert len(switches) == 8
    assert not any(getattr(wargame.Rules(), name) for name in switches)
    assert all(getattr(wargame.Rules.sariego(2), name) for name in switches)
    off = [name for name in switches if not getattr(wargame.Rules.sariego(POWERS[:3]), name)]
    assert off == ["limited_alliance"]
    with pytest.raises(InvalidData, match="players"):
        wargame.Rules.sariego(5)


@pytest.mark.parametrize(("count", "loyal", "rebel"), [(12, 24, 12), (1, 4 + 10, 12)])
def test_there_is_an_id_for_every_force_that_the_map_and_the_counters_allow(count, loyal, rebel):
    """The Muslim has 11 areas and a home box to stand in, and 2 Hordes a year from its tribes."""
    mix = counters("muslim", **dict.fromkeys(UNITS.values(), count))
    state = ManualGame(new_stratagems=True, change=mix).state
    ids = [each.force for each in wargame.all_actions(state) if isinstance(each, wargame.Target)]
    assert [id for id in ids if id.startswith("muslim")] == [
        *[f"muslim_{n + 1}" for n in range(loyal)],
        *[f"muslim_rebels_{n + 1}" for n in range(rebel)],
    ]


def test_a_saved_game_with_one_player_is_refused():
    with pytest.raises(InvalidData, match="powers: at least two powers must be played"):
        ManualGame().set("muslim", seat=None)


def test_a_built_in_edition_is_saved_by_id_and_an_edited_one_in_full():
    assert dump(wargame.new_game(["Byzantine", " MUSLIM "]))["edition"] == EDITION.id
    data = dump(EDITION)
    data["costs"]["marker"] += 1
    assert dump(wargame.new_game(POWERS, edition=load(data, wargame.Edition)))["edition"] == data


def test_the_map_has_the_known_areas_and_thrace_is_the_richest():
    values = {area.id: area.value for area in EDITION.areas}
    assert {"lombardy", "croatia", "magyars", "sirmium", "arabia", "persia"} <= set(values)
    assert values.pop("thrace") > max(values.values())


def test_constantinople_is_the_hardest_city_and_buda_stands_in_magyars():
    cities = {city.id: city for city in EDITION.cities}
    assert cities.pop(EDITION.capital).rating > max(city.rating for city in cities.values())
    assert cities["buda"].area == "magyars"


def test_croatia_joins_italy_to_the_balkans():
    pairs = [set(border.between) for border in EDITION.borders]
    assert {"lombardy", "croatia"} in pairs
    assert {"croatia", "sirmium"} in pairs


def test_each_power_but_the_byzantine_has_a_home_box_with_income():
    assert {box.power for box in EDITION.home_boxes if box.income} == set(POWERS[1:])


def test_the_four_scenarios_lie_in_order_within_711_to_1204():
    spans = [(each.year, each.year + each.years - 1) for each in EDITION.scenarios]
    years = [year for span in spans for year in span]
    assert (len(spans), years[0], years) == (4, 711, sorted(years))
    assert years[-1] <= 1204


def test_the_muslim_moves_first_in_the_arab_invasion():
    assert wargame.actor(wargame.new_game(["byzantine", "muslim"])) == "muslim"


@pytest.mark.parametrize("scenario", range(1, 5))
def test_all_four_powers_are_in_each_scenario_with_one_basileus(scenario):
    forces = wargame.new_game(POWERS[:2], scenario=scenario).forces
    assert sorted(force.power for force in forces if force.basileus) == sorted(POWERS)


@pytest.mark.parametrize("table", ["engagement", "raid", "assault"])
def test_a_higher_column_is_never_worse(table):
    rank = ["counterattack", "no_effect", "marginal", "decisive"].index
    for lower, higher in pairwise(EDITION.tables[table]):
        assert all(rank(low) <= rank(high) for low, high in zip(lower, higher, strict=True))


@pytest.mark.parametrize("result", ["counterattack", "decisive"])
def test_raid_is_safe_and_seldom_decisive_and_assault_is_bloody_both_ways(result):
    raid, engagement, assault = (
        sum(column.count(result) for column in EDITION.tables[table])
        for table in ("raid", "engagement", "assault")
    )
    assert raid < engagement < assault


def test_the_manuals_tables_are_the_built_in_editions():
    current = wargame_tables.PAGE.read_text(encoding="utf-8")
    assert current == wargame_tables.page(), "run `scripts/generate`"


def test_the_catalogue_of_an_edition_needs_no_game():
    assert wargame.catalogue(edition="reconstruction_2") == CATALOGUE
    assert len(wargame.catalogue(edition=small_edition()).areas) == 11
    with pytest.raises(InvalidData, match="did you mean 'reconstruction_1'"):
        wargame.catalogue(edition="reconstuction_1")
    with pytest.raises(InvalidData, match="not both"):
        wargame.catalogue(ManualGame().state, edition="reconstruction_1")
