"""That carrying an assessment over to the next decision changes no rating."""

from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from attrs import evolve

from byzantium_core import bots, dump, load, wargame
from byzantium_core.wargame._strategy import reuse
from byzantium_core.wargame._strategy.weights import WEIGHTS


def ratings(state):
    view = wargame.view(state, wargame.actor(state))
    return wargame.HEURISTIC.rate(view, wargame.legal_actions(state))


def fresh_ratings(state):
    reuse._latest.facts = ()
    return ratings(state)


def positions(players, rules, seed):
    start = wargame.new_game(wargame.SEATS[:players], rules=rules, seed=seed)
    steps = bots.play(start, dict.fromkeys(wargame.SEATS, bots.make("novice")), seed)
    return [step.state for _, step in islice(steps, 400) if wargame.actor(step.state)]


@pytest.mark.parametrize(("players", "rules"), [(2, None), (4, wargame.Rules.sariego(4))])
def test_ratings_do_not_depend_on_what_was_rated_before(players, rules):
    states = positions(players, rules, seed=1)
    expected = [fresh_ratings(state) for state in states]
    assert [ratings(state) for state in states] == expected
    assert [ratings(state) for state in reversed(states)] == expected[::-1]


def test_an_equal_position_made_of_other_objects_is_rated_alike():
    attacks = [
        state
        for state in positions(2, None, seed=1)
        if any(isinstance(action, wargame.Attack) for action in wargame.legal_actions(state))
    ]
    assert attacks
    for state in attacks:
        assert fresh_ratings(state) == ratings(load(dump(state), wargame.State))


def test_the_next_decision_reuses_the_assessment_but_another_thread_does_not():
    state = wargame.new_game(wargame.SEATS[:2], seed=1)
    power = state.stack[-1].power
    first = reuse.assess(state, power, WEIGHTS)
    assert reuse.assess(evolve(state, op=1), power, WEIGHTS) is first
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(reuse.assess, state, power, WEIGHTS).result() is not first
