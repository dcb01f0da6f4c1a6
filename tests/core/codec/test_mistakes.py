"""A hand-edited file gets all of its mistakes at once, each with its item and its line."""

import json
import pickle
import random

import pytest

from byzantium_core import InvalidData, battle, dump, load, loads, wargame
from byzantium_core._files import check_file

from ..battle.table import BOARD, arrange
from ..wargame.manual_game import small_edition

EMPIRE = battle.Board.built_in("empire_1")
EDITION = wargame.Edition.built_in("reconstruction_1")


def error_of(data, cls):
    with pytest.raises(InvalidData) as raised:
        loads(json.dumps(data, indent=2), cls)
    return raised.value


def fields_of(data, cls):
    return [mistake.field for mistake in error_of(data, cls).mistakes]


def test_a_mistake_names_its_item():
    data = dump(EMPIRE)
    del data["tiles"][97]["y"]
    with pytest.raises(InvalidData) as raised:
        load(data, battle.Board)
    assert str(raised.value) == f"tiles[97].y: is missing (in {EMPIRE.tiles[97].id!r})"
    assert (raised.value.mistakes, raised.value.line) == ((raised.value,), None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_mistakes_of_form_and_of_meaning_come_together_with_their_lines(encoding):
    text = """
    {"id": "Πόλις \\" }",
     "tiles": [
      {"id": "a", "kind": "capital", "x": 0},
      {"id": "b", "kind": "porphyry", "x": 0, "y": 0, "nmae": "B"},
      {"id": "c", "kind": "quarantine",
       "x": "0", "y": 0}],
     "roads": [{"path": ["a", "B"]}, {"path": ["a",
       "bb", "c"]}],
     "starts": {"freydis": "z"}}""".replace("\n", "\r\n")
    report = check_file(text.encode(encoding))
    assert report[:3] == ("board", "battle", None)
    assert [(each.field, each.line, each.column) for each in report.mistakes] == [
        ("id", 2, 6),
        ("tiles[0].y", 4, 7),
        ("tiles[1]", 5, 55),
        ("tiles[2].x", 7, 8),
        ("roads[0].path[1]", 8, 31),
        ("roads[1].path[1]", 9, 8),
        ("starts.freydis", 10, 17),
    ]


def test_the_error_is_its_first_mistake_and_prints_them_all():
    error = pickle.loads(pickle.dumps(error_of({"capital_points": "", "deck": 1}, battle.Rules)))
    assert (error.field, error.line) == ("capital_points", 2)
    assert error.message == "expected an integer, got ''"
    assert str(error).splitlines() == [
        "capital_points: expected an integer, got '' [line 2]",
        "deck: expected an object, got 1 [line 3]",
    ]


def test_an_editions_unknown_ids_come_together_each_at_its_own_line():
    data = dump(EDITION)
    data["cities"][3]["area"] = "wrong_1"
    data["borders"][7]["between"] = ["wrong_2", "wrong_3"]
    data["istria"]["borders"][0]["between"] = ["wrong_4", "lombardy"]
    data["scenarios"][1]["powers"]["frank"]["forces"][0]["area"] = "wrong_5"
    data["scenarios"][2]["powers"]["byzantine"]["areas"][1] = "wrong_6"
    lines = json.dumps(data, indent=2).splitlines()
    mistakes = error_of(data, wargame.Edition).mistakes
    assert len(mistakes) == 6
    for number, mistake in enumerate(mistakes, 1):
        assert f"wrong_{number}" in mistake.message
        assert f"wrong_{number}" in lines[mistake.line - 1]


def test_a_mistake_brings_no_others_in_its_wake():
    def board_with(change):
        data = dump(EMPIRE)
        change(data)
        return fields_of(data, battle.Board)

    assert board_with(lambda data: data["tiles"][0].update(id="Constantinople")) == ["tiles[0].id"]
    assert board_with(lambda data: data["tiles"][0].update(kind="capitol")) == ["tiles[0].kind"]
    assert board_with(lambda data: data.update(tile=data.pop("tiles"))) == [""]

    port = next(city for city in EDITION.cities if city.port)
    number = [area.id for area in EDITION.areas].index(port.area)
    data = dump(EDITION)
    data["areas"][number]["coast"] = data["areas"][number].pop("coasts")
    assert fields_of(data, wargame.Edition) == [f"areas[{number}]"]
    del data["areas"][number]["coast"]
    data["areas"][number]["coasts"] = ["red_see"]
    assert fields_of(data, wargame.Edition) == [f"areas[{number}].coasts"]


def test_each_group_of_tiles_that_is_cut_off_is_one_mistake():
    data = dump(BOARD)
    data["tiles"] += [{"id": id, "kind": "mosaic", "x": 0, "y": 0} for id in "abcd"]
    data["roads"].append({"path": ["a", "b", "c"]})
    mistakes = error_of(data, battle.Board).mistakes
    assert [each.message.split()[-1] for each in mistakes] == ["'d')", "'a')"]


@pytest.mark.parametrize("tile", ["nowhere", 7])
def test_the_search_stops_at_50_mistakes(tile):
    error = error_of({**dump(BOARD), "roads": [{"path": [tile] * 30}] * 100}, battle.Board)
    assert [each.field for each in error.mistakes] == [
        f"roads[{number // 30}].path[{number % 30}]" for number in range(50)
    ]
    assert str(error).endswith("There may be more mistakes.")


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('{"a": {"a": "\\"a\\": {"},\n "b": [{"a": 1}],\n  "\\u0061" : 2}', (3, 3)),
        ('{"a": "NaN",\n"b": -Infinity}', (2, 6)),
    ],
)
def test_a_repeated_key_and_an_infinity_have_their_place(text, place):
    (mistake,) = check_file(text.encode()).mistakes
    assert (mistake.line, mistake.column) == place


@pytest.mark.parametrize(
    ("value", "cls", "message"),
    [
        (EDITION, battle.Board, "this is a wargame edition, not a battle board"),
        (BOARD, wargame.Edition, "this is a battle board, not a wargame edition"),
        (arrange(), battle.Board, "this is a saved game, not a battle board"),
        (arrange(), wargame.State, "expected 'wargame', got 'battle'; this is another game's file"),
    ],
)
def test_the_wrong_kind_of_file_is_one_mistake(value, cls, message):
    assert [each.message for each in error_of(dump(value), cls).mistakes] == [message]


def containers(data):
    if data and isinstance(data, dict | list):
        yield data
        for item in data.values() if isinstance(data, dict) else data:
            yield from containers(item)


@pytest.mark.parametrize("original", [dump(BOARD), small_edition()], ids=["board", "edition"])
def test_any_mixture_of_mistakes_is_reported_with_lines(original):
    rng, several = random.Random(1), 0
    for _ in range(200):
        data = json.loads(json.dumps(original))
        for holder in rng.sample(list(containers(data)), 4):
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            old = holder[key]
            holder[key] = rng.choice([None, "nowhere", "A", -1, [], {}, [{}], {"id": []}])
            if isinstance(holder, dict) and rng.random() < 0.3:
                del holder[key]
                holder[rng.choice([f"{key}s", "", "a.b[0]"])] = old
        mistakes = check_file(json.dumps(data, indent=1).encode()).mistakes
        assert all(mistake.line for mistake in mistakes)
        several += len(mistakes) > 1
    assert several > 150
