import random

import pytest

from byzantium_core import battle, bots

from ..table import arrange, draw, land, play

LAST_CITY = {"constantinople": "al_sadin", "smyrna": "al_sadin", "antioch": "al_sadin"}
VOTE = {"deck": {"plague": 1}, "deck_end": "vote"}
CHOICES = {
    "lands_on_porphyry": (play(arrange(), "roll", "die 2"), "move red"),
    "prefers_a_city_when_it_has_an_army": (
        play(arrange(armies=3), "roll", "die 2"),
        "move antioch",
    ),
    "spends_gold_to_reach_a_navy": (play(arrange(gold=1), "roll", "die 4", "move athens"), "gold"),
    "keeps_gold_with_nothing_in_reach": (land(arrange(gold=1), "m1"), "end"),
    "captures": (land(arrange(armies=1), "athens"), "capture athens"),
    "sails_for_the_capital": (land(arrange(), "navy_west"), "capture constantinople"),
    "robs_the_leader_rather_than_take_a_capital_that_will_be_sacked": (
        land(arrange(owners={"smyrna": "al_sadin"}), "navy_west"),
        "capture smyrna",
    ),
    "does_not_end_a_lost_game": (land(arrange(armies=1, owners=LAST_CITY), "athens"), "pass"),
    "turns_greek_fire": (draw(arrange(), "greek_fire"), "ability"),
    "stops_when_ahead": (
        draw(arrange(rules=VOTE, owners={"athens": "demetrios"}), "plague"),
        "stop",
    ),
    "goes_on_when_behind": (draw(arrange(rules=VOTE, owners=LAST_CITY), "plague"), "continue"),
}


@pytest.mark.parametrize("habit", CHOICES)
def test_greedy(habit):
    state, notation = CHOICES[habit]
    assert str(bots.choose(state, bots.make("greedy"), random.Random(0))) == notation


def test_evaluate_shares_out_one_win_and_favours_the_leader():
    state = arrange(owners=LAST_CITY)
    behind, ahead = (battle.HEURISTIC.evaluate(state, seat) for seat in battle.seats(state))
    assert behind < 0.25
    assert behind + ahead == pytest.approx(1)
