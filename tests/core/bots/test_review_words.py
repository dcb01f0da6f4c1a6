"""A review and a hint speak as a player would."""

import re
from random import Random

import pytest
from attrs import evolve

from byzantium_core import Record, battle, bots, wargame
from byzantium_core.bots._analysis import _corrected

PAIR = ["demetrios", "freydis"]
BESIDE_ATHENS = battle.catalogue().board._track.exits["athens"][0]


def at_athens(players=PAIR, armies=1, **options):
    hands, pawns = {"demetrios": {"armies": armies}}, {"demetrios": BESIDE_ATHENS}
    return battle.position(players, manual_chance=True, pawns=pawns, hands=hands, **options)


def played(game, start, count):
    state, actions, rng = start, [], Random(1)
    while len(actions) < count and game.actor(state):
        actions.append(rng.choice(game.legal_actions(state)))
        state = game.apply(state, actions[-1]).state
    return Record.of(start, actions)


@pytest.mark.parametrize(
    ("game", "start", "when"),
    [
        (battle, battle.new_game(PAIR, manual_chance=True), r"Round \d+: "),
        (wargame, wargame.new_game(["byzantine", "muslim"], seed=1), r"Year 71\d: "),
    ],
)
def test_every_swing_is_dated_and_a_turning_point_turns_something(game, start, when):
    review = bots.review(played(game, start, 70), effort=1)
    assert all(re.match(when, each.text) for each in (*review.swings, *review.decisions))
    assert review.turning_points
    for swing in review.turning_points:
        assert swing.size >= 0.01
        assert not swing.text.endswith(": Roll the die.")


def test_a_choice_is_told_with_who_made_it_and_what_was_passed_up():
    review = bots.review(Record.of(at_athens(), ["roll", "die 1", "move athens", "pass"]), 1)
    (choice,) = [swing for swing in review.swings if swing.cause == "choice"]
    assert choice.text == (
        "Round 1: Demetrios chooses “Leave Athens open” rather than “Capture Athens for 1 Army”."
    )


def test_the_luck_of_a_siege_is_its_die_and_not_the_marker_played_before_it():
    forces = {"muslim": [{"area": "apulia", "units": {"field_army": 2}}], "byzantine": []}
    start = wargame.position(
        ["byzantine", "muslim"],
        manual_chance=True,
        turn="muslim",
        phase="operations",
        forces=forces,
        hands={"muslim": ["treachery"]},
    )
    before = Record.of(start, ["activate muslim_1", "roll", "die 6", "besiege bari"]).replay()
    seeded = [evolve(before, seed=str(seed)) for seed in range(6)]
    reviews = [bots.review(Record.of(state, ["play treachery"]), 1) for state in seeded]
    texts = {swing.text for each in reviews for swing in each.swings if swing.cause == "luck"}
    assert all(text.startswith("Year 711: The Muslim rolls") for text in texts)
    fallen = "Bari falls, and the Frank loses it. The Frank loses control of Apulia."
    assert any(fallen in text for text in texts)


@pytest.mark.parametrize(
    ("players", "max_actions", "winners"),
    [(PAIR, 100, {"freydis": 1}), ([*PAIR, "al_sadin"], 3, {"freydis": 0.5, "al_sadin": 0.5})],
)
def test_a_review_ends_on_the_result_that_counts_resignations(players, max_actions, winners):
    start = at_athens(players, rules=battle.Rules(max_actions=max_actions))
    record = Record.of(start, ["roll", "die 1", "move athens", "capture athens"])
    review = bots.review(evolve(record, tags={"resigned": "demetrios"}), 1)
    assert review.win_chances[-1] == {"demetrios": 0, **winners}
    assert review.turning_points[-1].text == "Round 1: Demetrios resigned."
    assert not any("Demetrios wins" in swing.text for swing in review.swings)
    for seat, first in review.win_chances[0].items():
        last = first + review.choices[seat] + review.luck[seat]
        assert last == pytest.approx(review.win_chances[-1][seat], abs=1e-9)


@pytest.mark.parametrize("result", [0.0, 1.0])
def test_samples_that_all_end_alike_are_no_certainty(result):
    assert 0 < abs(_corrected(0.5, [result] * 6, [result] * 6, 0) - result) < 0.001


def test_a_hint_names_only_rolls_that_do_reach_what_it_names():
    track, named = battle.catalogue().board._track, set()
    for tile in list(track.tiles)[::3]:
        start = battle.position(
            PAIR, manual_chance=True, pawns={"demetrios": tile}, hands={"demetrios": {"armies": 1}}
        )
        state = Record.of(start, ["roll", "die 2"]).replay()
        for move in battle.legal_actions(state):
            reason = battle.HEURISTIC.reason(state, move)
            assert "step" not in reason
            if found := re.search(r"a roll of (.*) next turn reaches (?!a Navy)(.*)\.", reason):
                named.add(found[2])
                for face in re.findall(r"\d", found[1]):
                    ends = track.walks[move.tile][int(face)].paths
                    assert found[2] in [track.names[end] for end in ends]
    assert len(named) > 5
