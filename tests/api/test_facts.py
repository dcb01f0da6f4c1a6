"""Previews, opening events, positions and views, over HTTP and through the client."""

import msgspec
import pytest

from benchmarks.maps import custom_map
from byzantium_client import Client
from byzantium_core import dump, load, wargame
from tests.api.calling import mid_game, random_game


def test_every_turn_has_previews_only_if_they_are_asked_for(api):
    game, state = api.game, mid_game(api.game)
    set_up = {"players": game.SEATS, "seed": 1}
    saved, action = dump(state), str(game.legal_actions(state)[0])
    for route, body in {
        "new": set_up,
        "position": set_up,
        "apply": {"state": saved, "action": action},
        "inspect": {"state": saved},
        "autoplay": {"state": saved, "bots": {}},
        "replay": {"state": saved, "actions": [action]},
    }.items():
        plain = api.ok(route, **body, viewers=game.SEATS)
        turn = api.ok(route, **body, viewers=game.SEATS, include=["previews"])
        assert turn["seats"][turn["actor"]]["legal_actions"] == turn["legal_actions"]
        now = load(turn["state"], game.State)
        expected = [dump(game.preview(now, each)) for each in game.legal_actions(now)]
        assert [each.pop("preview") for each in turn["legal_actions"]] == expected
        assert turn["legal_actions"] == plain["legal_actions"]


def test_an_unknown_part_to_include_is_refused(api):
    refusal = api.refused("new", 400, players=api.game.SEATS, include=["preview"])
    assert refusal["field"] == "include[0]"
    assert "previews" in refusal["detail"]


def test_new_gives_each_viewer_the_opening_as_it_saw_it(wargame_api):
    players = ["byzantine", "muslim"]
    turn = wargame_api.ok("new", players=players, seed=1, viewers=players)
    events = wargame.opening(wargame.new_game(players, seed=1))
    assert events
    for seat, told in {None: turn, **turn["seats"]}.items():
        assert all(event.pop("text") for event in told["events"])
        assert told["events"] == dump(wargame.redact(events, seat))
    assert turn["played"] == []


FACTS = {
    "battle": {"pawns": {"demetrios": "Athens"}, "hands": {"demetrios": {"gold": 2}}},
    "wargame": {"year": 715, "forces": {"muslim": [{"area": "syria", "units": {"field_army": 3}}]}},
}


def test_position_is_the_librarys(api, server_url):
    players = api.game.SEATS[:2]
    facts = {"seed": 1, "turn": players[1], **FACTS[api.game.ID]}
    with Client(server_url) as client:
        turn = client.game(api.game).position(players, **facts)
    assert turn.state == dump(api.game.position(players, **facts))
    assert api.refused("position", 422, players=players, turn="nobody")["field"] == "turn"


def test_a_view_gets_the_hint_and_the_drawing_of_its_state(api):
    game = api.game
    for state in random_game(game, 200)[0][::23]:
        seat = game.actor(state)
        view = dump(game.view(state, seat))
        for bot in ("random", "greedy", {"name": "search", "effort": 30}):
            assert api.ok("hint", view=view, bot=bot) == api.ok("hint", state=dump(state), bot=bot)
    assert api.post("render", view=view).text == game.render_svg(game.view(state, seat))


def test_the_clients_view_of_a_custom_map_serves_as_well_as_the_state(api, server_url):
    players = api.game.SEATS[:2]
    with Client(server_url) as client:
        calls = client.game(api.game)
        turn = calls.new(players, viewers=players, **custom_map(api.game))
        view = turn.seats[turn.actor].view
        assert calls.catalogue(view=view) == calls.catalogue(turn.state) != calls.catalogue()
        assert calls.render(view=view) == calls.render(turn.state, turn.actor)
        assert calls.hint(view=view, bot="greedy") == calls.hint(turn.state, "greedy")
        assert b"preview" not in msgspec.json.encode(turn.legal_actions)
        assert calls.inspect(turn.state, include=["previews"]).legal_actions[0].preview


def test_a_hint_needs_the_deciding_seats_view_where_there_are_secrets(wargame_api):
    state = mid_game(wargame)
    for seat in {None, *wargame.SEATS} - {wargame.actor(state)}:
        refusal = wargame_api.refused(
            "hint", 422, view=dump(wargame.view(state, seat)), bot="greedy"
        )
        assert (refusal["code"], refusal["field"]) == ("wrong_actor", "view")


@pytest.mark.parametrize("route", ["hint", "render", "catalogue"])
def test_a_state_with_a_view_is_refused_and_so_is_an_impossible_view(api, route):
    state = mid_game(api.game)
    view = dump(api.game.view(state, api.game.actor(state)))
    body = {"bot": "random"} if route == "hint" else {}
    assert api.refused(route, 422, **body, state=dump(state), view=view)["field"] == "view"
    seats = "players" if "players" in view else "powers"
    twins = {**view, seats: [view[seats][0]] * 4}
    assert api.refused(route, 422, **body, view=twins)["field"].startswith("view")
    if route != "catalogue":
        assert api.refused(route, 422, **body)["field"] == "state"
