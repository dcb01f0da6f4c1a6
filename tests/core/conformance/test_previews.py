"""What previews and openings must do in every game."""

import re

import pytest

from byzantium_core import IllegalAction, dump, load

from .playing import positions_by_decision
from .set_ups import SET_UPS

pytestmark = pytest.mark.parametrize("set_up", SET_UPS, ids=str)

AN_ID = re.compile(r"\b(t\d+|[a-z]+_\w+)\b")


def some_positions(set_up):
    for states in positions_by_decision(set_up).values():
        yield from states[:: len(states) // 4 + 1]


def test_a_preview_depends_on_no_secret_and_survives_a_round_trip(set_up):
    game = set_up.game
    for state in some_positions(set_up):
        if (seat := game.actor(state)) in game.seats(state):
            twin = game.sample(game.view(state, seat), seed="other secrets")
            for action in game.legal_actions(state)[:25]:
                preview = game.preview(state, action)
                assert preview == game.preview(twin, action) == load(dump(preview), game.Preview)
                assert sum(preview.odds.values()) in (0, 6)


def test_labels_are_distinct_and_no_text_shows_an_id(set_up):
    game = set_up.game
    for state in some_positions(set_up):
        legal = game.legal_actions(state)
        texts = [game.label(state, action) for action in legal]
        assert len(set(texts)) == len(legal)
        for action in legal[:10]:
            texts += [note.text for note in game.preview(state, action).notes]
            texts += [game.describe(state, event) for event in game.apply(state, action).events]
        assert not AN_ID.search(" ".join(texts))


def test_an_illegal_action_has_no_preview(set_up):
    game, state = set_up.game, set_up.new_game(seed=1)
    with pytest.raises(IllegalAction):
        game.preview(state, game.all_chances(state)[0])


def test_only_a_first_state_has_an_opening(set_up):
    game, state = set_up.game, set_up.new_game(seed=1)
    assert all(game.describe(state, event) for event in game.opening(state))
    assert game.opening(game.apply(state, game.legal_actions(state)[0]).state) == ()
