"""`POST /v1/check`, directly and through both clients."""

import asyncio
import json

import pytest

from benchmarks.maps import board, custom_map
from byzantium_client import AsyncClient, Client
from byzantium_core import Record, battle, dump, dumps
from byzantium_core._base.limits import MAX_BYTES
from tests.api.calling import mid_game, problem
from tests.contract.document import validator


def check(http, content, **headers):
    response = http.post("/v1/check", content=content, headers=headers)
    assert response.status_code == 200, response.text
    validator({"$ref": "#/components/schemas/FileCheck"}).validate(response.json())
    return response.json()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32-be"])
def test_a_saved_game_is_recognised_and_returned_whole(api, encoding):
    state = mid_game(api.game)
    record = Record.of(state, api.game.legal_actions(state)[:1])
    for kind, saved in (("state", state), ("record", record)):
        answer = check(api.http, dumps(saved, indent=2).encode(encoding))
        assert answer == {"kind": kind, "game": api.game.ID, "content": dump(saved), "mistakes": []}


def test_a_maps_content_starts_the_same_game_as_the_file(api):
    ((kind, data),) = custom_map(api.game).items()
    form = {"content-type": "application/x-www-form-urlencoded"}  # What curl sends.
    answer = check(api.http, json.dumps(data), **form)
    assert (answer["kind"], answer["game"]) == (kind, api.game.ID)
    set_up = {"players": api.game.SEATS[:2], "seed": 1}
    assert api.ok("new", **set_up, **{kind: answer["content"]}) == api.ok(
        "new", **set_up, **{kind: data}
    )


def test_a_syntax_error_has_its_line_and_column(http):
    answer = check(http, b'{\n"id": mine}')
    (mistake,) = answer.pop("mistakes")
    assert answer == {"kind": None, "game": None, "content": None}
    assert "line 2" in mistake.pop("message")
    assert mistake == {"code": "invalid_json", "field": None, "line": 2, "column": 7}


def test_a_wrong_value_has_its_field_and_the_file_is_still_recognised(http):
    data = board()
    data["tiles"][1]["kind"] = "mosiac"
    answer = check(http, json.dumps(data))
    assert (answer["kind"], answer["game"], answer["content"]) == ("board", "battle", None)
    (mistake,) = answer["mistakes"]
    assert (mistake["code"], mistake["field"]) == ("invalid_data", "tiles[1].kind")
    assert "did you mean 'mosaic'" in mistake["message"]


def test_every_mistake_is_reported_with_its_line(http):
    data = board()
    data["tiles"][1]["kind"], data["tiles"][3]["x"] = "mosiac", "far"
    lines = json.dumps(data, indent=2).splitlines()
    first, second = check(http, "\n".join(lines))["mistakes"]
    assert "mosiac" in lines[first["line"] - 1]
    assert "far" in lines[second["line"] - 1]


@pytest.mark.parametrize(
    "content",
    [b"", b"[]", b"{}", b"\x89PNG\r\n", rb'{"tiles": [], "\ud800": 1}', b'{"game": [], "step": 1}'],
)
def test_other_files_are_mistakes_and_not_failures(http, content):
    answer = check(http, content)
    assert answer["mistakes"]
    assert answer["content"] is None


def test_a_file_over_the_limit_is_413(http):
    problem(http.post("/v1/check", content=b" " * (MAX_BYTES + 1)), 413)


def test_both_clients_check_files(server_url):
    async def check_async(file):
        async with AsyncClient(server_url) as client:
            return await client.check(file)

    state = mid_game(battle)
    with Client(server_url) as client:
        assert client.check(dumps(state).encode("utf-16")).content == dump(state)
        assert client.check(b"").mistakes[0].code == "invalid_json"
    assert asyncio.run(check_async('{\n"id": mine}')).mistakes[0].line == 2
