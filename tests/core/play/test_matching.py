"""`match_action`: what a player types, and the actions that it could mean."""

from itertools import islice

import pytest
from attrs import evolve

from byzantium_core import GAMES, InvalidData, battle, match_action, wargame
from tests.core.conformance.playing import kind_of_decision, playthrough


def moving(start, face):
    """Demetrios has rolled `face`, on the tile `start`."""
    state = battle.position(
        ["demetrios", "freydis"], manual_chance=True, turn="demetrios", pawns={"demetrios": start}
    )
    return battle.apply(battle.apply(state, battle.Roll()).state, battle.Die(face)).state


def meant(state, text):
    return [str(action) for action in match_action(state, text)]


def one_state_of_each_decision(game):
    rules = wargame.Rules.sariego(3) if game is wargame else None
    state = game.new_game(game.SEATS[:3], manual_chance=True, rules=rules)
    states = (state for state, _, _ in islice(playthrough(game, state, 1), 1200))
    return {kind_of_decision(game, state): state for state in states}.values()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_whatever_a_player_was_shown_means_just_that_action(game):
    for state in one_state_of_each_decision(game):
        for number, action in islice(enumerate(game.legal_actions(state), 1), 4):
            label = game.label(state, action)
            shown = [f" {number} ", str(action), label.upper(), f"{number}. {label}  [{action}]"]
            for text in shown:
                assert game.match_action(state, text) == (action,), text
        assert game.match_action(state, "xyzzy") == ()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_notation_of_an_illegal_action_is_not_taken_for_a_legal_one(game):
    for state in one_state_of_each_decision(game):
        legal = game.legal_actions(state)
        others = [each for each in game.all_actions(state) if each not in legal]
        for action in [each for each in others if each.tag == legal[-1].tag][:3]:
            assert game.match_action(state, str(action)) == (), action


@pytest.mark.parametrize(
    "text",
    ["move Western Navy", "western navy", "Move to the Western Navy!", "navy_west", "navy",
     "westren navy", "mvoe western navy", "WESTERN  NÁVY"],
)  # fmt: skip
def test_a_name_will_do_and_a_slip_is_forgiven(text):
    assert meant(moving("t10", 1), text) == ["move navy_west"]


def test_a_city_is_not_confused_with_the_tiles_that_are_named_after_it():
    state = moving("t25", 1)
    assert meant(state, "move") == ["move athens", "move t24"]
    assert meant(state, "athens") == meant(state, "athns") == ["move athens"]
    assert meant(state, "2 steps north-west of Athens") == ["move t24"]


@pytest.mark.parametrize(
    ("start", "text"),
    [("t10", "eastern navy"), ("t10", "eastrn navy"), ("athens", "athens"), ("t10", "rhegion")],
)
def test_a_place_out_of_reach_is_not_taken_for_one_with_a_similar_name(start, text):
    assert meant(moving(start, 1), text) == []


def test_the_verb_of_one_action_does_not_pick_another_whose_label_has_that_word():
    state = battle.position(
        ["demetrios", "freydis"], turn="demetrios", hands={"demetrios": {"gold": 1}}
    )
    assert meant(state, "Roll the dei") == ["roll"]
    assert meant(state, "spend gold") == ["gold"]
    assert meant(state, "move") == []


def test_ambiguous_text_gives_every_action_that_it_could_mean():
    state = wargame.new_game(wargame.SEATS, seed=1)
    assert meant(state, "frank") == [f"offer frank {tribute}" for tribute in range(6)]
    assert meant(state, "frank 2") == ["offer frank 2"]
    assert meant(state, "offer frank -2") == []


@pytest.mark.parametrize(
    "text",
    ["", " ", "0", "99", "-1", "1 2", "9" * 5000, "the", "?", "\0", "do not move", "x " * 99],
)
def test_nonsense_means_nothing(text):
    assert meant(moving("t25", 1), text) == []


def test_a_name_in_another_script_can_be_typed():
    board = battle.Board.built_in("empire_1")
    tiles = [evolve(tile, name="Αθήναι") if tile.id == "athens" else tile for tile in board.tiles]
    state = evolve(moving("t25", 1), board=evolve(board, id="greek", tiles=tuple(tiles)))
    assert meant(state, "αθηναι") == ["move athens"]


def test_only_text_is_matched():
    with pytest.raises(InvalidData, match=r"^text: "):
        match_action(moving("t25", 1), 1)
