"""`autoplay` and `hint`, and the work budget."""

import re

import pytest

from byzantium_api import _bots, _handlers
from byzantium_api._budget import WORK
from byzantium_api._contract.bodies import BotChoice, ReplayRequest
from byzantium_api._problems import ProblemError
from byzantium_api._runner import GameRunner
from byzantium_core import GAMES, Record, battle, dump, load, wargame
from tests.api.calling import mid_game, random_game, saved_mid_game
from tests.api.maps import board, edition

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
        monkeypatch.setattr(_bots, "WORK", work)
        state, played, requests = mid_game(game), [], 0
        while len(played) < 80:
            runner = GameRunner(game, load(dump(state), game.State))
            assert _bots.play_bots(runner, bots, "luck") == "budget"
            state, played, requests = runner.state, played + runner.played, requests + 1
        return played[:80], requests

    price = GameRunner(game, mid_game(game)).prices()
    least = price.decision + price.survey + 40 * price.simulation
    (cut, many), (whole, few) = first_actions(least), first_actions(8 * least)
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


def test_effort_just_under_and_just_over_the_limit(api):
    state = saved_mid_game(api.game)

    def search(effort):
        return {api.game.actor(mid_game(api.game)): {"name": "search", "effort": effort}}

    refusal = api.refused("autoplay", 422, state=state, bots=search(1_000_000))
    most = limit_in(refusal)
    assert refusal["field"].endswith(".effort")
    assert most >= api.game.HEURISTIC.effort
    assert limit_in(api.refused("autoplay", 422, state=state, bots=search(most + 1))) == most
    turn = api.ok("autoplay", state=state, bots=search(most))
    assert turn["played"]


def test_a_tangled_board_lowers_the_limit_and_the_default_effort_with_it(battle_api):
    def most_effort(**keywords):
        state = battle_api.ok("new", players=battle.SEATS, seed=1, **keywords)["state"]
        state = battle_api.ok("apply", state=state, action="roll")["state"]
        bot = {"name": "search", "effort": 1_000_000}
        return limit_in(battle_api.refused("hint", 422, state=state, bot=bot)), state

    tangled, state = most_effort(board=board(500, exits=8, cities=100, navies=300))
    assert tangled < battle.HEURISTIC.effort < most_effort()[0]
    assert battle_api.ok("hint", state=state, bot="search")["notation"].startswith("move")


def test_search_is_charged_no_effort_for_a_decision_that_it_leaves_to_the_heuristic():
    def cost(name):
        return _bots.SeatedBot(runner, name, "bot").cost(runner.prices())

    runner = GameRunner(wargame, wargame.new_game(wargame.SEATS[:2], seed=1))
    assert cost("search") == cost("greedy")
    while wargame.view(runner.state, None).decision != "operate":
        runner.play(wargame.legal_actions(runner.state)[0], "bots")
    assert cost("search") > 100 * cost("greedy")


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


def test_a_crowded_position_lowers_the_limit(wargame_api):
    def most_actions(forces):
        custom = edition(200, forces=forces, units=1)
        state = wargame_api.ok("new", players=wargame.SEATS, edition=custom)["state"]
        return limit_in(wargame_api.refused("replay", 422, state=state, actions=["x"] * 100_000))

    assert 2 * most_actions(300) < most_actions(2)


def test_a_replay_is_refused_where_its_positions_grow_too_costly(monkeypatch):
    states, actions = random_game(battle, 200)
    monkeypatch.setattr(GameRunner, "step_cost", lambda runner: 1 + runner.state.step * WORK // 100)
    with pytest.raises(ProblemError, match="the limit here is 14\\."):
        _handlers.replay(battle, ReplayRequest(state=states[0], actions=actions))
