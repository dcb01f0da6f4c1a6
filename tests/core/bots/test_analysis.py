"""`analyse` and `review`."""

import pytest
from attrs import evolve

from byzantium_core import IllegalAction, InvalidData, Record, battle, bots, wargame

PAIR = ["demetrios", "freydis"]
CITIES = battle.catalogue().board._track.cities


def played(state, *notations):
    return Record.of(state, notations).replay()


@pytest.fixture(scope="module")
def last_city():
    """The scores are level, and Demetrios is about to roll, one step from the last open city."""
    others = [city for city in CITIES if city not in ("athens", "constantinople")]
    owners = dict.fromkeys(others[:9], "demetrios") | dict.fromkeys(others[9:], "freydis")
    return battle.position(
        PAIR,
        manual_chance=True,
        owners=owners | {"constantinople": "freydis"},
        pawns={"demetrios": battle.catalogue().board._track.exits["athens"][0]},
        hands={"demetrios": {"armies": 1}},
    )


def test_a_winning_action_comes_first_and_is_certain(last_city):
    state = played(last_city, "roll", "die 1", "move athens")
    best, worse = bots.analyse(battle.view(state, "demetrios"))
    assert (best.action, best.win_chance) == (battle.Capture("athens"), 1)
    assert best.reason == "It scores 1 point, and ends the game."
    assert worse.win_chance < 0.9


def test_the_roll_that_reaches_a_city_is_luck_and_taking_it_is_no_credit(last_city):
    review = bots.review(Record.of(last_city, ["roll", "die 1", "move athens", "capture athens"]))
    swing = max(review.turning_points, key=lambda swing: swing.size)
    assert (swing.index, swing.cause) == (1, "luck")
    assert swing.text == (
        "Round 1: Demetrios rolls a 1. Demetrios captures Athens with an Army. "
        "Every city is taken: Demetrios wins with 10 points."
    )
    assert (review.choices["demetrios"], review.decisions) == (0, ())
    assert review.win_chances[-1] == {"demetrios": 1, "freydis": 0}


def test_passing_up_a_win_is_the_decision_that_cost_most(last_city):
    record = Record.of(last_city, ["roll", "die 1", "move athens", "pass"])
    review = bots.review(record)
    (decision,) = review.decisions
    assert (decision.index, decision.action, decision.best) == (3, "pass", "capture athens")
    assert decision.cost == 1 - decision.win_chance > 0.1
    assert review.choices["demetrios"] < -0.1
    assert bots.review(record, seat="Freydis").decisions == ()


def test_a_sieges_luck_averages_to_nothing_and_seeded_dice_are_told_apart_too():
    forces = {
        "muslim": [{"area": "apulia", "units": {"field_army": 3}, "basileus": True}],
        "byzantine": [],
    }
    start = wargame.position(
        ["byzantine", "muslim"], manual_chance=True, turn="muslim", forces=forces
    )
    start = played(start, "end", "activate muslim_1", "roll", "die 6")
    siege = next(
        each
        for each in wargame.legal_actions(start)
        if len(wargame.preview(start, each).odds) == 2 and isinstance(each, wargame.Besiege)
    )
    reviews = [bots.review(Record.of(start, [siege, f"die {face}"]), 1) for face in range(1, 7)]
    lucks = [review.luck["muslim"] for review in reviews]
    assert lucks[0] < 0 < lucks[5]
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    seeded = bots.review(Record.of(evolve(start, seed="1"), [siege]), 1)
    assert seeded.choices == pytest.approx(reviews[0].choices)
    assert any(seeded.luck["muslim"] == pytest.approx(luck) for luck in lucks)


def test_a_decision_is_judged_the_same_whatever_the_rival_holds():
    def decisions(marker):
        start = wargame.position(
            ["byzantine", "muslim"], seed=marker, turn="muslim", hands={"byzantine": [marker]}
        )
        return bots.review(Record.of(start, ["end", "end"]), seat="muslim").decisions

    assert decisions("tactics") == decisions("alliance") != ()


def test_analysis_refuses_a_position_in_which_the_viewer_has_no_choice(last_city):
    over = played(last_city, "roll", "die 1", "move athens", "capture athens")
    for code, view in {
        "chance_decides": battle.view(played(last_city, "roll"), "demetrios"),
        "game_over": battle.view(over, "demetrios"),
        "wrong_actor": wargame.view(wargame.new_game(wargame.SEATS, seed=1), None),
    }.items():
        with pytest.raises(IllegalAction) as caught:
            bots.analyse(view)
        assert caught.value.code == code


def test_a_bad_argument_is_named(last_city):
    for field, call in {
        "view": lambda: bots.analyse(last_city),
        "effort": lambda: bots.analyse(battle.view(last_city, None), effort=0),
        "record": lambda: bots.review(last_city),
        "seat": lambda: bots.review(Record.of(last_city), seat="al_sadin"),
    }.items():
        with pytest.raises(InvalidData) as caught:
            call()
        assert caught.value.field == field


def test_an_attack_gets_the_same_credit_whether_or_not_the_defender_holds_an_ambush():
    def credit(marker):
        armies = [{"area": "apulia", "units": {"field_army": 3}, "basileus": True}]
        start = wargame.position(
            ["byzantine", "muslim"],
            manual_chance=True,
            rules=wargame.Rules(new_stratagems=True),
            turn="muslim",
            phase="operations",
            forces={"muslim": armies, "byzantine": armies},
            hands={"byzantine": [marker]},
        )
        start = played(start, "activate muslim_1", "roll", "die 6")
        return bots.review(Record.of(start, ["attack byzantine_1 engagement"]), 1).choices["muslim"]

    assert credit("ambush") == credit("alliance") != 0


def test_ending_the_last_turn_in_the_lead_is_a_certain_win():
    state = wargame.position(
        ["byzantine", "muslim"], year=722, turn="byzantine", phase="operations"
    )
    best, second, *_ = bots.analyse(wargame.view(state, "byzantine"))
    assert (best.action, best.win_chance) == (wargame.End(), 1)
    assert second.win_chance < 1
