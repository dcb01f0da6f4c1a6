"""Standings, `analyse`, `review` and explained hints, over HTTP and through the client."""

import pytest

from byzantium_api._service.budget import MOST_REVIEWED
from byzantium_client import Client
from byzantium_core import Record, battle, bots, dump, wargame
from tests.api.calling import mid_game


def test_a_turn_and_its_seats_have_standings_only_if_they_are_asked_for(api):
    game, state = api.game, mid_game(api.game)
    view, body = game.view(state, None), {"state": dump(state), "viewers": game.SEATS}
    turn = api.ok("inspect", **body, include=["standings"])
    for part in (turn, *turn["seats"].values()):
        assert part.pop("standings") == dump(game.standings(view))
        assert part.pop("progress") == dump(game.progress(view))
    assert turn == api.ok("inspect", **body)


def test_a_state_and_a_view_get_the_librarys_analysis(api, server_url):
    game, state = api.game, mid_game(api.game)
    view = game.view(state, game.actor(state))
    with Client(server_url) as client:
        calls = client.game(game.ID)
        answer = calls.analyse(dump(state), effort=200, seed=4)
        assert answer == calls.analyse(view=dump(view), effort=200, seed=4)
    assert [(each.notation, each.win_chance, each.reason) for each in answer.actions] == [
        (str(each.action), each.win_chance, each.reason) for each in bots.analyse(view, 200, 4)
    ]


def test_analysis_needs_a_choice_that_the_caller_can_see(wargame_api):
    state = wargame.new_game(wargame.SEATS, seed=1)
    problem = wargame_api.refused("analyse", 422, view=dump(wargame.view(state, None)))
    assert (problem["code"], problem["field"]) == ("wrong_actor", "view")


def test_an_explanation_leaves_the_hint_as_it_was(api):
    state = dump(mid_game(api.game))
    hint = api.ok("hint", state=state, bot="random", include=["explanation"])
    explanation = hint.pop("explanation")
    assert hint == api.ok("hint", state=state, bot="random")
    ranked = api.ok("analyse", state=state)["actions"]
    (own,) = [each for each in ranked if each["notation"] == hint["notation"]]
    assert explanation == {
        "reason": own["reason"],
        "win_chance": own["win_chance"],
        "alternatives": [each for each in ranked if each != own][:3],
    }


def test_a_long_game_is_reviewed_in_parts_that_join_up(server_url):
    start = wargame.new_game(
        wargame.SEATS, seed=1, rules=wargame.Rules(max_actions=MOST_REVIEWED + 30)
    )
    players = dict.fromkeys(wargame.SEATS, bots.make("random"))
    record = Record.of(start, [action for action, _ in bots.play(start, players, 1)])
    whole = bots.review(record, effort=1)
    with Client(server_url) as client:
        first = client.wargame.review(dump(start), record.actions, effort=1)
        rest = client.wargame.review(first.state, record.actions[first.reviewed :], effort=1)
    assert (first.reviewed, rest.reviewed) == (MOST_REVIEWED, 30)
    assert rest.state == dump(record.replay())
    assert first.win_chances + rest.win_chances[1:] == list(whole.win_chances)
    assert {seat: first.luck[seat] + rest.luck[seat] for seat in players} == pytest.approx(
        whole.luck
    )


def test_a_review_names_the_action_that_is_illegal(battle_api):
    state = dump(battle.new_game(battle.SEATS, seed=1))
    problem = battle_api.refused("review", 422, state=state, actions=["roll", "stop"])
    assert problem["field"] == "actions[1]"
