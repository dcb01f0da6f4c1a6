import copy
import json
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.observation import make_observation

import byzantium_core.adapters.openspiel  # noqa: F401
from byzantium_core import GAMES, InvalidData, battle, dumps, wargame

PRIVATE = pyspiel.PrivateInfoType


def after(name, decisions):
    """The state after so many random decisions, with no die or draw pending."""
    state, rng = pyspiel.load_game(name).new_initial_state(), random.Random(1)
    while state.is_chance_node() or state.game_state.decisions < decisions:
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def observer(state, public, private):
    kind = pyspiel.IIGObservationType(
        public_info=public, perfect_recall=False, private_info=private
    )
    return make_observation(state.get_game(), kind)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("players", [2, 4])
def test_openspiels_own_checks(game, players):
    loaded = pyspiel.load_game(f"byzantium_{game}", {"players": players, "max_actions": 60})
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False)
    assert loaded.num_players() == players


def test_chance_nodes_are_explicit_and_returns_follow_the_outcome():
    state = pyspiel.load_game("byzantium_battle(deck_end=end)").new_initial_state()
    state.apply_action(state.string_to_action("roll"))
    assert [(state.action_to_string(id), odds) for id, odds in state.chance_outcomes()] == [
        (f"die {face}", 1 / 6) for face in range(1, 7)
    ]
    rng = random.Random(1)
    while not state.is_terminal():
        state = state.child(rng.choice(state.legal_actions()))
    outcome = battle.outcome(state.game_state)
    assert outcome.reason == "deck"
    assert state.returns() == [2 * outcome.share(seat) - 1 for seat in battle.SEATS[:2]]


def test_a_game_can_be_sent_to_a_worker():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("byzantium_battle(players=3)")))
    assert len(game.new_initial_state().game_state.players) == 3


def test_one_of_our_states_can_be_handed_to_openspiel():
    game = pyspiel.load_game("byzantium_battle")
    ours = battle.new_game(["al_sadin", "demetrios"], manual_chance=True)
    assert game.state_from(ours).clone().game_state == ours
    assert game.state_from(ours).current_player() == 1
    with pytest.raises(InvalidData, match="chance must be manual"):
        game.state_from(battle.new_game(battle.SEATS[:2]))
    with pytest.raises(InvalidData, match="another set-up"):
        game.state_from(battle.new_game(battle.SEATS, manual_chance=True))


@pytest.mark.parametrize("game", GAMES)
def test_a_state_that_could_outlast_the_games_declared_length_is_refused(game):
    loaded, module = pyspiel.load_game(f"byzantium_{game}(max_actions=60)"), GAMES[game]
    fits, too_long = (
        module.new_game(module.SEATS[:2], rules={"max_actions": most}, manual_chance=True)
        for most in (60, 61)
    )
    assert loaded.state_from(fits).game_state == fits
    with pytest.raises(InvalidData, match="max_actions: 61 is over this game's 60"):
        loaded.state_from(too_long)
    with pytest.raises(InvalidData, match="max_actions: 61 is over this game's 60"):
        loaded.new_initial_state(dumps(too_long))


def test_bad_parameters_are_refused():
    with pytest.raises(InvalidData, match="players: expected 2 to 4, got 5"):
        pyspiel.load_game("byzantium_battle(players=5)")
    with pytest.raises(InvalidData, match="edition: unknown built-in edition 'mine'"):
        pyspiel.load_game("byzantium_wargame(edition=mine)")


@pytest.mark.parametrize("game", GAMES)
def test_a_playthrough_can_be_generated(game):
    lines = generate_playthrough.playthrough_lines(f"byzantium_{game}(max_actions=6)", seed=1)
    assert "IsTerminal() = True" in lines


def test_an_unsupported_observer_is_none_and_an_information_state_says_what_to_use():
    state = after("byzantium_wargame", 0)
    recall = pyspiel.IIGObservationType(perfect_recall=True)
    assert make_observation(state.get_game(), recall) is None
    assert observer(state, True, PRIVATE.ALL_PLAYERS) is None
    for method in (state.information_state_string, state.information_state_tensor):
        with pytest.raises(ValueError, match="use_observation_string"):
            method(0)


def test_cpp_can_ask_for_the_default_observer_and_parameters_are_refused():
    game = pyspiel.load_game("byzantium_battle")
    assert pyspiel._Observation(game, game.make_observer({})).has_tensor()
    with pytest.raises(ValueError, match="takes no parameters"):
        make_observation(game, params={"name": "other"})


def test_public_and_private_observations_hold_only_their_own_part():
    state = after("byzantium_wargame", 150)
    public = observer(state, True, PRIVATE.NONE)
    assert public.string_from(state, 0) == public.string_from(state, 1)
    assert {each["markers"] for each in json.loads(public.string_from(state, 0))["powers"]} == {
        None
    }
    secrets = json.loads(observer(state, False, PRIVATE.SINGLE_PLAYER).string_from(state, 1))
    assert secrets == {
        "powers": {
            str(place): {"markers": list(each.markers)}
            for place, each in enumerate(state.game_state.powers)
            if each.seat == wargame.seats(state.game_state)[1]
        }
    }
    assert observer(state, False, PRIVATE.NONE).string_from(state, 0) == ""
    state = after("byzantium_battle", 5)
    assert observer(state, False, PRIVATE.SINGLE_PLAYER).string_from(state, 1) == ""


@pytest.mark.parametrize("player", [-1, 2])
def test_a_player_who_is_not_in_the_game_sees_nothing(player):
    state = after("byzantium_wargame", 0)
    with pytest.raises(pyspiel.SpielError, match="no player"):
        make_observation(state.get_game()).string_from(state, player)
    with pytest.raises(pyspiel.SpielError, match="no player"):
        state.resample_from_infostate(player, random.random)


@pytest.mark.parametrize(("parameters", "decisions"), [("", 150), ("(limited_alliance=True)", 1)])
def test_resampling_keeps_what_the_player_sees_and_deals_the_rest_again(parameters, decisions):
    state, rng = after(f"byzantium_wargame{parameters}", decisions), random.Random(0)
    player = state.current_player()
    samples = [state.resample_from_infostate(player, rng.random) for _ in range(5)]
    assert {each.observation_string(player) for each in samples} == {state.observation_string()}
    assert all(each.legal_actions() == state.legal_actions() for each in samples)
    assert len({each.observation_string(1 - player) for each in samples}) > 1


def test_resampling_a_game_without_secrets_is_a_clone():
    state = after("byzantium_battle", 5)
    again = state.resample_from_infostate(0, random.random)
    assert (again.game_state, again.history()) == (state.game_state, state.history())


def test_ismcts_plays_the_wargame():
    state, rng = after("byzantium_wargame(max_actions=162)", 150), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(random_state=rng)
    bot = ismcts.ISMCTSBot(
        state.get_game(), evaluator, 2, 8, random_state=rng, use_observation_string=True
    )
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0] if state.is_chance_node() else bot.step(state))
    assert state.game_state.decisions == 162


def test_a_history_with_more_dice_and_draws_than_decisions_is_within_the_bounds():
    state = pyspiel.load_game("byzantium_wargame(max_actions=2)").new_initial_state()
    for action in ("buy", "draw revolt", "buy", "draw windfall"):
        state.apply_action(state.string_to_action(action))
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert 2 * 2 < len(state.history()) <= state.get_game().max_history_length()


@pytest.mark.parametrize("game", GAMES)
def test_a_state_comes_back_from_every_form_that_openspiel_keeps_it_in(game):
    state = after(f"byzantium_{game}(players=3)", 5)
    loaded = state.get_game()
    for again in (
        pickle.loads(pickle.dumps(state)),
        copy.deepcopy(state),
        pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(loaded, state))[1],
        loaded.new_initial_state(str(state)),
        loaded.new_initial_state(json.loads(str(state))),
    ):
        assert again.game_state == state.game_state
        assert again.legal_actions() == state.legal_actions()


@pytest.mark.parametrize("game", GAMES)
def test_openspiels_learning_environment_plays_to_the_end(game):
    environment = rl_environment.Environment(f"byzantium_{game}", max_actions=10)
    step = environment.reset()
    while not step.last():
        seen = step.observations
        step = environment.step(seen["legal_actions"][seen["current_player"]][:1])
    assert sum(step.rewards) == 0
    assert environment.get_state.game_state.decisions == 10


@pytest.mark.parametrize(
    "name", ["byzantium_wargame", "byzantium_wargame(players=3,years=1,max_actions=20)"]
)
def test_a_new_game_has_the_default_edition_and_its_string_says_so(name):
    game = pyspiel.load_game(name)
    assert game.new_initial_state().game_state.edition.id == "reconstruction_2"
    assert "edition=reconstruction_2" in str(game)
    assert game.get_parameters()["scenario"] == 1


def test_a_game_that_the_release_serialized_without_an_edition_keeps_the_first():
    saved = (
        "byzantium_wargame(basileus_interception=False,buda=False,colonies=False,"
        "defense_points=False,home_areas=False,istria=False,limited_alliance=False,"
        "max_actions=50000,new_stratagems=False,players=2,scenario=1,years=0)"
    )
    with pytest.warns(UserWarning, match="serialized without its edition"):
        game = pyspiel.load_game(saved)
    cls, (parameters,) = game.__reduce__()
    assert parameters.pop("edition") == "reconstruction_1"
    with pytest.warns(UserWarning, match="serialized without its edition"):
        unpickled = cls(parameters)
    for each in (game, unpickled):
        assert each.new_initial_state().game_state.edition.id == "reconstruction_1"


@pytest.mark.parametrize("edition", wargame.Edition.built_ins)
def test_an_edition_is_named_by_its_id_and_kept_by_every_copy_of_the_game(edition):
    game = pyspiel.load_game("byzantium_wargame", {"edition": edition, "max_actions": 20})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    for each in (game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert each.new_initial_state().game_state.edition == wargame.Edition.built_in(edition)
