import json
import pickle

import pytest

from byzantium_core import ByzantiumError, InvalidData, battle, digest, dump, dumps, load, loads

from ..battle.table import BOARD

STATE = battle.new_game(["demetrios", "freydis"], seed="1025")


@pytest.mark.parametrize(
    ("data", "cls", "message"),
    [
        ({"capital_points": 2.9}, battle.Rules, "capital_points: expected an integer, got 2.9"),
        ({"capital_points": True}, battle.Rules, "capital_points: expected an integer, got true"),
        ({"capital_points": float("inf")}, battle.Rules, "expected an integer, got inf"),
        ({"capture_needs_army": "false"}, battle.Rules, "expected true or false, got 'false'"),
        ({"capture_needs_army": 0}, battle.Rules, "expected true or false, got 0"),
        ({"deck": [["sack", 1]]}, battle.Rules, "deck: expected an object"),
        ({"deck": {1: 1}}, battle.Rules, "deck: unknown value 1"),
        ({"Deck_End": "end"}, battle.Rules, "unknown key 'Deck_End'; did you mean 'deck_end'?"),
        ({"path": "ab"}, battle.Road, "path: expected a list, got 'ab'"),
        ({"path": ["a", "b\n"]}, battle.Road, r"path[1]: expected an id"),
        ({}, battle.Road, "path: is missing"),
        ({"type": "mvoe"}, battle.Action, "type: unknown type 'mvoe'; did you mean 'move'?"),
        ({"type": ["move"]}, battle.Action, "type: unknown type"),
        ({"tile": "athens"}, battle.Action, "type: is missing"),
        ({"type": "die", "face": 7}, battle.Action, "face: 7 is too large; the limit is 6"),
        ({"type": "reshuffled", "cards": 2**53}, battle.Event, "cards: 9007199254740992 is too"),
        (None, battle.State, "expected an object, got null"),
        ({**dump(STATE), "seed": "\ud800"}, battle.State, "seed: expected valid Unicode text"),
        ({**dump(STATE), "format": 2}, battle.State, "format: expected 1, got 2; a newer release"),
    ],
)
def test_load_coerces_nothing_and_names_the_field(data, cls, message):
    with pytest.raises(InvalidData) as raised:
        load(data, cls)
    assert message in str(raised.value)


def test_a_whole_float_is_an_integer():
    loaded = load({**dump(STATE), "format": 1.0, "round": 1.0}, battle.State)
    assert dumps(loaded) == dumps(STATE)


def test_key_order_changes_neither_the_state_nor_its_digest():
    backwards = json.loads(dumps(STATE), object_pairs_hook=lambda pairs: dict(reversed(pairs)))
    loaded = load(backwards, battle.State)
    assert (dumps(loaded), digest(loaded)) == (dumps(STATE), digest(STATE))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_opens_in_any_unicode_encoding_with_any_line_ending(encoding):
    board = load({**dump(BOARD), "name": "Θεσσαλονίκη [é] \\"}, battle.Board)
    text = dumps(board, indent=2).replace("\n", "\r\n")
    assert loads(text.encode(encoding), battle.Board) == board
    assert loads("\ufeff" + text, battle.Board) == board


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"deck_end": "end",\n}', "remove the comma before the closing bracket"),
        ('{\n"deck_end": “end”}', "line 2, column 13: use straight double quotes"),
        ("// short\n{}", "line 1, column 1: JSON has no comments"),
        (" ", "there is no text"),
        ('{"deck_end": "end", "deck_end": "vote"}', "the key 'deck_end' appears twice"),
        ('{"capital_points": NaN}', "NaN is not a number"),
        ('{\n"deck_end": "é"}'.encode("cp1252"), "line 2 is not UTF-8 or UTF-16"),
        (None, "expected JSON text, got null"),
        pytest.param('{"capital_points": ' + "9" * 5000 + "}", "too many digits", id="digits"),
    ],
)
def test_broken_json_is_explained(text, message):
    with pytest.raises(InvalidData) as raised:
        loads(text, battle.Rules)
    assert message in str(raised.value)


def test_the_limit_on_size():
    assert loads("{}".ljust(20 * 2**20), battle.Rules) == battle.Rules()
    for text in ("{}".ljust(20 * 2**20 + 1), '"' + "é" * 10 * 2**20 + '"'):
        with pytest.raises(InvalidData, match="the limit is 20 MiB"):
            loads(text, battle.Rules)


def test_the_limit_on_nesting_ignores_brackets_in_text():
    with pytest.raises(InvalidData, match="expected an object"):
        loads("[" * 32 + '"[[\\"[["' + "]" * 32, battle.Rules)
    for depth in (33, 500_000):
        with pytest.raises(InvalidData, match="the limit is 32 levels"):
            loads("[" * depth + "]" * depth, battle.Rules)


def test_a_states_mappings_cannot_be_changed():
    with pytest.raises(TypeError):
        STATE.deck["army"] = 1
    with pytest.raises(AttributeError):
        STATE.deck._data = {}


def test_errors_cross_between_processes_whole():
    for fail in (
        lambda: load({"deck": 1}, battle.Rules),
        lambda: battle.apply(STATE, battle.End()),
    ):
        with pytest.raises(ByzantiumError) as raised:
            fail()
        copy = pickle.loads(pickle.dumps(raised.value))
        assert (copy.code, str(copy)) == (raised.value.code, str(raised.value))
