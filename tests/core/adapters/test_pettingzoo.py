import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.env_logger import EnvLogger

from byzantium_core import GAMES, IllegalAction, InvalidData, battle, bots, dump, load, wargame
from byzantium_core.adapters.pettingzoo import Environment, env


def play_out(environment):
    """Each agent's last (reward, terminated, truncated)."""
    rng, last = random.Random(0), {}
    environment.reset(seed=1)
    for agent in environment.agent_iter():
        observation, *last[agent], _ = environment.last()
        legal = np.flatnonzero(observation["action_mask"])
        environment.step(rng.choice(list(legal)) if len(legal) else None)
    return last


# PettingZoo advises plain arrays and names like player_0; masks and seats are worth the warning.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_checks(game):
    api_test(env(game, rules=GAMES[game].Rules(max_actions=300)), num_cycles=100)
    seed_test(lambda: env(game), num_cycles=50)


@pytest.mark.parametrize("game", GAMES)
def test_the_mask_and_numbers_come_from_the_seats_view(game):
    environment, module = env(game), GAMES[game]
    environment.reset(seed=3)
    state = environment.game_state
    for agent in environment.agents:
        observation = environment.observe(agent)
        allowed = {environment.actions[id] for id in np.flatnonzero(observation["action_mask"])}
        assert allowed == set(module.legal_actions(state) if agent == module.actor(state) else ())
        numbers = module.observe(module.view(state, agent))
        assert list(observation["observation"]) == pytest.approx(list(numbers))
    assert pickle.loads(pickle.dumps(environment)).game_state == state


@pytest.mark.parametrize("game", GAMES)
def test_a_cut_off_game_is_truncated_not_terminated(game):
    last = play_out(env(game, rules=GAMES[game].Rules(max_actions=20)))
    assert list(last.values()) == [[0, False, True]] * 4


def test_a_finished_game_is_terminated_and_rewards_the_winner():
    environment = env("battle", ["freydis", "al_sadin"], render_mode="ansi")
    last = play_out(environment)
    (winner,) = battle.outcome(environment.game_state).winners
    assert last.pop(winner) == [1, True, False]
    assert list(last.values()) == [[-1, True, False]]
    assert "Open cities: none" in environment.render()


@pytest.mark.parametrize("action", [-1, 10**6, 2, None, 0.5, False, np.array([0])])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    environment = env("battle")
    environment.reset(seed=1)
    with pytest.raises(IllegalAction):
        environment.step(action)
    assert environment.game_state.step == 0


@pytest.mark.parametrize(
    ("method", "arguments"), [("step", [0]), ("observe", ["freydis"]), ("agent_iter", [])]
)
def test_a_call_before_reset_gets_pettingzoos_own_error(method, arguments):
    with pytest.raises(AssertionError, match=f"needs to be called before {method}"):
        getattr(env("battle"), method)(*arguments)


@pytest.mark.parametrize("name", ["agents", "num_agents", "agent_selection", "rewards", "infos"])
def test_what_reset_sets_cannot_be_read_before_it(name):
    with pytest.raises(AttributeError, match=f"{name} cannot be accessed before reset"):
        getattr(env("battle"), name)


def test_the_set_up_can_be_read_and_copied_before_reset():
    environment = pickle.loads(pickle.dumps(env("battle", 2, "ansi", seed=np.int64(1))))
    assert isinstance(environment, Environment)
    assert environment.actions == battle.all_actions(environment.game_state)
    assert "Demetrios" in environment.render()
    assert not hasattr(environment, "misspelt")


def test_a_step_after_the_end_only_warns():
    environment = env("battle", rules=battle.Rules(max_actions=5))
    play_out(environment)
    EnvLogger.flush()
    environment.step(None)
    assert "called after all agents are terminated" in EnvLogger.mqueue[-1]


def test_a_loop_that_forgets_to_step_is_stopped():
    environment = env("battle")
    environment.reset()
    with pytest.raises(AssertionError, match="need to call step"):
        list(environment.agent_iter(5))


@pytest.mark.parametrize("game", GAMES)
def test_reset_goes_on_from_a_given_state_with_fresh_dice(game):
    module, environment = GAMES[game], env(game)
    state = module.new_game(module.SEATS, seed=1)
    for _ in range(30):
        state = module.apply(state, bots.choose(state, bots.make("random"), random.Random(0))).state
    seeds = []
    for seed in (1, 1, None):
        environment.reset(seed, {"state": state})
        seeds.append(environment.game_state.seed)
        assert dump(environment.game_state) == dump(state) | {"seed": seeds[-1]}
        assert environment.agent_selection == module.actor(state)
    assert seeds[0] == seeds[1] != seeds[2]


def test_reset_deals_what_a_state_with_manual_chance_waits_for():
    environment = env("wargame")
    environment.reset(1, {"state": wargame.new_game(wargame.SEATS, manual_chance=True)})
    assert environment.agent_selection in wargame.SEATS
    assert load(dump(environment.game_state), wargame.State) == environment.game_state


def test_reset_refuses_a_state_that_does_not_fit_and_warns_of_other_options():
    environment = env("battle", rules=battle.Rules(max_actions=5))
    play_out(environment)
    for state, message in (
        (environment.game_state, "is over"),
        (battle.new_game(battle.SEATS[:2]), "other seats"),
        (wargame.new_game(wargame.SEATS), "not a battle state"),
    ):
        with pytest.raises(InvalidData, match=message):
            environment.reset(options={"state": state})
    with pytest.warns(UserWarning, match="ignores .'start'."):
        environment.reset(options={"start": 1})


def test_an_edition_is_named_by_its_id():
    environment = env("wargame", edition="reconstruction_2", rules=wargame.Rules(max_actions=20))
    play_out(environment)
    assert environment.game_state.edition.id == "reconstruction_2"


def test_rgb_array_gives_pixels():
    environment = env("battle", render_mode="rgb_array")
    environment.reset(seed=1)
    frame = environment.render()
    assert (frame.shape[1:], frame.dtype) == ((1280, 3), np.uint8)
    assert frame.min() < frame.max()


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_lead_rewards_add_up_to_each_seats_final_lead():
    environment = env("battle", 3, lead_reward=0.25, rules={"deck_end": "end"})
    api_test(environment, num_cycles=100)
    rng, totals = random.Random(0), dict.fromkeys(environment.possible_agents, 0)
    environment.reset(seed=1)
    for agent in environment.agent_iter():
        observation, reward, *_ = environment.last()
        totals[agent] += reward
        legal = np.flatnonzero(observation["action_mask"])
        environment.step(rng.choice(list(legal)) if len(legal) else None)
    outcome = battle.outcome(environment.game_state)
    assert len(set(outcome.scores.values())) > 1
    for seat, total in totals.items():
        best_rival = max(score for rival, score in outcome.scores.items() if rival != seat)
        for_the_win = (3 * outcome.share(seat) - 1) / 2
        assert total == pytest.approx(for_the_win + 0.25 * (outcome.scores[seat] - best_rival))
