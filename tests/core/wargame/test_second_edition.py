"""What docs/wargame.md says of `reconstruction_2`."""

from itertools import combinations

import pytest

from byzantium_core import IllegalAction, digest, dump, load, wargame

FIRST, SECOND = map(wargame.Edition.built_in, ["reconstruction_1", "reconstruction_2"])


def play(state, text):
    for notation in text.split(", "):
        state = wargame.apply(state, wargame.parse_action(notation)).state
    return state


def test_it_never_changes():
    assert digest(SECOND) == "3bc554f809dae84cca39a871561ab319f7e97fdefa15e59e668d70dd20bced8d"


def test_it_is_the_default_and_a_save_keeps_the_edition_that_it_names():
    assert wargame.new_game(wargame.SEATS).edition == wargame.catalogue().edition == SECOND
    assert wargame.position(wargame.SEATS).edition == SECOND
    saved = dump(wargame.new_game(wargame.SEATS, edition=FIRST))
    assert load(saved, wargame.State).edition == FIRST


def test_it_differs_from_the_first_only_as_the_page_says():
    first, second = dump(FIRST), dump(SECOND)
    first |= {"id": second["id"], "name": second["name"], "tribes_in_any_order": True}
    next(city for city in first["cities"] if city["id"] == "constantinople")["rating"] = 12
    first["markers"]["treachery"] = 2
    first["tables"]["assault"][0][5] = "marginal"
    for scenario in second["scenarios"]:
        del scenario["par_tables"]
    assert first == second


def test_column_1_is_never_decisive():
    assert [table for table, columns in SECOND.tables.items() if "decisive" in columns[0]] == []


def test_every_set_of_players_has_pars_with_and_without_colonies():
    rivals = [seat for seat in wargame.SEATS if seat != "byzantine"]
    wanted = {
        (frozenset(["byzantine", *others]), colonies)
        for size in (1, 2, 3)
        for others in combinations(rivals, size)
        for colonies in (False, True)
    }
    for scenario in SECOND.scenarios:
        assert {(frozenset(each.pars), each.colonies) for each in scenario.par_tables} == wanted


def test_tribes_unite_leaves_the_last_horde_to_be_recruited():
    def recruit_after_tribes_unite(edition):
        rules = wargame.Rules(new_stratagems=True)
        state = wargame.new_game(
            ["byzantine", "frank"], scenario=4, rules=rules, edition=edition, manual_chance=True
        )
        united = play(state, "buy, draw tribes_unite, play tribes_unite, place lombardy")
        return play(united, "recruit nomad_horde, place lombardy")

    forces = [each for each in recruit_after_tribes_unite(SECOND).forces if each.power == "frank"]
    assert sum(force.units.count("nomad_horde") for force in forces) == 2
    with pytest.raises(IllegalAction) as refusal:
        recruit_after_tribes_unite(FIRST)
    assert refusal.value.code == "no_counter"
