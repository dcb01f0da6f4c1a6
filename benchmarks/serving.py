"""`apply` over HTTP beside a trivial route: one worker each, loaded by wrk on loopback."""

import json
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from litestar import Litestar, get

from byzantium_core import GAMES, dump

from .contest import Contest, Rate
from .saves import mid_game

TARGETS = {"battle": 0.16, "wargame": 0.06}


@get("/")
async def _trivial_route() -> dict[str, str]:
    return {"status": "ok"}


# Litestar's default logging would make whatever imports this print each of its httpx requests.
trivial_app = Litestar([_trivial_route], logging_config=None)


@contextmanager
def serving(*command: str) -> Iterator[tuple[psutil.Process, str]]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    quiet = subprocess.DEVNULL
    arguments = [sys.executable, "-m", *command, "--port", str(port)]
    with subprocess.Popen(arguments, stdout=quiet, stderr=quiet) as server:
        try:
            for _ in range(300):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            yield psutil.Process(server.pid), f"http://127.0.0.1:{port}"
        finally:
            server.terminate()


def processes(server: psutil.Process) -> list[psutil.Process]:
    """The server's process and all its workers."""
    return [server, *server.children(recursive=True)]


def under_wrk(server: psutil.Process, *arguments: str) -> Rate:
    """Requests for each second of the server's own CPU time."""

    def rate() -> float:
        before = sum(server.cpu_times()[:2])
        command = ["wrk", "--threads", "1", "--connections", "16", "--duration", "1s", *arguments]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        answered = re.search(r"(\d+) requests in", report)
        if not answered or "Non-2xx" in report:
            raise RuntimeError(f"Some requests failed:\n{report}")
        return int(answered[1]) / (sum(server.cpu_times()[:2]) - before)

    return rate


def wrk_script(game_id: str) -> str:
    """Posts twenty mid-game positions in rotation, each with a legal action."""
    game, requests = GAMES[game_id], []
    for seed in range(20):
        state = mid_game(game, seed)
        action = game.legal_actions(state)[seed % len(game.legal_actions(state))]
        body = json.dumps({"state": dump(state), "action": dump(action)})
        requests.append(f'wrk.format("POST", nil, json, [==[{body}]==])')
    return f"""
        local json, requests, sent = {{["Content-Type"] = "application/json"}}, nil, 0
        function init() requests = {{{", ".join(requests)}}} end
        function request() sent = sent + 1; return requests[sent % #requests + 1] end
    """


def contests() -> Iterator[Contest]:
    with (
        serving("byzantium_api") as (api, api_url),
        serving("uvicorn", f"{__name__}:trivial_app", "--no-access-log") as (trivial, trivial_url),
        TemporaryDirectory() as folder,
    ):
        for game_id, target in TARGETS.items():
            script = Path(folder, f"{game_id}.lua")
            script.write_text(wrk_script(game_id))
            yield Contest(
                f"{game_id.title()} `apply` requests",
                under_wrk(api, "--script", str(script), f"{api_url}/v1/{game_id}/apply"),
                "a trivial Litestar route",
                under_wrk(trivial, trivial_url),
                target,
            )
