from itertools import islice

import pytest

from byzantium_core import bots, wargame


@pytest.mark.parametrize("rules", [wargame.Rules(), wargame.Rules(istria=True, buda=True)])
def test_the_slices_name_every_number(rules):
    start = wargame.new_game(wargame.SEATS, seed=1, rules=rules)
    slices = wargame.observation_slices(start)
    steps = bots.play(start, dict.fromkeys(wargame.SEATS, bots.make("random")), seed=1)
    for _, (state, _) in islice(steps, 0, 400, 10):
        view = wargame.view(state, "muslim")
        numbers = wargame.observe(view)
        assert [number for part in slices.values() for number in numbers[part]] == numbers

        found = {name: numbers[part] for name, part in slices.items()}
        expected = {
            "op": view.op / (view.op + 4),
            "cup_size": view.cup_size / (view.cup_size + 20),
            "decisions": view.decisions / rules.max_actions,
        }
        for each in view.powers:
            expected[f"power.{each.power}.viewer"] = each.power == "muslim"
            expected[f"power.{each.power}.turn"] = each.power == view.turn
            expected[f"power.{each.power}.treasury"] = each.treasury / (each.treasury + 20)
            assert any(found[f"power.{each.power}.markers"]) == bool(each.markers)
        for force in view.forces:
            expected[f"force.{force.id}.basileus"] = force.basileus
            expected[f"force.{force.id}.active"] = force.id == view.active
            assert any(found[f"place.{force.area}.strength"])
        for city, owner in view.cities.items():
            assert found[f"city.{city}.owner"] == [
                power == owner for power in sorted(wargame.SEATS)
            ]
        assert {name: found[name] for name in expected} == {k: [v] for k, v in expected.items()}
