"""openapi.json says what the server does."""

import json
from pathlib import Path
from random import Random

import pytest

from benchmarks.maps import custom_map
from byzantium_api import __version__
from byzantium_core import GAMES, dump
from generators.contract import generated_files
from tests.api.calling import random_game
from tests.contract.document import (
    CONTRACT,
    SCHEMAS,
    changed,
    operation,
    request_of,
    validator,
)

ROUTES = [
    "new",
    "position",
    "apply",
    "match",
    "inspect",
    "autoplay",
    "hint",
    "analyse",
    "review",
    "replay",
    "render",
    "catalogue",
]


def test_the_generated_files_have_not_drifted():
    stale = [
        path.name for path, text in generated_files().items() if path.read_text("utf-8") != text
    ]
    assert not stale, "run `scripts/generate`"


def test_the_server_publishes_the_committed_contract(http):
    assert http.get("/openapi.json").json() == CONTRACT


def test_the_contract_has_the_packages_version():
    assert CONTRACT["info"]["version"] == __version__


def test_every_game_has_every_route():
    paths = {f"/v1/{game}/{route}" for game in GAMES for route in ROUTES}
    assert set(CONTRACT["paths"]) == {*paths, "/v1/check", "/health", "/ready"}


def test_every_schema_is_described():
    assert [name for name, schema in SCHEMAS.items() if not schema["description"]] == []


@pytest.mark.parametrize(
    "union", [game.title() + kind for game in GAMES for kind in ("Action", "Event")]
)
def test_unions_are_discriminated(union):
    mapping = SCHEMAS[union]["discriminator"]["mapping"]
    assert [member["$ref"] for member in SCHEMAS[union]["oneOf"]] == list(mapping.values())
    for tag, reference in mapping.items():
        assert SCHEMAS[reference.rpartition("/")[2]]["properties"]["type"]["const"] == tag


def test_every_enum_has_a_name():
    fields = [each for schema in SCHEMAS.values() for each in schema.get("properties", {}).values()]
    assert '"enum":' not in json.dumps(fields)
    assert SCHEMAS["WargameUnit"]["enum"] == ["field_army", "warrior", "nomad_horde", "militia"]


def test_only_what_no_answer_holds_forbids_new_fields():
    closed = {name for name, each in SCHEMAS.items() if each.get("additionalProperties") is False}
    assert "BattleApplyRequest" in closed
    assert {name for name in closed if not name.endswith("Request")} == {"BotChoice"}


def test_released_schemas_and_operations_keep_their_names():
    operations = [each for path in CONTRACT["paths"].values() for each in path.values()]
    names = {*SCHEMAS, *(each["operationId"] for each in operations)}
    assert set(Path(__file__).with_name("released_names.txt").read_text().split()) <= names


@pytest.mark.parametrize("route", ROUTES)
def test_each_example_runs_as_it_stands(api, route):
    request, responses = request_of(api, route), operation(api, route)["responses"]
    validator(request["schema"]).validate(request["example"])
    response = api.post(route, **request["example"])
    assert response.status_code == 200
    assert set(responses) == {"200", "400", "413", "415", "422", "503"}
    answer = responses["200"]["content"][response.headers["content-type"]]
    got = response.text if route == "render" else response.json()
    validator(answer["schema"]).validate(got)
    assert answer.get("example", got) == got


def test_the_turns_of_a_whole_game_fit_the_schema(api):
    states, actions = random_game(api.game)
    fits = validator(
        operation(api, "replay")["responses"]["200"]["content"]["application/json"]["schema"]
    )
    for start in range(0, len(actions), 37):
        played = dump(actions[start : start + 37])
        fits.validate(
            api.ok("replay", state=dump(states[start]), actions=played, viewers=api.game.SEATS)
        )


def with_key(body, path, key):
    """A copy of `body` with one more key in the object at `path`."""
    body = parent = json.loads(json.dumps(body))
    for step in path:
        parent = parent[step]
    parent[key] = 1
    return body


def test_an_unknown_key_is_400_where_the_schema_forbids_it_and_else_422(api):
    for route, path, status in [
        ("apply", [], 400),
        ("hint", ["bot"], 400),
        ("apply", ["state"], 422),
        ("apply", ["state", "rules"], 422),
        ("apply", ["action"], 422),
    ]:
        request = request_of(api, route)
        sent = with_key(request["example"], path, "stranger")
        assert validator(request["schema"]).is_valid(sent) == (status == 422)
        assert "unknown key 'stranger'" in api.refused(route, status, **sent)["detail"]


def test_a_misspelt_key_is_named_whether_or_not_the_right_one_is_required(api):
    refusal = api.refused("new", 422, players=api.game.SEATS, rules={"max_action": 9})
    assert "did you mean 'max_actions'" in refusal["detail"]
    state = dict(request_of(api, "inspect")["example"]["state"])
    state["stepp"] = state.pop("step")
    assert "did you mean 'step'" in api.refused("inspect", 400, state=state)["detail"]


def test_400_means_exactly_that_the_schema_is_broken(api):
    rng, statuses = Random(1), set()
    bodies = [(route, request_of(api, route)["example"]) for route in ROUTES]
    bodies += [("inspect", {"state": dump(each)}) for each in random_game(api.game, 200)[0][::25]]
    whole = {
        "players": list(api.game.SEATS),
        "rules": dump(api.game.Rules()),
        **custom_map(api.game),
    }
    for route, body in [*bodies, *[("new", whole)] * 4]:
        fits = validator(request_of(api, route)["schema"]).is_valid
        for _ in range(30):
            sent = changed(body, rng)
            response = api.post(route, **sent)
            assert response.status_code in ((200, 422) if fits(sent) else (400,)), response.text
            statuses.add(response.status_code)
    assert statuses == {200, 400, 422}
