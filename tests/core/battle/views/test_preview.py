"""Previews are true, and events say why nothing happened."""

import pytest

from byzantium_core import battle

from ...conformance.playing import positions
from ...conformance.set_ups import SET_UPS
from ..table import arrange, land, play


@pytest.mark.parametrize("set_up", [each for each in SET_UPS if each.game is battle][:3], ids=str)
def test_a_preview_is_what_then_happens(set_up):
    for state in positions(set_up)[::3]:
        if battle.actor(state) in (None, "chance"):
            continue
        state = battle.sample(battle.view(state, None))  # With manual chance, no card follows.
        before = battle.view(state, None).players[state.turn]
        for action in battle.legal_actions(state):
            preview = battle.preview(state, action)
            codes = {note.code for note in preview.notes}
            later, events = battle.apply(state, action)
            after = battle.view(later, None).players[state.turn]
            assert preview.cost.get("gold", 0) == before.gold - after.gold
            assert preview.cost.get("armies", 0) == before.armies - after.armies
            assert preview.points == after.score - before.score
            assert after.tile == (preview.put_on or (before.tile, *preview.path)[-1])
            assert ("ends_game" in codes) == (later.ending == "conquest")
            assert ("uses_ability" in codes) == (after.ability_used != before.ability_used)
            if isinstance(action, battle.Move):
                assert preview.path == events[0].path
                asks = {"draw": "draws_card", "city": "can_capture", "navy": "can_use_navy"}
                assert codes == {asks.get(later.phase, events[0].no_effect)} - {None}


def test_a_landing_without_an_army_is_explained_before_and_after():
    state = battle.new_game(["demetrios", "freydis"], manual_chance=True)
    state, move = play(state, "roll", "die 3"), battle.Move("dorostolon")
    preview = battle.preview(state, move)
    assert preview.armies_needed == 1
    assert [note.text for note in preview.notes] == [
        "Capturing Dorostolon takes 1 Army, and you have none."
    ]
    assert battle.describe(state, battle.apply(state, move).events[0]) == (
        "Demetrios moves 3 steps to Dorostolon, but has too few Armies to capture it."
    )


@pytest.mark.parametrize(
    ("card", "owners", "reason"),
    [
        ("sack", {}, "no_rival_city"),
        ("rebellion", {}, "no_own_city"),
        ("rebellion", {"constantinople": "demetrios"}, "holds_capital"),
        ("besiege", dict.fromkeys(["athens", "smyrna", "antioch"], "al_sadin"), "no_open_city"),
    ],
)
def test_a_card_of_no_effect_says_why(card, owners, reason):
    event = battle.apply(land(arrange(owners=owners), "red"), battle.Draw(card)).events[1]
    assert event == battle.NoEffect("demetrios", card, reason) != battle.NoEffect("demetrios", card)


def test_tiles_in_the_same_place_have_distinct_labels():
    tiles = [("city", "capital"), ("a", "mosaic"), ("b", "mosaic"), ("q", "quarantine")]
    tiles += [("p", "porphyry")]
    board = battle.Board(
        "twins",
        tuple(battle.Tile(id, kind, int(id != "city"), 0) for id, kind in tiles),
        tuple(battle.Road(("city", id)) for id in "abqp"),
        {"demetrios": "a", "freydis": "b"},
    )
    state = battle.new_game(["demetrios", "freydis"], board=board)
    assert [battle.label(state, battle.Move(id)) for id in "ab"] == [
        "Move to the mosaic tile 1 step east of City",
        "Move to the mosaic tile 1 step east of City (2)",
    ]
