import pickle
import subprocess
import sys

import attrs
import numpy as np
import pytest

from byzantium_core import IllegalAction, InvalidData, battle, wargame
from byzantium_core.adapters.batch import BatchEnv

from ..battle.table import BOARD, arrange, land, play

SHORT = battle.Rules(deck_end="end", deck={"army": 3, "besiege": 2})


def run(env, steps=100):
    return [array.tobytes() for _ in range(steps) for array in env.step(env.random_actions())]


def states(env):
    return [env.state(i) for i in range(env.size)]


def small(size=4, **keywords):
    return BatchEnv(battle, size, 2, board=BOARD, **{"seed": 1} | keywords)


def test_a_seed_repeats_a_run_and_so_does_a_copy():
    env = small(rules=SHORT)
    copy = pickle.loads(pickle.dumps(env))
    first = run(env)
    assert first == run(copy) == run(small(rules=SHORT, seed=np.int64(1)))
    assert first != run(small(rules=SHORT, seed=2))
    env.reset()
    assert run(env) != first
    env.reset(seed=1)
    assert run(env) == first


def test_picking_random_actions_does_not_change_the_dice():
    one, other = small(), small()
    for _ in range(50):
        actions = one.random_actions()
        one.step(actions)
        other.step(actions.tolist())
    assert states(one) == states(other)
    assert len(set(states(one))) == one.size


def test_random_actions_are_evenly_spread():
    env = small(3000)
    env.reset(states=play(arrange(tile="athens"), "roll", "die 1"))
    ids, counts = np.unique(env.random_actions(), return_counts=True)
    assert ids.tolist() == env.legal_ids()[0].tolist()
    assert counts.tolist() == pytest.approx([1000] * 3, abs=100)


def test_a_step_leaves_earlier_arrays_alone_and_observations_can_be_left_out():
    env, blind = small(), small(observations=False)
    first = env.reset(seed=1)
    kept = [array.copy() for array in first]
    last = env.step(env.random_actions())
    assert all(map(np.array_equal, first, kept))
    observation, *rest = blind.step(blind.random_actions())
    assert observation.shape == (4, 0)
    assert all(map(np.array_equal, rest, last[1:]))


@pytest.mark.parametrize(
    ("id", "message"),
    [(-1, "is not an action id"), (2**16, "is not an action id"), (1, "Gold")],
)
def test_an_illegal_id_is_refused_before_any_game_changes(id, message):
    env = small()
    with pytest.raises(IllegalAction, match=f"Game 2, action id {id}: .*{message}"):
        env.step([0, 0, id, 0])
    assert run(env) == run(small())


@pytest.mark.parametrize("ids", [0, [0] * 3, [0.0] * 4, [False] * 4, [[0] * 4], None])
def test_anything_but_one_integer_a_game_is_refused(ids):
    with pytest.raises(InvalidData, match="action_ids: expected 4 integers"):
        small().step(ids)


def test_games_start_from_given_states_and_start_there_again():
    last_city = land(
        arrange(armies=2, owners=dict.fromkeys(["athens", "smyrna", "antioch"], "al_sadin")),
        "constantinople",
    )
    given, env = [last_city, arrange(gold=1)], small(2)
    env.reset(states=given)
    assert states(env) == given
    assert env.final_state(0) is None
    step = env.step([env.actions.index(battle.Capture("constantinople")), 0])
    assert step.rewards.tolist() == [[-1, 1], [0, 0]]
    assert env.state(0) == last_city
    assert env.final_state(0) == play(last_city, "capture constantinople")
    env.reset()
    assert (states(env), env.final_state(0)) == ([arrange()] * 2, None)


def test_a_given_state_may_be_seeded_or_wait_for_a_die():
    env = small(60)
    env.reset(states=battle.new_game(env.seats, board=BOARD, seed=1))
    assert set(states(env)) == {arrange()}
    env.reset(states=play(arrange(), "roll"))
    assert {state.die for state in states(env)} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([arrange()] * 3, "expected 1 or 4"),
        (arrange("al_sadin demetrios"), "the seats must be"),
        (arrange(rules={"capital_points": 3}), "other rules"),
        (battle.new_game(battle.SEATS[:2]), "another board"),
        (wargame.new_game(wargame.SEATS), "not a battle state"),
        (attrs.evolve(arrange(), turn=3), "no player has this place"),
    ],
)
def test_a_state_that_does_not_fit_is_refused(given, message):
    with pytest.raises(InvalidData, match=message):
        small().reset(states=given)


def test_a_state_with_no_decision_left_is_refused():
    env = small(rules=battle.Rules(max_actions=1))
    rolling = play(arrange(rules={"max_actions": 1}), "roll")
    with pytest.raises(InvalidData, match="would end this game before anyone decides"):
        env.reset(states=rolling)
    with pytest.raises(InvalidData, match="is over"):
        env.reset(states=play(rolling, "die 1"))


def test_skipping_forced_decisions_plays_the_same_games_in_fewer_steps():
    plain, skipping = small(1, rules=SHORT), small(1, rules=SHORT, skip_forced=True)
    endings = 0
    for _ in range(300):
        while plain.legal_ids().size == 1:
            plain.step(plain.random_actions())
        assert plain.state(0) == skipping.state(0)
        assert plain.final_state(0) == skipping.final_state(0)
        actions = skipping.random_actions()
        plain.step(actions)
        endings += skipping.step(actions).terminated[0]
    assert endings > 1


def test_a_game_of_forced_decisions_alone_still_reports_its_ending():
    env = small(rules=battle.Rules(max_actions=1), skip_forced=True)
    assert env.step(env.random_actions()).truncated.all()


def test_playouts_agree_with_stepping_and_leave_the_batch_alone():
    env = small(2000, rules=SHORT, observations=False)
    result = env.playouts(4100)
    assert set(states(env)) == {env.state(0)}
    running, shares, decisions = np.ones(env.size, bool), 0, 0
    while running.any():
        step = env.step(env.random_actions())
        decisions += running.sum()
        shares += (step.rewards[running & step.terminated, 0] + 1).sum() / 2
        running &= ~step.terminated
    assert result.shares["demetrios"] == pytest.approx(shares / env.size, abs=0.04)
    assert sum(result.shares.values()) == pytest.approx(1)
    assert result.decisions / 4100 == pytest.approx(decisions / env.size, rel=0.04)
    assert result.cut_off == 0
    assert small(2000, rules=SHORT).playouts(4100, threads=3) == result != env.playouts(4100)


def test_playouts_go_on_from_the_given_state_and_score_a_cut_off_game_as_it_stands():
    env = small(rules=battle.Rules(max_actions=1))
    env.reset(states=arrange(rules={"max_actions": 1}, owners={"athens": "al_sadin"}))
    assert env.playouts(10) == ({"demetrios": 0, "al_sadin": 1}, 10, 10)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("wargame", 8), "wargame has no batch kernel"),
        (("battle", 0), "size"),
        (("battle", 8, 5), "players: expected 2 to 4"),
    ],
)
def test_a_bad_set_up_is_refused(arguments, message):
    with pytest.raises(InvalidData, match=message):
        BatchEnv(*arguments)


def test_the_core_imports_neither_numba_nor_numpy():
    code = "import sys, byzantium_core.adapters; print({'numba', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
