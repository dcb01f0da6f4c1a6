import io
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from PIL import Image

from byzantium_core import GAMES, IllegalAction, InvalidData, battle, bots, wargame
from byzantium_core.adapters.gymnasium import env


def play_episode(environment, seed=1):
    """The number of legal ids at each step, and the last step's answer."""
    rng, counts = random.Random(0), []
    environment.reset(seed=seed)
    while True:
        legal = np.flatnonzero(environment.action_masks())
        counts.append(len(legal))
        _, *last = environment.step(rng.choice(list(legal)))
        if last[1] or last[2]:
            return counts, last
        assert last[0] == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", GAMES)
def test_gymnasiums_own_checks(game):
    check_env(env(GAMES[game], GAMES[game].SEATS[1], ["random"], skip_forced=True))


@pytest.mark.parametrize("game", GAMES)
def test_the_learner_sees_its_own_view_and_each_bot_sees_its_own(game):
    module, seen = GAMES[game], set()
    seat, other = module.SEATS[3], module.SEATS[0]

    def spy(view, legal, rng):
        seen.add(view.seat)
        return rng.choice(legal)

    environment = env(game, seat, {other: spy})
    observation, info = environment.reset(seed=1)
    for _ in range(100):
        state = environment.game_state
        assert module.actor(state) == seat
        assert observation.tolist() == pytest.approx(list(module.observe(module.view(state, seat))))
        legal = {environment.actions[id] for id in np.flatnonzero(environment.action_masks())}
        assert legal == set(module.legal_actions(state))
        observation, *_, info = environment.step(
            environment.action_space.sample(info["action_mask"])
        )
    assert seen == {other}


def test_the_reward_follows_the_outcome_and_a_seed_repeats_an_episode():
    environment = env("battle", "freydis", ["random", "random"], rules=battle.Rules(deck_end="end"))
    counts, (reward, terminated, truncated, info) = play_episode(environment)
    final = environment.game_state
    outcome = battle.outcome(final)
    assert battle.seats(final) == ("demetrios", "al_sadin", "freydis")
    assert (reward, terminated, truncated) == ((3 * outcome.share("freydis") - 1) / 2, True, False)
    assert (info["score"], info["reason"]) == (outcome.scores["freydis"], "deck")
    assert 1 in counts
    with pytest.raises(gymnasium.error.ResetNeeded):
        environment.step(0)
    copy = pickle.loads(pickle.dumps(environment))
    play_episode(copy, np.int64(1))
    assert copy.game_state == final


def test_forced_decisions_are_skipped_if_asked_and_a_cut_off_game_is_truncated():
    environment = env("battle", players=2, skip_forced=True, rules=battle.Rules(max_actions=100))
    counts, last = play_episode(environment)
    assert min(counts) > 1
    assert last[:3] == [0, False, True]


def test_a_game_that_ends_before_the_learners_turn_ends_at_the_first_step():
    environment = env("battle", "freydis", rules=battle.Rules(max_actions=1))
    environment.reset()
    assert not environment.action_masks().any()
    assert environment.step(0)[1:4] == (0, False, True)


def test_an_illegal_id_loses_or_else_raises_and_changes_nothing():
    environment = env("battle")
    environment.reset(seed=1)
    _, reward, terminated, _, info = environment.step(2)
    assert (reward, terminated, info["reason"]) == (-1, True, "illegal")
    environment = env("battle", on_illegal="raise")
    environment.reset(seed=1)
    with pytest.raises(IllegalAction):
        environment.step(2)
    environment.step(0)
    assert environment.game_state.step == 1


@pytest.mark.parametrize(
    "value", [np.array([0]), [0], 0.0, "0", False, None, battle.Roll(), -1, 10**6], ids=repr
)
def test_a_value_that_is_no_id_raises_and_is_never_scored(value):
    environment = env("battle")
    environment.reset(seed=1)
    with pytest.raises(IllegalAction, match="not an action id, which is one integer from 0 to"):
        environment.step(value)
    assert environment.step(np.array(0))[1:4] == (0, False, False)
    assert environment.game_state.step == 1


def test_reset_goes_on_from_a_given_state():
    state = battle.new_game(battle.SEATS[:2], manual_chance=True)
    state = battle.apply(battle.apply(state, battle.Roll()).state, battle.Die(3)).state
    environment = env("battle", opponents={"al_sadin": bots.make("search", 5)})
    environment.reset(options={"state": state})
    assert battle.view(environment.game_state, None) == battle.view(state, None)


def test_vector_environments_pass_the_masks_on():
    vector = gymnasium.vector.SyncVectorEnv([lambda: env("battle", opponents="random")] * 2)
    _, info = vector.reset(seed=1)
    assert np.array_equal(info["action_mask"], vector.call("action_masks"))


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"seat": "freydi"}, "did you mean 'freydis'"),
        ({"seat": "freydis", "players": 2}, "seat: unknown seat"),
        ({"opponents": "gredy"}, "did you mean 'greedy'"),
        ({"opponents": []}, "at least one"),
        ({"opponents": ["random"] * 4}, "one for each of"),
        ({"opponents": {"freydis": "random"}, "players": 4}, "one for each of"),
        (
            {"opponents": {"freydis": "random", "al_sadin": "random"}, "seat": "freydis"},
            "opponents",
        ),
        ({"on_illegal": "ignore"}, "on_illegal"),
        ({"lead_reward": "1"}, "lead_reward: expected a number"),
        ({"lead_reward": float("nan")}, "lead_reward: expected a number"),
        ({"manual_chance": True}, "rolls the dice"),
    ],
)
def test_a_bad_set_up_is_refused(keywords, message):
    with pytest.raises(InvalidData, match=message):
        env("battle", **keywords)


def test_the_default_seat_is_free_however_the_opponents_seats_are_spelled():
    assert env("battle", opponents={"Demetrios": "random"}).seat == "al_sadin"


def test_an_opponents_name_may_give_its_effort_as_in_a_study():
    def played(opponent):
        game = env("battle", "freydis", [opponent])
        game.reset(seed=1)
        return game.game_state

    assert played("search:20") == played(bots.make("search", 20))


def test_an_edition_is_named_by_its_id_which_the_spec_keeps():
    first = env("wargame", None, ["random"], edition="reconstruction_2", rules={"years": 1})
    for environment in (first, gymnasium.make(first.spec).unwrapped):
        play_episode(environment)
        assert environment.game_state.edition.id == "reconstruction_2"


def test_a_state_under_a_misspelt_option_is_not_dropped_for_a_new_game():
    with pytest.raises(InvalidData, match="write 'state', not 'start'"):
        env("battle").reset(options={"start": battle.new_game(battle.SEATS)})


@pytest.mark.parametrize("game", GAMES)
def test_gymnasium_makes_an_environment_from_its_id(game):
    environment = gymnasium.make(f"byzantium/{game}-v0", opponents=["novice"])
    _, info = environment.reset(seed=1)
    assert set(GAMES[game].seats(environment.game_state)) == set(GAMES[game].SEATS[:2])
    assert np.array_equal(environment.action_masks(), info["action_mask"])
    assert environment.spec.id == env(game).spec.id


def test_rgb_array_is_the_picture_of_the_learners_view():
    environment = gymnasium.make("byzantium/wargame-v0", seat="frank", render_mode="rgb_array")
    environment.reset(seed=1)
    frame = environment.render()
    png = wargame.render_png(wargame.view(environment.game_state, "frank"), width=1280)
    assert frame.dtype == np.uint8
    assert np.array_equal(frame, np.array(Image.open(io.BytesIO(png)))[:, :, :3])


@pytest.mark.parametrize(
    ("game", "rules"),
    [("battle", {"deck_end": "end"}), ("battle", {"max_actions": 200}), ("wargame", {"years": 1})],
)
def test_lead_reward_pays_for_each_change_in_the_lead_over_the_best_rival(game, rules):
    module, rng = GAMES[game], random.Random(0)
    plain, shaped = (
        env(game, None, ["greedy", "random"], rules=rules, lead_reward=weight)
        for weight in (0, 0.5)
    )

    def lead():
        standings = dict(module.standings(module.view(plain.game_state, None)))
        return standings.pop(plain.seat).score - max(each.score for each in standings.values())

    plain.reset(seed=1)
    shaped.reset(seed=1)
    changes = []
    while module.actor(plain.game_state):
        id, before = rng.choice(np.flatnonzero(plain.action_masks()).tolist()), lead()
        extra = shaped.step(id)[1] - plain.step(id)[1]
        changes.append(lead() - before)
        assert extra == pytest.approx(0.5 * changes[-1])
    assert any(changes)
