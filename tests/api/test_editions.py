"""A built-in edition is named by its id, in every route and in the client."""

import pytest

from benchmarks.maps import custom_map
from byzantium_client import Client
from byzantium_core import digest, dump, load, wargame
from tests.api.calling import problem

PLAYERS = ["byzantine", "muslim"]
each_edition = pytest.mark.parametrize("id", wargame.Edition.built_ins)


@pytest.fixture(scope="module")
def client(server_url):
    with Client(server_url) as client:
        yield client


@each_edition
def test_every_call_plays_the_edition_that_was_named(client, id):
    calls, set_up = client.wargame, {"seed": 1, "edition": id}
    assert calls.position(PLAYERS, **set_up).state == dump(wargame.position(PLAYERS, **set_up))
    start = calls.new(PLAYERS, **set_up).state
    assert start == dump(wargame.new_game(PLAYERS, **set_up))

    asked = {"viewers": PLAYERS, "include": ["previews", "standings"]}
    turn = calls.autoplay(start, {calls.inspect(start).actor: "greedy"}, **asked)
    state, view = load(turn.state, wargame.State), turn.seats[turn.actor].view
    assert turn.state["edition"] == view.edition == id
    assert calls.replay(start, turn.played).digest == digest(state)
    assert calls.review(start, turn.played[:2], effort=10).state["edition"] == id
    assert calls.analyse(view=view, effort=10) == calls.analyse(turn.state, effort=10)
    assert calls.render(view=view) == wargame.render_svg(wargame.view(state, turn.actor))
    assert calls.catalogue(view=view).edition.id == calls.catalogue(turn.state).edition.id == id
    assert (
        calls.apply(turn.state, calls.hint(view=view, bot="greedy").action).state["edition"] == id
    )


@each_edition
def test_the_catalogue_of_an_edition_is_the_librarys(wargame_api, http, client, id):
    answer = wargame_api.ok("catalogue", edition=id)
    assert answer["edition"] == dump(wargame.Edition.built_in(id))
    assert answer["tables"] == dump(wargame.catalogue(edition=id).tables)
    assert http.get("/v1/wargame/catalogue", params={"edition": id, "key": "x"}).json() == answer
    catalogue = client.wargame.catalogue(edition=id)
    assert client.game("wargame").catalogue(edition=id) == catalogue
    # The client's model loses nothing, so the service knows it for the built-in one.
    assert client.wargame.new(PLAYERS, edition=catalogue.edition).state["edition"] == id


def test_the_catalogue_takes_a_custom_edition_and_has_the_second_by_default(wargame_api):
    custom = custom_map(wargame)
    assert wargame_api.ok("catalogue", **custom)["edition"]["id"] == custom["edition"]["id"]
    assert wargame_api.ok("catalogue")["edition"]["id"] == "reconstruction_2"


def test_an_unknown_edition_is_refused_with_those_that_there_are(wargame_api, http):
    for response in (
        wargame_api.post("new", players=PLAYERS, edition="second"),
        wargame_api.post("catalogue", edition="second"),
        http.get("/v1/wargame/catalogue?edition=second"),
    ):
        refusal = problem(response, 400)
        assert refusal["field"] == "edition"
        assert "reconstruction_2" in refusal["detail"]


def test_an_edition_beside_a_state_is_refused(wargame_api):
    body = {"state": dump(wargame.new_game(PLAYERS)), "edition": "reconstruction_2"}
    assert wargame_api.refused("catalogue", 422, **body)["field"] == "edition"
