"""A board or an edition that was typed by hand loads as the clean one does."""

import json

import pytest

from byzantium_core import InvalidData, Record, battle, dump, load, loads, wargame


def test_a_tile_kind_in_a_file_forgives_case_and_outer_spaces():
    clean = {**dump(battle.Board.built_in("empire_1")), "id": "mine"}
    typed = {**clean, "tiles": [{**t, "kind": f" {t['kind'].title()} "} for t in clean["tiles"]]}
    board = load(clean, battle.Board)
    assert loads(json.dumps(typed), battle.Board) == board
    record = Record.of(battle.new_game(battle.SEATS, board=board))
    saved = dump(record)
    saved["start"]["board"] = typed
    assert loads(json.dumps(saved), Record) == record
    with pytest.raises(InvalidData):  # The API reads its bodies with `load`, and is exact.
        load(typed, battle.Board)


def test_so_does_a_terrain_and_a_real_mistake_keeps_its_line():
    edition = dump(wargame.catalogue().edition)
    edition["areas"][0]["terrain"] = "DESERT"
    assert loads(json.dumps(edition), wargame.Edition).areas[0].terrain == "desert"
    edition["areas"][1]["terrain"] = "Swamp"
    text = json.dumps(edition, indent=1)
    with pytest.raises(InvalidData) as caught:
        loads(text, wargame.Edition)
    (mistake,) = caught.value.mistakes
    assert '"Swamp"' in text.splitlines()[mistake.line - 1]
