"""The server as a process: settings, load, restarts and logs."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import httpx
import pytest

from byzantium_api.hosting import Settings, create_app
from byzantium_client import Client
from byzantium_core import battle
from tests.api.calling import Api, problem, saved_mid_game
from tests.server import Server, have_ended

FRIEND, STRANGER = "https://friend.example", "https://stranger.example"


@pytest.fixture(scope="module")
def hosted():
    """A server with some settings from flags and some from the environment."""
    env = {"BYZANTIUM_CORS_ORIGINS": FRIEND, "BYZANTIUM_ROOT_PATH": "/overridden"}
    flags = ("--root-path", "games/byzantium/", "--log", "requests", "--workers", "2")
    with Server(*flags, env=env) as server, httpx.Client(base_url=server.url) as server.http:
        yield server


def in_process(app):
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://test")


def test_cors_can_be_narrowed(hosted):
    def allowed(origin):
        response = hosted.http.post("/v1/battle/new", json={}, headers={"Origin": origin})
        return response.headers.get("access-control-allow-origin")

    def preflight(origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        return hosted.http.options("/v1/battle/new", headers=headers)

    assert (allowed(FRIEND), allowed(STRANGER)) == (FRIEND, None)
    assert preflight(FRIEND).headers["access-control-allow-origin"] == FRIEND
    assert "access-control-allow-origin" not in preflight(STRANGER).headers
    for headers in ({}, {"Origin": FRIEND}, {"Origin": STRANGER}):
        answer = hosted.http.get("/v1/battle/catalogue", headers=headers)
        assert set(answer.headers["vary"].split(", ")) == {"Accept-Encoding", "Origin"}
        again = {**headers, "If-None-Match": answer.headers["etag"]}
        assert "Origin" in hosted.http.get(answer.url, headers=again).headers["vary"]


def test_a_path_prefix_works_whether_or_not_the_proxy_strips_it(hosted):
    for prefix in ("/games/byzantium", ""):
        with Client(hosted.url + prefix) as client:
            assert client.battle.new(battle.SEATS).step == 0
        contract = hosted.http.get(f"{prefix}/openapi.json").json()
        assert contract["servers"] == [{"url": "/games/byzantium"}]
    assert hosted.http.get("/games/byzantium").headers["location"] == "/games/byzantium/"
    docs = hosted.http.get("/games/byzantium/docs/", follow_redirects=True)
    assert (docs.status_code, docs.url.path) == (200, "/games/byzantium/docs")


def test_the_asgi_servers_root_path_is_the_prefix():
    async def ask():
        transport = httpx.ASGITransport(create_app(Settings()), root_path="/api")
        async with httpx.AsyncClient(transport=transport, base_url="http://test") as http:
            paths = ("/api/openapi.json", "/openapi.json", "/api?game=battle")
            return [await http.get(path) for path in paths]

    *contracts, board = asyncio.run(ask())
    assert [each.json()["servers"] for each in contracts] == [[{"url": "/api"}]] * 2
    assert board.headers["location"] == "/api/?game=battle"


def test_logs_hold_no_state_or_seed(hosted):
    api, state = Api(hosted.http, battle), saved_mid_game(battle)
    api.ok("new", players=battle.SEATS, seed="secret-new")
    api.refused("apply", 422, state=state, action="secret-action")
    api.refused("inspect", 400, state={**state, "step": "secret-step"})
    assert "POST /v1/battle/inspect" in hosted.log
    assert "secret" not in hosted.log
    assert "demetrios" not in hosted.log


def test_a_bug_is_logged_by_place_without_its_message(monkeypatch, caplog):
    def broken(*_, seed, **__):
        raise KeyError(seed)

    async def ask():
        async with in_process(create_app(Settings())) as http:
            body = {"players": battle.SEATS, "seed": "secret-seed"}
            return await http.post("/v1/battle/new", json=body)

    monkeypatch.setattr(battle, "new_game", broken)
    response = asyncio.run(ask())
    assert problem(response, 500)["code"] == "server_error"
    assert "KeyError" in caplog.text
    assert "in broken" in caplog.text
    assert "secret-seed" not in caplog.text + response.text


@pytest.mark.parametrize(
    ("flags", "env", "words"),
    [
        (["--port", "http"], {}, "--port (BYZANTIUM_PORT) is 'http': expected an integer"),
        (["--port", "0"], {"BYZANTIUM_CORS_ORIGINS": "example.org"}, "such as https://example.org"),
    ],
)
def test_a_bad_setting_is_refused_by_name(flags, env, words):
    command = [sys.executable, "-m", "byzantium_api", *flags]
    run = subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=60)
    assert run.returncode == 2
    assert words in run.stderr
    assert "Traceback" not in run.stderr


class RoundRobin(httpx.HTTPTransport):
    """A load balancer that does not notice when a replica is down."""

    def __init__(self, *servers):
        super().__init__()
        self.ports = cycle([server.port for server in servers])
        self.failures = 0

    def handle_request(self, request):
        request.url = request.url.copy_with(port=next(self.ports))
        try:
            return super().handle_request(request)
        except httpx.TransportError:
            self.failures += 1
            raise


def test_a_game_survives_a_replica_that_is_killed_and_restarted(hosted):
    def play(client, interruptions):
        turn = client.battle.new(battle.SEATS[:2], seed="1025", rules={"max_actions": 120})
        for request in range(120):
            interruptions.get(request, lambda: None)()
            choices = turn.legal_actions
            turn = client.battle.apply(turn.state, choices[request % len(choices)].action)
            if turn.outcome:
                return turn
        pytest.fail("the game did not end")

    with Client(hosted.url) as client:
        undisturbed = play(client, {})
    with Server() as replica:
        balancer = RoundRobin(hosted, replica)
        with Client(hosted.url, transport=balancer, backoff=0.001) as client:
            assert play(client, {10: replica.kill, 20: replica.start}) == undisturbed
    assert 5 <= balancer.failures <= 11


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sigterm_lets_a_request_in_progress_finish():
    body = json.dumps({"state": saved_mid_game(battle), "bot": "search"}).encode()
    head = b"POST /v1/battle/hint HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n" % len(body)
    with (
        Server() as server,
        socket.create_connection(("127.0.0.1", server.port), 30) as caller,
        ThreadPoolExecutor() as pool,
    ):
        # A worker's start could outlast the shutdown's grace on a busy machine.
        hint = f"{server.url}/v1/battle/hint"
        httpx.post(hint, content=body, trust_env=False, timeout=60).raise_for_status()
        processes = server.processes()
        caller.sendall(head + b"Expect: 100-continue\r\n\r\n")
        assert caller.recv(100).startswith(b"HTTP/1.1 100")
        stopping = pool.submit(server.stop)
        while "Waiting for connections" not in server.log and not stopping.done():
            time.sleep(0.02)
        with pytest.raises(httpx.ConnectError):
            httpx.get(f"{server.url}/health", trust_env=False)
        caller.sendall(body)
        answer = caller.makefile("rb").read()
        stopping.result()
        assert answer.startswith(b"HTTP/1.1 200")
        assert b'"notation"' in answer
        assert "Application shutdown complete" in server.log
        assert "Traceback" not in server.log
        assert server.process.returncode == 0
        assert have_ended(processes)


def workers_of(server):
    return [each for each in server.processes() if "popen_loky" in " ".join(each.cmdline())]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_sigterm_ends_a_server_whose_workers_are_frozen_and_answers_503():
    body = json.dumps({"state": saved_mid_game(battle), "bot": "greedy"}).encode()
    head = b"POST /v1/battle/hint HTTP/1.1\r\nHost: test\r\nContent-Length: %d\r\n" % len(body)
    with Server() as server, socket.create_connection(("127.0.0.1", server.port), 30) as caller:
        hint = f"{server.url}/v1/battle/hint"
        httpx.post(hint, content=body, trust_env=False, timeout=60).raise_for_status()
        processes = server.processes()
        assert len(workers_of(server)) == 2
        for each in workers_of(server):
            each.suspend()
        caller.sendall(head + b"Expect: 100-continue\r\n\r\n")
        assert caller.recv(100).startswith(b"HTTP/1.1 100")
        caller.sendall(body)
        server.process.terminate()
        assert server.process.wait(10) == 0
        assert caller.makefile("rb").read().startswith(b"HTTP/1.1 503")
        assert "Traceback" not in server.log
        assert have_ended(processes)


def test_no_process_outlives_a_killed_server():
    with Server() as server:
        httpx.post(f"{server.url}/v1/check", trust_env=False, timeout=60).raise_for_status()
        processes = server.processes()
        assert workers_of(server)
        server.kill()
        assert have_ended(processes, 30)
