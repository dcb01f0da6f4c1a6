"""Previews are true, and events say what was paid and why nothing happened."""

from collections import Counter

import pytest

from byzantium_core import wargame

from ...conformance.playing import positions_by_decision
from ...conformance.set_ups import SET_UPS
from ..manual_game import COUNTERATTACK, ManualGame, with_ally


def preview(game, notation):
    return wargame.preview(game.state, wargame.parse_action(notation))


def notes(game, notation):
    return {note.code: note.text for note in preview(game, notation).notes}


def facing(**options):
    return ManualGame(byzantine="syria:FFF*", muslim="syria:WM", **options).operate("byzantine_1")


def check_every_face(state, expected):
    while wargame.actor(state) != "chance":
        state = wargame.apply(state, wargame.Pass()).state
    results = []
    for face in range(1, 7):
        assert wargame.preview(state, wargame.Die(face)).faces == expected.faces
        rolled, *rest = wargame.apply(state, wargame.Die(face)).events
        match rolled:
            case wargame.CombatRolled(table=table, column=column, result=result):
                combat = expected.combat
                assert (table, column) == (combat.table, combat.column)
                lost = sum(len(each.units) for each in rest[:1] if each.tag == "units_lost")
                assert lost == getattr(combat, f"{result}_losses", 0)
                results.append(result)
                continue
            case wargame.SiegeRolled(total=total, rating=rating, taken=success):
                siege = expected.siege
                assert (total, rating) == (face + siege.bonus + siege.treachery, siege.rating)
                assert success == (total >= rating)
            case wargame.ConversionRolled(units=success):
                assert success in ((), expected.converts)
            case _:
                success = rolled.success
        results.append("success" if success else "failure")
    assert (tuple(results), Counter(results)) == (expected.faces, expected.odds)


def check(state, action):
    expected, power = wargame.preview(state, action), state.stack[-1].power
    after, events = wargame.apply(state, action)
    if expected.odds:
        check_every_face(after, expected)
    if state.stack[-1].kind == "spend" and action != wargame.End():
        spent = state._power(power).treasury - after._power(power).treasury
        assert spent == expected.cost.get("treasury", 0)
    if state.stack[-1].kind == "operate" and after.active:
        assert state.op - after.op == expected.cost.get("op", 0) - expected.op_bonus
    if expected.path:
        assert expected.path == (events[0].origin, events[0].area)
        asked = []
        while after.stack and after.stack[-1].kind == "intercept":
            asked += [each.force for each in wargame.legal_actions(after)[:-1]]
            after = wargame.apply(after, wargame.Pass()).state
        assert asked == [each.force for each in expected.interceptors]
    if state.stack[-1].kind == "command" and action == wargame.End():
        assert expected.takes == tuple(e.area for e in events if e.tag == "control_changed")
        assert set(expected.provokes) == {e.power for e in events if e.tag == "allied"}


@pytest.mark.parametrize("set_up", [each for each in SET_UPS if each.game is wargame][:3], ids=str)
def test_a_preview_is_what_then_happens_on_every_face(set_up):
    for states in positions_by_decision(set_up).values():
        for state in states[:: len(states) // 12 + 1]:
            if (seat := wargame.actor(state)) not in (None, "chance"):
                manual = wargame.sample(wargame.view(state, seat), seed=1, manual_chance=True)
                for action in wargame.legal_actions(manual)[:30]:
                    check(manual, action)


def test_the_rarer_rolls_are_previewed_truly():
    games = [
        facing().do("attack muslim_1 raid", COUNTERATTACK),
        facing(defense_points=True).give("byzantine", "tactics").do("attack muslim_1 raid"),
        facing().give("byzantine", "conversion", "forced_march"),
        facing().give("byzantine", "conversion").do("play conversion"),
        ManualGame(byzantine="syria:FF")
        .give("byzantine", "treachery")
        .operate("byzantine_1")
        .do("besiege antioch"),
    ]
    for game in games:
        for action in wargame.legal_actions(game.state):
            check(game.state, action)
    assert "counterattack" not in preview(games[0], "attack byzantine_1 assault").faces
    combat = preview(games[1], "play tactics").combat
    assert (combat.strength, combat.defense_points, combat.tactics, combat.column) == (3, 1, 2, 4)


def test_an_attacks_notes():
    game = facing(defense_points=True, new_stratagems=True)
    game.give("byzantine", "tactics").give("muslim", "revolt")
    assert notes(game, "attack muslim_1 raid") == {
        "defense_points": "Defense points take 1 column off.",
        "may_be_counterattacked": "On a Counterattack, Muslim Force 1 strikes back.",
        "may_be_ambushed": "The Muslim holds a marker, which may be Ambush.",
        "can_play_tactics": "You can then play Tactics, for column 4.",
    }


def test_no_ambush_is_feared_by_the_side_that_holds_the_only_one():
    for holder, feared in [("byzantine", False), ("frank", False), ("muslim", True)]:
        game = ManualGame(byzantine="syria:FFF*", muslim="syria:WM", new_stratagems=True)
        with_ally(game).give(holder, "ambush").give("muslim", "revolt").operate("byzantine_1")
        assert ("may_be_ambushed" in notes(game, "attack muslim_1 raid")) == feared


def test_an_attack_on_a_neutral_provokes_it():
    game = ManualGame(byzantine="syria:FFF*", frank="syria:W").operate("byzantine_1")
    assert preview(game, "attack frank_1 raid").provokes == ("frank",)
    assert "provokes_neutral" in notes(game, "attack frank_1 raid")


def test_militia_bar_a_way():
    game = ManualGame(byzantine="syria:FM", colonies=True, home_areas=True).operate("byzantine_1")
    assert preview(game, "halt").barred["arabia"] == "militia"
    assert "Arabia" in notes(game, "halt")["barred_by_militia"]


def test_the_opening_of_a_duel_explains_the_first_score():
    state = wargame.new_game(["byzantine", "muslim"], seed=1)
    events = wargame.opening(state)
    assert [each.tag for each in events] == [
        "year_started", "turn_started", "scored", "income_collected", "upkeep_paid",
    ]  # fmt: skip
    assert events[2].total == state._power(events[2].power).score


def test_the_log_says_what_a_marker_cost_and_why_it_did_nothing():
    game = ManualGame().do("buy", "draw peace")
    price = game.state.edition.costs.marker
    assert [wargame.describe(game.state, event) for event in game.events] == [
        f"The Byzantine pays {price} Treasury Points and draws Peace.",
        "The Byzantine must play Peace, but has no ally that can make peace.",
    ]


@pytest.mark.parametrize("rest", [["bid 3"], ["bid 5", "die 2", "die 2", "die 4", "die 1"]])
def test_the_log_says_what_the_winning_bid_cost(rest):
    game = ManualGame(limited_alliance=True)
    assert (preview(game, "bid 5").pledged, preview(game, "bid 5").cost) == (5, {})
    last = game.do("bid 5", *rest).events[-1]
    assert wargame.describe(game.state, last).endswith(
        "the Byzantine wins, and pays 5 Treasury Points."
    )


def test_a_choice_is_forced_only_if_every_seat_can_tell_that_there_is_no_other():
    bare = wargame.position(
        ["byzantine", "muslim"], turn="byzantine", treasuries={"byzantine": 0}, seed=1
    )
    holding = wargame.position(
        ["byzantine", "muslim"],
        turn="byzantine",
        treasuries={"byzantine": 0},
        hands={"byzantine": ["tactics"]},
        seed=1,
    )
    for state, forced in [(bare, True), (holding, False)]:
        assert wargame.legal_actions(state) == (wargame.End(),)
        assert wargame.preview(state, wargame.End()).forced is forced
