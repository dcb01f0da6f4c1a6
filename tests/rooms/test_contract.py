"""The committed contract: current, served, and true under schemathesis."""

import json
from random import Random

import jsonschema_rs
import pytest

from benchmarks.maps import custom_map
from byzantium_core import GAMES, dump
from generators.rooms_contract import CONTRACT, generated_files
from tests.contract.document import ROOT, changed, schemathesis, validator
from tests.rooms.calling import INCLUDE_ALL, PAIRS, Table, http, ok

DOCUMENT = json.loads(CONTRACT.read_bytes())
# Added to the documented settings, so that requests reach a room. The token is one seat's.
CONFIG = """
[parameters]
"path.id" = "{id}"

[auth.openapi.token]
bearer = "{token}"
"""


def test_the_contract_and_the_clients_models_are_current(server):
    stale = [
        path.name for path, text in generated_files().items() if path.read_text("utf-8") != text
    ]
    assert stale == [], "run scripts/generate"
    assert ok(http.get(f"{server.url}/v1/rooms/openapi.json")) == DOCUMENT


@pytest.mark.parametrize("game", PAIRS)
def test_answers_have_just_the_fields_that_the_contract_lists(server, game):
    table = Table.lobby(server, game, move_limit=3600)
    first, second = PAIRS[game]
    answers = [("Room", table.see()), *(("JoinedRoom", table.join(seat)) for seat in PAIRS[game])]
    answers += [("Room", table.play()), ("Room", table.see(first, include=",".join(INCLUDE_ALL)))]
    answers += [("Room", ok(table.post("resign", second))), ("Record", ok(table.record()))]
    for name, answer in answers:
        schema = DOCUMENT["components"]["schemas"][game.title() + name]
        closed = {**schema, "additionalProperties": False, "components": DOCUMENT["components"]}
        jsonschema_rs.validate(closed, answer)


@pytest.mark.parametrize("game", PAIRS)
def test_400_means_exactly_that_the_schema_is_broken(server, game):
    rng, statuses, (first, second) = Random(1), set(), PAIRS[game]
    table = Table.started(server, game)
    room = table.pending()
    headers = {"Authorization": f"Bearer {table.tokens[room['seat']]}"}
    create = {"players": PAIRS[game], "bots": {second: {"name": "random"}}, "move_limit": 60}
    move = {"version": room["version"], "action": room["legal_actions"][0]["action"]}
    for route, body in [
        ("", create | {"rules": dump(GAMES[game].Rules())}),
        ("", {"players": PAIRS[game], **custom_map(GAMES[game])}),
        ("/{id}/join", {"seat": first, "name": "Ann", "token": "t" * 16}),
        ("/{id}/move", move | {"include": ["previews"]}),
        ("/{id}/fill", {"seat": first, "bot": {"name": "search", "effort": 9}, "after": 1}),
        ("/{id}/notify", {"url": "not an address", "omit_map": True}),
    ]:
        path = f"/v1/rooms/{game}{route}"
        content = DOCUMENT["paths"][path]["post"]["requestBody"]["content"]["application/json"]
        fits = validator(content["schema"], DOCUMENT["components"]["schemas"]).is_valid
        for _ in range(25):
            sent = changed(body, rng)
            response = http.post(server.url + path.format(id=table.id), json=sent, headers=headers)
            assert response.status_code in ((200, 422) if fits(sent) else (400,)), response.text
            statuses.add(response.status_code)
    assert statuses == {200, 400, 422}


def test_an_unknown_rule_option_is_refused_though_the_schema_allows_it(server):
    body = {"players": PAIRS["battle"], "rules": {"deck_ends": "end"}}
    response = http.post(f"{server.url}/v1/rooms/battle", json=body)
    assert response.status_code == 422
    assert "did you mean 'deck_end'" in response.json()["detail"]


@pytest.mark.parametrize("game", PAIRS)
def test_schemathesis_finds_nothing(server, game, tmp_path):
    table = Table.started(server, game)
    config = CONFIG.format(id=table.id, token=table.tokens[table.see()["actor"]])
    (tmp_path / "schemathesis.toml").write_text((ROOT / "schemathesis.toml").read_text() + config)
    options = f"--include-tag {game} --phases fuzzing --max-examples 8 --seed 1"
    schemathesis(CONTRACT, server.url, options.split(), tmp_path)
    assert table.see()["status"] == "over"  # It got past the token, as far as resigning.
