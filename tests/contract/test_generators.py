"""Clients that other people's generators make from openapi.json play both games."""

import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest

from benchmarks.maps import custom_map
from byzantium_core import GAMES, digest, load
from tests.contract.document import ROOT

CONTRACT = ROOT / "openapi.json"
SET_UPS = {
    "battle": {"players": ["demetrios", "freydis"], "rules": {"deck_end": "end"}},
    "wargame": {"players": ["byzantine", "muslim"], "rules": {"max_actions": 300}},
}
ENVIRONMENT = {
    "REDOCLY_TELEMETRY": "off",
    "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true",
    "JAVA_OPTS": "-XX:TieredStopAtLevel=1",  # A short run is not worth optimising.
}


def run(folder, program, *arguments, stdin=None):
    if not (path := shutil.which(program)):
        pytest.skip(f"needs `{program}` on PATH")
    result = subprocess.run(
        [path, *arguments],
        cwd=folder,
        input=stdin,
        env=os.environ | ENVIRONMENT,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    assert result.returncode == 0, (result.stdout + result.stderr)[-4000:]
    return result.stdout


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(Path(__file__).with_name("generated_clients"), tmp_path, dirs_exist_ok=True)
    return tmp_path


@pytest.fixture
def newer_url(server_url):
    """A proxy that adds fields to each Turn, as a later release may."""

    class Newer(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            response = http.request(self.command, self.path, content=body)
            answer = response.json()
            if view := answer.get("view"):
                for each in (answer, view, view["rules"], *answer["events"]):
                    each["novelty"] = {"deep": [1.5, None]}
            self.send_response_only(response.status_code)
            self.send_header("Content-Type", response.headers["Content-Type"])
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

        do_GET = do_POST

    with (
        httpx.Client(base_url=server_url, trust_env=False, timeout=60) as http,
        ThreadingHTTPServer(("127.0.0.1", 0), Newer) as proxy,
    ):
        threading.Thread(target=proxy.serve_forever).start()
        yield f"http://127.0.0.1:{proxy.server_port}"
        proxy.shutdown()


def assert_plays_both_games(url, folder, *command):
    """The library reaches the same state by the same actions, so the client lost nothing."""
    for id, game in GAMES.items():
        custom = {"rules": {"max_actions": 20}, **custom_map(game)}
        for set_up in (SET_UPS[id] | {"seed": 1025}, SET_UPS[id] | custom | {"seed": "text"}):
            job = json.dumps({"url": url, "game": id, "setUp": set_up})
            result = json.loads(run(folder, *command, stdin=job))
            start = httpx.post(f"{url}/v1/{id}/new", json=set_up, trust_env=False).json()["state"]
            state = load(start, game.State)
            for notation in result["played"]:
                state = game.apply(state, game.parse_action(notation)).state
            assert game.outcome(state)
            assert result["digest"] == digest(state)


def test_redocly_passes_the_contract_and_both_typescript_clients_play(folder, newer_url):
    run(folder, "java", "-version")
    run(folder, "npm", "install", "--no-audit", "--no-fund", "--ignore-scripts")
    lint = json.loads(run(folder, "npx", "redocly", "lint", "--format=json", CONTRACT))
    assert lint["problems"] == []

    generate = ["generate", "-g", "typescript-fetch", "-i", CONTRACT, "-o", "openapi_generator"]
    run(folder, sys.executable, "-c", "import openapi_generator_cli as g; g.cli()", *generate)
    run(folder, "npx", "openapi-ts", "-i", CONTRACT, "-o", "hey_api")
    programs = ["with_openapi_generator", "with_hey_api"]
    options = ["--strict", "--skipLibCheck", "--target", "es2022", "--module", "commonjs"]
    run(folder, "npx", "tsc", *options, *(f"{name}.ts" for name in programs))
    for name in programs:
        assert_plays_both_games(newer_url, folder, "node", f"{name}.js")


def test_the_client_from_openapi_python_client_plays(folder, newer_url):
    # It needs an older httpx than ours, so it is installed apart.
    install = ["install", "--quiet", "--target", "tool", "--no-compile", "-r", "requirements.txt"]
    run(folder, sys.executable, "-m", "pip", *install)
    generate = ["generate", "--path", CONTRACT, "--config", "../python.json", "--meta", "none"]
    generate += ["--output-path", "../openapi_python", "--fail-on-warning"]
    run(folder / "tool", sys.executable, "-m", "openapi_python_client", *generate)
    assert_plays_both_games(newer_url, folder, sys.executable, "with_openapi_python_client.py")
