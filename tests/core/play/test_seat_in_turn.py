"""Whose turn it is, which need not be who decides."""

import pytest

from byzantium_core import InvalidData, battle, seat_in_turn, wargame


def test_a_turn_goes_on_while_chance_decides():
    start = battle.position(["demetrios", "freydis"], turn="freydis", manual_chance=True)
    state = battle.apply(start, battle.Roll()).state
    assert (battle.actor(state), seat_in_turn(battle.view(state, None))) == ("chance", "freydis")


def test_an_allys_turn_is_its_leaders():
    state = wargame.position(["byzantine", "muslim"], allies={"khazar": "muslim"}, turn="khazar")
    view = wargame.view(state, None)
    assert (view.turn, seat_in_turn(view)) == ("khazar", "muslim")


def test_a_state_is_refused_in_place_of_a_view():
    with pytest.raises(InvalidData, match="expected a battle view"):
        seat_in_turn(battle.new_game(battle.SEATS))
