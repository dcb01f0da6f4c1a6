"""The API as an ordinary Litestar app, and as a plugin in someone else's."""

import asyncio
import json
import runpy
from pathlib import Path

import pytest
from litestar import Litestar, get
from litestar.exceptions import HTTPException, PermissionDeniedException
from litestar.response import Stream
from litestar.testing import TestClient

from byzantium_api._service.routes import ROUTES
from byzantium_api.hosting import ByzantiumPlugin, Settings, create_app, lazy_app
from byzantium_api.service import ProblemError, Service
from tests.api.calling import problem

NEW = {"players": ["demetrios", "freydis"]}
PATHS = ["/v1/check", *(route.path for route in ROUTES)]


async def refuse_everyone(*_):
    raise PermissionDeniedException("Not you.")


async def read_the_body(connection, _):
    await connection.body()


def test_a_guard_covers_every_route():
    http = TestClient(create_app(Settings(), guards=[refuse_everyone]))
    for response in [*(http.post(path, json=NEW) for path in PATHS), http.get("/")]:
        refusal = problem(response, 403)
        assert (refusal["code"], refusal["detail"]) == ("forbidden", "Not you.")


def test_the_plugin_serves_the_games_under_the_hosts_guards_and_middleware():
    def note_paths(app):
        async def serve(scope, receive, send):
            seen.append(scope["path"])
            await app(scope, receive, send)

        return serve

    @get("/health")
    async def own_health() -> str:
        return "mine"

    seen = []
    options = {"guards": [read_the_body], "middleware": [note_paths]}
    with TestClient(
        Litestar([own_health], plugins=[ByzantiumPlugin(Settings())], **options)
    ) as http:
        state = http.post("/v1/battle/new", json=NEW).json()["state"]
        hint = http.post("/v1/battle/hint", json={"state": state, "bot": "greedy"})
        assert hint.json()["notation"] == "roll"
        assert problem(http.post("/v1/battle/new", json={}), 400)["field"] == "players"
        assert http.get("/health").text == "mine"
        assert http.get("/schema/openapi.json").status_code == 200
    assert seen[:2] == ["/v1/battle/new", "/v1/battle/hint"]
    http = TestClient(Litestar(plugins=[ByzantiumPlugin()], guards=[refuse_everyone]))
    assert {http.post(path, json=NEW).status_code for path in PATHS} == {403}


@pytest.mark.parametrize(
    ("status", "code"),
    [
        (401, "unauthorized"),
        (404, "not_found"),
        (429, "too_many_requests"),
        (503, "service_unavailable"),
    ],
)
def test_an_added_routes_refusal_keeps_its_status_detail_and_headers(status, code):
    @get("/mine")
    async def mine() -> None:
        raise HTTPException("Not today.", status_code=status, headers={"Retry-After": "9"})

    response = TestClient(create_app(Settings(), [mine])).get("/mine")
    refusal = problem(response, status)
    assert (refusal["code"], refusal["detail"]) == (code, "Not today.")
    assert response.headers["retry-after"] == "9"


def test_an_added_route_streams():
    async def chunks():
        yield b"first"
        await asyncio.Future()

    @get("/stream")
    async def stream() -> Stream:
        return Stream(chunks())

    async def first_chunk():
        sent, app = asyncio.Queue(), create_app(Settings(), [stream])
        scope = {"type": "http", "method": "GET", "path": "/stream", "headers": []}
        request = asyncio.create_task(app(scope, asyncio.Future, sent.put))
        async with asyncio.timeout(30):
            messages = [await sent.get(), await sent.get()]
        request.cancel()
        return messages[1]["body"]

    assert asyncio.run(first_chunk()) == b"first"


def test_the_example_of_an_api_key(monkeypatch):
    root = Path(__file__).parents[2]
    monkeypatch.setenv("API_KEY", "secret")
    monkeypatch.setenv("BYZANTIUM_ROOT_PATH", "/games")
    http = TestClient(runpy.run_path(root / "examples/api_key.py")["app"])
    for path in ("/v1/battle/new", "/games/v1/battle/new", "/games//v1/battle/new/"):
        for headers in ({}, {"X-API-Key": "guess"}):
            problem(http.post(path, json=NEW, headers=headers), 401)
        assert http.post(path, json=NEW, headers={"X-API-Key": "secret"}).status_code == 200
    assert http.get("/health").status_code == 200


def test_the_service_answers_without_http():
    async def play():
        async with Service().running() as service:
            turn = await service.call("battle", "new", dict, **NEW)
            body = json.dumps({"state": turn["state"], "actions": ["roll"]}).encode()
            assert json.loads(await service.respond("battle", "replay", body))["played"] == ["roll"]
            with pytest.raises(ProblemError, match="holds no Gold"):
                await service.call("battle", "apply", dict, state=turn["state"], action="gold")
            with pytest.raises(ProblemError, match="'chess'"):
                await service.respond("chess", "new", b"{}")

    asyncio.run(play())


def test_a_bad_variable_stops_another_server_at_start_up(monkeypatch):
    async def start():
        sent, app = asyncio.Queue(), lazy_app("byzantium_api._http.app:app_from_environment")
        await app({"type": "lifespan"}, lambda: asyncio.sleep(0), sent.put)
        return sent.get_nowait()

    monkeypatch.setenv("BYZANTIUM_QUEUE", "long")
    message = asyncio.run(start())
    assert message["type"] == "lifespan.startup.failed"
    assert "BYZANTIUM_QUEUE" in message["message"]


@pytest.mark.parametrize("module", ["byzantium_api", "byzantium_rooms"])
def test_the_app_is_a_plain_attribute_as_hypercorn_needs(module):
    assert asyncio.iscoroutinefunction(vars(__import__(module))["app"])
