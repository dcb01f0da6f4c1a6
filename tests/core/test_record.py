import pytest

from byzantium_core import IllegalAction, InvalidData, Record, battle, dump, dumps, load, loads

from .conformance.playing import playthrough

START = battle.new_game(["demetrios", "freydis"], seed="1025")
PLAYED = list(playthrough(battle, START, 0))
RECORD = Record.of(START, [action for _, action, _ in PLAYED])


def test_a_record_replays_and_verifies_after_a_round_trip():
    record = loads(dumps(RECORD), Record)
    assert record == RECORD
    assert record.verify() == PLAYED[-1][2].state
    assert list(record.steps()) == [step for _, _, step in PLAYED]
    assert (dump(record)["game"], dump(record)["format"]) == ("battle", 1)


def test_undo_and_extend_are_opposites():
    earlier = RECORD.undo(3)
    assert earlier.verify() == PLAYED[-3][0]
    assert earlier.extend(RECORD.actions[-3:]) == RECORD
    assert RECORD.undo().actions == RECORD.actions[:-1]
    assert RECORD.undo(len(PLAYED)).verify() == START
    with pytest.raises(InvalidData, match="cannot undo 1 of 0 actions"):
        Record.of(START).undo()


def test_a_bad_argument_is_named():
    with pytest.raises(InvalidData, match="count: expected an integer, got '1'"):
        RECORD.undo("1")
    with pytest.raises(InvalidData, match="actions: expected a list of actions"):
        Record.of(START, "roll")


def test_a_shortened_record_fails_to_verify():
    with pytest.raises(InvalidData, match="digest: the actions lead to another position"):
        load({**dump(RECORD), "actions": RECORD.actions[:-1]}, Record).verify()


def test_a_bad_action_is_named_by_its_place():
    with pytest.raises(IllegalAction, match=r"actions\[1\] \('roll'\): The game is waiting"):
        Record.of(START, ["roll", "roll"])
    with pytest.raises(InvalidData, match=r"actions\[1\]: cannot read the action 'jump'"):
        Record.of(START, ["roll", "jump"])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": "wargame"}, "game: says 'wargame', but `start` is 'battle'"),
        ({"format": 2}, "format: expected 1, got 2"),
        ({"actions": ["roll"] * 600_001}, "actions: 600,001 items; the limit is 600,000"),
    ],
)
def test_a_bad_record_is_refused(change, message):
    with pytest.raises(InvalidData, match=message):
        load({**dump(RECORD), **change}, Record)


def test_tags_may_be_any_text():
    record = Record.of(battle.new_game(battle.SEATS, seed=1))
    tags = {"Played at": "Ann's\nkitchen table"}
    assert load({**dump(record), "tags": tags}, Record).tags == tags
