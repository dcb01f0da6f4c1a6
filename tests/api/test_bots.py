"""`autoplay` and `hint`, and the work budget."""

import re

import pytest

from byzantium_api._contract.bodies import BotChoice, ReplayRequest
from byzantium_api._problems import ProblemError
from byzantium_api._service import bots as _bots
from byzantium_api._service import handlers as _handlers
from byzantium_api._service.runner import GameRunner
from byzantium_api._workers.caps import OutOfTime
from byzantium_core import GAMES, Record, battle, dump, load
from tests.api.calling import mid_game, random_game, saved_mid_game

BOTS = [{"name": "random"}, "greedy", {"name": "search", "effort": 60}]


def limit_in(problem):
    assert problem["code"] == "work_limit"
    return int(re.search(r"the limit here is ([\d,]+\d)", problem["detail"])[1].replace(",", ""))


def test_bots_stop_at_a_seat_with_no_bot(api):
    state = mid_game(api.game)
    seat = api.game.actor(state)
    turn = api.ok("autoplay", state=dump(state), bots={seat: "greedy"})
    assert turn["stopped"] == "no_bot"
    assert turn["actor"] != seat
    assert Record.of(state, turn["played"]).replay() == load(turn["state"], api.game.State)
    again = api.ok("autoplay", state=turn["state"], bots={seat: "greedy"})
    assert (again["stopped"], again["played"], again["state"]) == ("no_bot", [], turn["state"])


def test_bots_play_a_game_to_its_end(api):
    turn = api.ok("new", players=api.game.SEATS[:2], seed=3)
    bots = dict.fromkeys(api.game.SEATS[:2], "random")
    while (turn := api.ok("autoplay", state=turn["state"], bots=bots))["stopped"] == "budget":
        assert turn["played"]
    assert turn["stopped"] == "game_over"
    assert turn["outcome"]["winners"]


def test_bots_leave_manual_chance_to_the_table(api):
    state = api.ok("new", players=api.game.SEATS[:2], manual_chance=True)["state"]
    turn = api.ok("autoplay", state=state, bots=dict.fromkeys(api.game.SEATS[:2], "greedy"))
    assert (turn["stopped"], turn["actor"]) == ("no_bot", "chance")
    assert api.refused("hint", 422, state=turn["state"], bot="greedy")["code"] == "chance_decides"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_cut_into_many_requests_is_the_same_game(game, monkeypatch):
    choices = [BotChoice(name="search", effort=20), "random", "greedy", "random"]
    bots = dict(zip(game.SEATS, choices, strict=True))

    def first_actions(work):
        monkeypatch.setattr(_bots, "BOT_WORK", work)
        state, played, requests = mid_game(game), [], 0
        while len(played) < 80:
            runner = GameRunner(game, load(dump(state), game.State))
            assert _bots.play_bots(runner, bots, "luck", False) == "budget"
            state, played, requests = runner.state, played + runner.played, requests + 1
        return played[:80], requests

    (cut, many), (whole, few) = first_actions(10), first_actions(100)
    assert cut == whole
    assert many > 2 * few


@pytest.mark.parametrize("bot", BOTS, ids=str)
def test_a_hint_is_what_the_bot_would_play_whatever_the_games_seed(api, bot):
    state = saved_mid_game(api.game)
    turn = api.ok("inspect", state=state)
    hints = [api.ok("hint", state={**state, "seed": seed}, bot=bot) for seed in "abcdef"]
    assert hints == [hints[0]] * 6
    assert hints[0] in turn["legal_actions"]
    played = api.ok("autoplay", state=state, bots={turn["actor"]: bot})["played"]
    assert played[0] == hints[0]["notation"]


def test_the_requests_seed_varies_the_bot(api):
    state = saved_mid_game(api.game)
    hints = [api.ok("hint", state=state, bot="random", seed=seed)["notation"] for seed in range(12)]
    assert len(set(hints)) > 1
    assert api.ok("hint", state=state, bot="random", seed="5")["notation"] == hints[5]


def test_there_is_no_hint_once_the_game_is_over(api):
    over = dump(random_game(api.game)[0][-1])
    assert api.refused("hint", 422, state=over, bot="greedy")["code"] == "game_over"


def test_search_is_charged_only_for_the_actions_that_it_simulates(monkeypatch):
    runner, applied, apply = GameRunner(battle, mid_game(battle)), [], battle.apply
    monkeypatch.setattr(battle, "apply", lambda *both: applied.append(both) or apply(*both))
    bot = _bots.SeatedBot(runner, BotChoice(name="search", effort=15_000))
    bot.choose(None)
    assert 0 < bot.simulated == len(applied) < 15_000


def test_bots_that_are_running_late_still_take_one_action(monkeypatch):
    monkeypatch.setattr(_bots, "running_late", lambda: True)
    runner = GameRunner(battle, mid_game(battle))
    assert _bots.play_bots(runner, dict.fromkeys(battle.SEATS, "search"), None, False) == "budget"
    assert len(runner.played) == 1


def test_bots_that_run_out_of_time_keep_what_they_have_played(monkeypatch):
    def choose(*_):
        if runner.played:
            raise OutOfTime
        return battle.legal_actions(runner.state)[0]

    monkeypatch.setattr(_bots.SeatedBot, "choose", choose)
    runner = GameRunner(battle, mid_game(battle))
    assert _bots.play_bots(runner, dict.fromkeys(battle.SEATS, "greedy"), None, False) == "budget"
    assert runner.played


def test_a_replay_just_under_and_just_over_the_limit(api):
    state = saved_mid_game(api.game)
    most = limit_in(api.refused("replay", 422, state=state, actions=["x"] * 100_000))
    assert limit_in(api.refused("replay", 422, state=state, actions=["x"] * (most + 1))) == most
    assert api.refused("replay", 422, state=state, actions=["x"] * most)["field"] == "actions[0]"
    watched = api.refused("replay", 422, state=state, actions=["x"] * most, viewers=api.game.SEATS)
    assert limit_in(watched) < most


def test_a_seat_cannot_have_two_bots(battle_api):
    bots = {"al_sadin": "greedy", "Al-Sadin": "random"}
    refusal = battle_api.refused("autoplay", 422, state=saved_mid_game(battle), bots=bots)
    assert "twice" in refusal["detail"]


def test_a_replay_that_runs_out_of_time_says_how_many_actions_fit(monkeypatch):
    (states, actions), apply = random_game(battle, 200), battle.apply

    def slow(state, action):
        if state is not states[0] and state.step >= states[30].step:
            raise OutOfTime
        return apply(state, action)

    monkeypatch.setattr(battle, "apply", slow)
    with pytest.raises(ProblemError, match=r"the limit here is 15\."):
        _handlers.replay(battle, ReplayRequest(state=states[0], actions=actions))
