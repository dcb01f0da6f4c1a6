"""What `position` must do in every game."""

import pytest

from byzantium_core import dump, load

from .set_ups import SET_UPS

pytestmark = pytest.mark.parametrize("set_up", SET_UPS, ids=str)


def test_a_position_with_no_facts_is_a_new_game(set_up):
    assert set_up.game.position(set_up.players, **set_up.options, seed=1) == set_up.new_game(seed=1)


def test_a_position_can_begin_with_any_seats_turn(set_up):
    game = set_up.game
    for seat in set_up.players:
        state = game.position(set_up.players, **set_up.options, turn=seat)
        assert game.actor(state) == seat
        assert load(dump(state), game.State) == state
