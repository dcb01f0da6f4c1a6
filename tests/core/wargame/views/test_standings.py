"""Scores, win chances and how near the end is."""

from collections import defaultdict
from statistics import mean

import pytest

from byzantium_core import bots, wargame

DUEL = ["byzantine", "muslim"]


def seen(**facts):
    return wargame.view(wargame.position(DUEL, **facts), None)


def chance(**facts):
    return wargame.standings(seen(**facts))["muslim"].win_chance


def test_the_parts_sum_to_what_the_next_income_step_scores():
    rules = wargame.Rules(colonies=True)
    state = wargame.position(DUEL, seed=1, rules=rules, turn="muslim", colonies=["thrace"])
    parts = wargame.standings(wargame.view(state, None))["byzantine"].parts
    _, events = wargame.apply(wargame.apply(state, wargame.End()).state, wargame.End())
    (scored,) = [event for event in events if isinstance(event, wargame.Scored)]
    assert (scored.power, scored.points) == ("byzantine", sum(parts.values()))
    assert (parts["colonies"], parts["par"]) == (1, -40)


def test_land_and_points_raise_the_chance_and_a_lead_counts_for_more_near_the_end():
    assert chance() < chance(control={"anatolia": "muslim"})
    level, lead = {"muslim": 0}, {"muslim": 40}
    assert chance(scores=level) < chance(scores=lead) < chance(scores=lead, year=722)


def test_an_edition_with_par_tables_starts_with_no_clear_favourite():
    for scenario in range(1, 5):
        start = wargame.new_game(wargame.SEATS, scenario=scenario, edition="reconstruction_2")
        chances = [
            each.win_chance for each in wargame.standings(wargame.view(start, None)).values()
        ]
        assert 0.1 < min(chances) <= max(chances) < 0.45


def test_holding_constantinople_outweighs_any_ordinary_lead_once_it_can_win():
    behind = {"cities": {"constantinople": "muslim"}, "scores": {"byzantine": 60}, "year": 722}
    assert chance(**behind, capital_holder="byzantine") < 0.01
    assert chance(**behind, capital_holder="muslim") > 0.9
    assert "Constantinople" not in wargame.progress(seen(**behind, capital_holder="byzantine")).text
    held = seen(cities={"constantinople": "muslim"}, capital_holder="muslim", year=715)
    assert wargame.progress(held).text == (
        "Year 5 of 12. The highest score wins after 722. "
        "The Muslim wins at the end of this year by keeping Constantinople."
    )


def test_recruiting_does_not_make_the_chances_jump():
    state = wargame.position(DUEL, seed=1, turn="muslim", treasuries={"muslim": 10})
    before = wargame.standings(wargame.view(state, None))["muslim"].win_chance
    state = wargame.apply(state, wargame.Recruit("warrior")).state
    state = wargame.apply(state, wargame.legal_actions(state)[0]).state
    after = wargame.standings(wargame.view(state, None))["muslim"].win_chance
    assert after == pytest.approx(before, abs=0.01)


def test_the_next_scoring_is_next_years_once_a_seat_has_scored_and_the_final_one_follows():
    view = seen(turn="muslim", year=713)
    pars = next(t.pars for t in view.edition.scenarios[0].par_tables if [*sorted(t.pars)] == DUEL)
    for seat, year in (("muslim", 714), ("byzantine", 713)):
        standing = wargame.standings(view)[seat]
        coming, final = standing.scorings
        assert (coming.year, coming.par) == (year, pars[seat][year - 711])
        assert (final.year, final.par) == (None, pars[seat][12])
        assert coming.points == sum(standing.parts.values())
    last = wargame.standings(seen(turn="muslim", year=722))
    assert [each.year for each in last["muslim"].scorings] == [None]


def test_no_lead_is_certain_before_the_end():
    assert 0 < chance(scores={"byzantine": 900}, year=722) < 0.001
    assert 0.999 < chance(scores={"muslim": 900}, year=722) < 1


def test_the_chances_do_not_swing_with_whose_turn_it_is():
    by_turn = defaultdict(list)
    for seed in range(16):
        state = wargame.new_game(DUEL, seed=seed, rules=wargame.Rules(years=3))
        for _, step in bots.play(state, dict.fromkeys(DUEL, bots.make("greedy")), seed):
            if any(isinstance(event, wargame.TurnStarted) for event in step.events):
                view = wargame.view(step.state, None)
                by_turn[view.turn].append(wargame.standings(view)["muslim"].win_chance)
    assert mean(by_turn["muslim"]) == pytest.approx(mean(by_turn["byzantine"]), abs=0.08)


def test_ending_a_turn_earns_no_credit_for_the_areas_that_it_takes():
    gains = []
    for seed in range(6):
        state = wargame.new_game(DUEL, seed=seed, rules=wargame.Rules(years=2))
        for action, step in bots.play(state, dict.fromkeys(DUEL, bots.make("greedy")), seed):
            before, after = (wargame.view(each, None) for each in (state, step.state))
            if action == wargame.End() and before.activations and not after.outcome:
                chances = [wargame.standings(each)[before.actor] for each in (before, after)]
                gains.append(chances[1].win_chance - chances[0].win_chance)
            state = step.state
    assert len(gains) > 10
    assert max(gains) < 0.1
