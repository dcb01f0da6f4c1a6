"""The committed contract: current, served, and true under schemathesis."""

import json
import subprocess
import sys

import jsonschema_rs
import pytest

from generators.rooms_contract import CONTRACT, generated_files
from tests.rooms.calling import INCLUDE_ALL, PAIRS, Table, http, ok

DOCUMENT = json.loads(CONTRACT.read_bytes())
# A request can fit the schema and still not fit the room. The token is one seat's throughout.
CONFIG = """
[parameters]
"path.id" = "{id}"
"query.wait" = 0

[auth.openapi.token]
bearer = "{token}"

[checks]
positive_data_acceptance.expected-statuses = [200, 401, 404, 422]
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
def test_schemathesis_finds_nothing(server, game, tmp_path):
    table = Table.started(server, game)
    config = CONFIG.format(id=table.id, token=table.tokens[table.see()["actor"]])
    (tmp_path / "schemathesis.toml").write_text(config)
    options = f"--checks all --include-tag {game} --phases fuzzing --max-examples 8 --seed 1"
    exact = f"{server.url}/v1/rooms/openapi-fuzzing.json"
    command = [sys.executable, "-m", "schemathesis.cli", "run", exact, "--url", server.url]
    assert subprocess.call([*command, *options.split(), "--no-color"], cwd=tmp_path) == 0
    assert table.see()["status"] == "over"  # It got past the token, as far as resigning.
