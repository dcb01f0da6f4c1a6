"""Action ids and observation layouts never change. Never edit or regenerate a file in learning/."""

import json

import pytest

from byzantium_core import GAMES, battle, wargame

from .learning import FOLDER, measure, record_of, switches


def read(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


def names(prefix=""):
    return sorted(path.stem for path in FOLDER.glob(f"{prefix}*.json"))


@pytest.mark.parametrize("name", names())
def test_ids_and_observations_are_those_released(name):
    frozen = read(name)
    assert measure(record_of(frozen)) == frozen["expected"]


@pytest.mark.parametrize("game", [battle, wargame], ids=lambda game: game.ID)
def test_every_switch_is_frozen_both_on_and_off(game):
    rules = [record_of(read(name)).start.rules for name in names(game.ID)]
    for switch in switches(game):
        values = {getattr(each, switch) for each in rules}
        assert values == {False, True}, f"{switch}: run python -m tests.core.compatibility.learning"


@pytest.mark.parametrize("name", ["battle-full", "wargame-scenario_1"])
@pytest.mark.parametrize(
    ("function", "key"),
    [("all_actions", "all_actions"), ("all_chances", "all_chances"), ("observe", "observations")],
)
def test_swapping_two_entries_is_noticed(monkeypatch, name, function, key):
    frozen = read(name)
    record = record_of(frozen)
    original = getattr(GAMES[record.game], function)

    def swapped(argument):
        first, *rest, last = original(argument)
        return last, *rest, first

    monkeypatch.setattr(GAMES[record.game], function, swapped)
    assert measure(record)[key] != frozen["expected"][key]
