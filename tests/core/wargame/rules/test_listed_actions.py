"""That a state's list of legal actions is no part of the state."""

import pickle

import pytest
from attrs import evolve

from byzantium_core import IllegalAction, dumps, wargame

from ..manual_game import ManualGame


def test_listing_the_actions_changes_nothing_that_is_saved_or_compared():
    state = wargame.new_game(wargame.SEATS, seed=1)
    before = dumps(state), pickle.dumps(state), hash(state)
    wargame.legal_actions(state)
    assert (dumps(state), pickle.dumps(state), hash(state)) == before


def test_a_changed_copy_does_not_keep_the_actions_of_its_original():
    state = ManualGame(byzantine="syria:FF*").operate("byzantine_1").state
    move = next(each for each in wargame.legal_actions(state) if isinstance(each, wargame.Move))
    with pytest.raises(IllegalAction):
        wargame.apply(evolve(state, op=0), move)
