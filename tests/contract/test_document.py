"""openapi.json says what the server does."""

import copy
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
    EXACT_SCHEMAS,
    SCHEMAS,
    operation,
    request_of,
    validator,
)

ROUTES = [
    "new",
    "position",
    "apply",
    "inspect",
    "autoplay",
    "hint",
    "analyse",
    "review",
    "replay",
    "render",
    "catalogue",
]
STRANGE = [
    None,
    True,
    0,
    -1,
    1,
    3.0,
    2.5,
    6750.0,
    2**53,
    "",
    "1",
    "x",
    "X y",
    "x\n",
    "é" * 81,
    [],
    {},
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
    assert set(CONTRACT["paths"]) == {*paths, "/v1/check", "/health"}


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


def changed(body, rng):
    """`body` with one value replaced, dropped, repeated or joined by a stranger."""
    body = parent = copy.deepcopy(body)
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (isinstance(parent[key], dict | list) and parent[key]) or rng.random() < 0.15:
            break
        parent = parent[key]
    match rng.randrange(6), parent[key]:
        case 0, _:
            del parent[key]
        case 1, value if isinstance(parent, list):
            parent.append(value)
        case 1, value:
            parent[rng.choice(["stranger", "Stranger"])] = value
        case 2, int(value):
            parent[key] = rng.choice([float(value), value + 1, value * 1000])
        case _:
            parent[key] = rng.choice(STRANGE)
    return body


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
        fits = validator(request_of(api, route)["schema"], EXACT_SCHEMAS).is_valid
        fits_published = validator(request_of(api, route)["schema"]).is_valid
        for _ in range(30):
            sent = changed(body, rng)
            response = api.post(route, **sent)
            assert response.status_code in ((200, 422) if fits(sent) else (400,)), response.text
            assert fits_published(sent) or not fits(sent)
            statuses.add(response.status_code)
    assert statuses == {200, 400, 422}
