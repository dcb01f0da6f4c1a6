"""Scores, win chances and how near the end is."""

import pytest

from byzantium_core import battle

PAIR = ["demetrios", "freydis"]


def seen(**facts):
    return battle.view(battle.position(PAIR, **facts), None)


def chance(**facts):
    return battle.standings(seen(**facts))["freydis"].win_chance


def test_a_score_is_made_of_cities_and_the_capital():
    owners = dict.fromkeys(["athens", "bari", "constantinople"], "freydis")
    standing = battle.standings(seen(owners=owners, rules=battle.Rules(capital_points=5)))[
        "freydis"
    ]
    assert (standing.score, standing.parts) == (7, {"cities": 2, "capital": 5})


def test_a_city_or_an_army_raises_the_chance_and_a_lead_counts_for_more_near_the_end():
    cities = battle.catalogue().board._track.ordinary_cities
    late = dict.fromkeys(cities[:7], "demetrios") | dict.fromkeys(cities[7:15], "freydis")
    assert chance() == pytest.approx(0.5, abs=0.1)
    assert chance() < chance(hands={"freydis": {"armies": 1}})
    assert chance() < chance(owners={"athens": "freydis"}) < chance(owners=late)


def test_progress_counts_the_cities_or_the_cards_that_end_the_game_first():
    full = battle.progress(seen(owners={"athens": "freydis"}))
    assert (full.unit, full.left, full.total) == ("cities", 17, 18)
    short = battle.progress(seen(rules=battle.Rules(deck_end="end"), discard={"gold": 10}))
    assert (short.unit, short.left, short.total) == ("cards", 40, 50)
    assert short.text.endswith("It also ends when the deck runs out, after 40 more cards.")
