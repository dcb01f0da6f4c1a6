"""What a chat bot asks for: `match`, `skip_forced`, and `render` as PNG or text."""

import io

import pytest
from PIL import Image

from byzantium_client import Client
from byzantium_core import Record, battle, digest, dump, load, wargame
from tests.api.calling import mid_game, random_game


def test_match_answers_as_legal_actions_does_from_a_state_or_a_view(api):
    state = mid_game(api.game)
    view = dump(api.game.view(state, api.game.actor(state)))
    legal = api.ok("inspect", state=dump(state), include=["previews"])["legal_actions"]
    for position in ({"state": dump(state)}, {"view": view}):
        for text in ("2", legal[1]["label"], legal[1]["notation"]):
            found = api.ok("match", **position, text=text, include=["previews"])
            assert found == {"actions": [legal[1]]}
        assert api.ok("match", **position, text="") == {"actions": []}


def test_match_does_not_answer_the_view_of_a_seat_that_is_not_deciding(wargame_api):
    view = dump(wargame.view(mid_game(wargame), None))
    assert wargame_api.refused("match", 422, view=view, text="1")["code"] == "wrong_actor"


def is_forced(game, state):
    return any(game.preview(state, each).forced for each in game.legal_actions(state))


def test_skip_forced_plays_the_forced_actions_and_no_others(api):
    game, skipped = api.game, 0
    played = list(zip(*random_game(game, 200), strict=False))
    first = next(place for place, (state, _) in enumerate(played[5:]) if is_forced(game, state))
    for state, action in played[first : first + 8]:
        turn = api.ok("apply", state=dump(state), action=str(action), skip_forced=True)
        states = [step.state for step in Record.of(state, turn["played"]).steps()]
        assert [is_forced(game, each) for each in states] == [True] * (len(states) - 1) + [False]
        replayed = api.ok("replay", state=dump(state), actions=turn["played"])
        assert turn | {"digest": digest(states[-1])} == replayed
        skipped += len(states) - 1
    assert skipped


@pytest.mark.parametrize("route", ["new", "position"])
def test_a_game_can_begin_at_its_first_choice(battle_api, route):
    turn = battle_api.ok(route, players=battle.SEATS, seed=1, skip_forced=True)
    assert (turn["played"][0], turn["revealed"]) == ("roll", True)
    assert len(turn["legal_actions"]) > 1


def test_bots_play_on_after_a_forced_action_of_a_seat_with_no_bot(battle_api):
    state = battle.position(["demetrios", "freydis"], seed=1, turn="demetrios")
    asked = 0
    while asked < 12:
        bots = {"freydis": "greedy"}
        turn = battle_api.ok("autoplay", state=dump(state), bots=bots, skip_forced=True)
        assert (turn["stopped"], turn["actor"]) == ("no_bot", "demetrios")
        assert len(turn["legal_actions"]) > 1
        state = load(turn["state"], battle.State)
        state, asked = battle.apply(state, battle.legal_actions(state)[0]).state, asked + 1


def test_an_only_action_that_depends_on_a_secret_is_not_skipped(wargame_api):
    state = next(
        each
        for each in random_game(wargame)[0]
        if len(wargame.legal_actions(each)) == 1 and not is_forced(wargame, each)
    )
    assert wargame_api.ok("autoplay", state=dump(state), bots={}, skip_forced=True)["played"] == []


def test_render_gives_each_format_with_its_media_type(api, server_url):
    state = mid_game(api.game)
    seat = api.game.actor(state)
    view, body = api.game.view(state, seat), {"state": dump(state), "viewer": seat}
    text = api.post("render", **body, format="text")
    assert text.headers["content-type"] == "text/plain; charset=utf-8"
    png = api.post("render", **body, format="png", width=300)
    assert png.headers["content-type"] == "image/png"
    assert Image.open(io.BytesIO(png.content)).width == 300
    with Client(server_url) as client:
        render = client.game(api.game).render
        assert render(**body, format="png", width=300) == png.content
        assert render(**body, format="text") == text.text == api.game.render_text(view)
        assert render(**body, format="svg") == render(**body) == api.game.render_svg(view)
