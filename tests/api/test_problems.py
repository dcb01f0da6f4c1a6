"""Refusals and limits."""

import json

import pytest

from benchmarks.maps import board, edition
from byzantium_core import battle, dump
from tests.api.calling import mid_game, problem, random_game, saved_mid_game

MIB = 1024 * 1024
PLAYERS = ["demetrios", "freydis"]
POWERS = ["byzantine", "muslim"]


@pytest.mark.parametrize(
    ("change", "status", "field", "words"),
    [
        ({"players": ["demetrios"]}, 400, "players", "at least 2"),
        ({"players": "demetrios"}, 400, "players", "a list"),
        ({"players": ["demetrios", "freidis"]}, 422, "players[1]", "did you mean Freydis"),
        ({"players": ["freydis", "Freydis"]}, 422, "players[1]", "twice"),
        ({"seed": 2.5}, 400, "seed", "2.5"),
        ({"seed": 2**53}, 400, "seed", "the limit is"),
        ({"manual_chance": "true"}, 400, "manual_chance", "true or false"),
        ({"rule": {}}, 400, None, "did you mean 'rules'"),
        ({"rules": {"capital_points": "1"}}, 400, "rules.capital_points", "an integer"),
        ({"rules": {"deck": {"army": 3}}}, 422, "rules.deck", "needs a card"),
        ({"rules": {"deck": {"army": 3}}, "board": 1}, 400, "board", "an object"),
        ({"board": "empire_9"}, 400, "board", "did you mean 'empire_1'"),
        ({"board": {**board(), "starts": {}}}, 422, "board.starts", "no start"),
        ({"viewers": ["al_sadin"]}, 422, "viewers[0]", "Al-Sadin is not a seat"),
    ],
)
def test_a_bad_set_up_names_the_field(battle_api, change, status, field, words):
    refusal = battle_api.refused("new", status, **{"players": PLAYERS, **change})
    assert refusal["code"] == {400: "invalid_request", 422: "invalid_data"}[status]
    assert refusal["field"] == field
    assert words in refusal["detail"]


def test_a_state_of_another_game_or_format_says_so(api):
    for key, value in (("game", "chess"), ("format", 2)):
        state = {**saved_mid_game(api.game), key: value, "extra": 1}
        assert api.refused("inspect", 400, state=state)["field"] == f"state.{key}"


def test_an_impossible_state_is_422(battle_api):
    state = saved_mid_game(battle)
    state["players"][1]["tile"] = "atlantis"
    assert battle_api.refused("inspect", 422, state=state)["field"] == "state.players[1].tile"


def test_an_illegal_action_has_the_rules_own_code(battle_api):
    state = battle_api.ok("new", players=PLAYERS)["state"]
    assert battle_api.refused("apply", 422, state=state, action={"type": "gold"}) == {
        "type": "urn:byzantium:problem:illegal-action",
        "title": "The rules do not allow the action",
        "status": 422,
        "code": "no_gold",
        "detail": "Demetrios holds no Gold card.",
        "field": "action",
    }


def test_an_unknown_action_is_400_as_an_object_and_422_as_notation(api):
    state = saved_mid_game(api.game)
    assert api.refused("apply", 400, state=state, action={"type": "fly"})["field"] == "action.type"
    assert api.refused("apply", 422, state=state, action="fly")["code"] == "invalid_notation"


def test_the_actor_is_checked_before_the_action(api):
    state = mid_game(api.game)
    other = next(seat for seat in api.game.SEATS if seat != api.game.actor(state))
    refusal = api.refused("apply", 422, state=dump(state), action="fly", actor=other)
    assert (refusal["code"], refusal["field"]) == ("wrong_actor", "actor")
    over = dump(random_game(api.game)[0][-1])
    assert api.refused("apply", 422, state=over, action="fly", actor=other)["code"] == "game_over"


def test_replay_says_which_action_is_illegal(battle_api):
    state = battle_api.ok("new", players=PLAYERS)["state"]
    refusal = battle_api.refused("replay", 422, state=state, actions=["roll", "roll"])
    assert (refusal["code"], refusal["field"]) == ("wrong_decision", "actions[1]")
    assert refusal["detail"].startswith("actions[1]: ")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "no text"),
        (b'{"players": [1,]}', "remove the comma"),
        (b'{"seed": NaN}', "NaN"),
        (b'{"seed": "a", "seed": "b"}', "appears twice"),
        (rb'{"seed":"a","seed":"\u003a"}', "appears twice"),
        (b'{"seed": "\xe9"}', "not UTF-8"),
        (b'{"seed": %s}' % (b"9" * 5000), "too many digits"),
        (b"[" * 200_000, "the limit is 32"),
        (b"[" * 33 + b"]" * 33, "the limit is 32"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_body_that_is_not_json(battle_api, content, words):
    refusal = problem(battle_api.send("new", content), 400)
    assert refusal["code"] == "invalid_json"
    assert words in refusal["detail"]


@pytest.mark.parametrize(
    "content",
    [
        b"null",
        b"[" * 32 + b"]" * 32,
        rb'{"players": ["\ud800", "freydis"]}',
        rb'{"players": ["demetrios", "freydis"], "\udfff": 1}',
        rb'{"players": ["demetrios", "freydis"], "rules": {"deck": {"\udfff": 1}}}',
        b'{"players": ["demetrios", "freydis"], "seed": 1e999}',
    ],
)
def test_strange_json_breaks_the_schema(battle_api, content):
    assert problem(battle_api.send("new", content), 400)["code"] == "invalid_request"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_forgiven(battle_api, encoding):
    text = json.dumps({"players": PLAYERS, "seed": "Ἡ: Πόλις"}, indent=1, ensure_ascii=False)
    response = battle_api.send("new", text.replace("\n", "\r\n").encode(encoding))
    assert response.json()["state"]["seed"] == "Ἡ: Πόλις"


def test_media_types(battle_api):
    body = json.dumps({"players": PLAYERS})
    assert battle_api.send("new", body, "Application/JSON; charset=utf-8").status_code == 200
    assert battle_api.http.post("/v1/battle/new", content=body).status_code == 200
    refusal = problem(battle_api.send("new", body, "application/x-www-form-urlencoded"), 415)
    assert "Content-Type: application/json" in refusal["detail"]


def test_unknown_routes_and_methods_are_problems(http):
    assert problem(http.get("/v1/chess/new"), 404)["code"] == "not_found"
    response = http.get("/v1/battle/new")
    assert problem(response, 405)["code"] == "method_not_allowed"
    assert "POST" in response.headers["allow"]


def test_a_body_just_under_and_just_over_20_mib(battle_api):
    body = json.dumps({"players": PLAYERS}).encode().ljust(20 * MIB)
    assert battle_api.send("new", body).status_code == 200
    for content in (body + b" ", iter([body, b" "])):  # With a length, then in chunks.
        refusal = problem(battle_api.send("new", content), 413)
        assert refusal["code"] == "too_large"
        assert "20 MiB" in refusal["detail"]


def test_a_game_on_a_board_of_just_under_2_mib_can_be_played(battle_api):
    def with_history(letters):
        custom = board(500)
        for tile in custom["tiles"]:
            tile["history"] = "🏰" * letters
            tile["name"] = "🏰" * 20
        return json.dumps({"players": PLAYERS, "board": custom}, ensure_ascii=False).encode()

    state = battle_api.send("new", with_history(1000)).json()["state"]
    body = json.dumps({"state": state, "action": "roll"}, ensure_ascii=False).encode()
    assert battle_api.send("apply", body).status_code == 200
    assert len(with_history(1000)) < 2 * MIB


@pytest.mark.parametrize(
    ("limit", "status", "keywords"),
    [
        (256, 400, lambda size: {"seed": "s" * size}),
        (80, 400, lambda size: {"board": board(name="n" * size)}),
        (500, 400, lambda size: {"board": board(size)}),
        (100, 422, lambda size: {"board": board(200, cities=size)}),
        (8, 422, lambda size: {"board": board(100, exits=size)}),
        (1000, 422, lambda size: {"rules": {"deck": {"army": size - 1, "sack": 1}}}),
        (100_000, 400, lambda size: {"rules": {"max_actions": size}}),
    ],
    ids=["seed", "name", "tiles", "cities", "exits", "cards", "max_actions"],
)
def test_a_set_up_just_under_and_just_over_a_limit(battle_api, limit, status, keywords):
    battle_api.ok("new", players=PLAYERS, **keywords(limit))
    refusal = battle_api.refused("new", status, players=PLAYERS, **keywords(limit + 1))
    assert f"the limit is {limit:,}" in refusal["detail"]


@pytest.mark.parametrize(
    ("limit", "status", "custom"),
    [
        (200, 400, lambda size: edition(size)),
        (100, 400, lambda size: edition(years=size)),
        (500, 422, lambda size: _with_counters(militia=size - 1, warrior=1)),
        (200, 422, lambda size: {**edition(), "markers": {"revolt": size - 1, "tactics": 1}}),
    ],
    ids=["areas", "years", "units", "markers"],
)
def test_an_edition_just_under_and_just_over_a_limit(wargame_api, limit, status, custom):
    wargame_api.ok("new", players=POWERS, edition=custom(limit))
    refusal = wargame_api.refused("new", status, players=POWERS, edition=custom(limit + 1))
    assert f"the limit is {limit:,}" in refusal["detail"]


def _with_counters(**mix):
    custom = edition()
    custom["counters"]["frank"] = mix
    return custom


def test_a_scenario_that_no_edition_can_have_is_400_and_one_that_this_lacks_422(wargame_api):
    for scenario, status in ((0, 400), (2, 422)):
        body = {"players": POWERS, "scenario": scenario, "edition": edition()}
        assert wargame_api.refused("new", status, **body)["field"] == "scenario"


def test_notation_and_actions_just_over_their_limits(battle_api):
    state = battle_api.ok("new", players=PLAYERS)["state"]
    battle_api.ok("apply", state=state, action="roll".ljust(100))
    refusal = battle_api.refused("apply", 400, state=state, action="roll".ljust(101))
    assert "the limit is 100" in refusal["detail"]
    refusal = battle_api.refused("review", 400, state=state, actions=["roll"] * 100_001)
    assert "the limit is 100,000" in refusal["detail"]
