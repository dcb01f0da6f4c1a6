"""Positions that cannot arise are refused, with the field at fault."""

import pytest

from byzantium_core import InvalidData, dump, load, wargame

from ..manual_game import ManualGame
from .test_editions import edited


def mid_combat():
    game = ManualGame(3, byzantine="syria:FF", muslim="syria:M", colonies=True)
    return dump(game.operate("byzantine_1").do("attack muslim_1 raid").state)


@pytest.mark.parametrize(
    ("path", "value", "field"),
    [
        ("scenario", 2, "scenario"),
        ("year", 705, "year"),
        ("seed", "dice", "stack"),
        ("step", 0, "step"),
        ("rules.max_actions", 1, "decisions"),
        ("rules.limited_alliance", True, "rules.limited_alliance"),
        ("powers.0.seat", "muslim", "powers"),
        ("powers.3.markers", ["revolt"], "powers[3].markers"),
        ("powers.3.score", 1, "powers[3].score"),
        ("powers.1.limited", True, "powers[1].limited"),
        ("powers.1.markers", ["plague"], "powers[1].markers"),
        ("powers.1.markers", ["revolt"], "cup.revolt"),
        ("forces.1.id", "byzantine_1", "forces"),
        ("forces.1.id", "byzantine_99", "forces[1].id"),
        ("forces.1.rebel", True, "forces[1].id"),
        ("forces.1.area", "francia", "forces[1].area"),
        ("forces.1.units", [], "forces[1].units"),
        ("forces.1.units", ["militia"] * 13, "forces"),
        ("forces.0.basileus", True, "forces"),
        ("forces.0.area", "thrace", "combat"),
        ("control.syria", "byzantine", "control.syria"),
        ("control.francia", "frank", "control"),
        ("cities.rome", "frank", "cities"),
        ("colonies", ["armenia"], "colonies"),
        ("truces", [{"offerer": "byzantine", "accepter": "khazar"}], "truces"),
        ("truces", [{"offerer": "byzantine", "accepter": "muslim"}], "combat"),
        ("leadership", "byzantine_2", "leadership"),
        ("bids", {"muslim": 1}, "bids"),
        ("acted", ["muslim_1"], "acted"),
        ("active", "byzantine_2", "active"),
        ("op", 8, "op"),
        ("combat", None, "combat"),
        ("combat.tactics", True, "combat.tactics"),
        ("stack", [], "stack"),
        ("stack.1.kind", "offer", "stack[1]"),
        ("stack.1.power", "frank", "stack[1]"),
        ("stack.1.city", "antioch", "stack[1].city"),
        ("ending", "years", "stack"),
    ],
)
def test_an_impossible_position_is_refused_by_its_field(path, value, field):
    with pytest.raises(InvalidData) as refusal:
        load(edited(path, value, mid_combat()), wargame.State)
    assert refusal.value.field == field
