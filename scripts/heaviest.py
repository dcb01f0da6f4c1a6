"""Time the heaviest requests that the limits allow: `python -m scripts.heaviest [GAME...]`.

It starts a server of its own, and prints each request's CPU time there, then how long `/health`
and `apply` take under load. Use it to check the prices in the API's `_budget.py`.
"""

import re
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any

import httpx
import psutil

from byzantium_api._bots import is_searched
from byzantium_api._budget import WORK
from byzantium_api._runner import GameRunner
from byzantium_core import GAMES, dump
from tests.api.calling import Api
from tests.api.maps import board, edition
from tests.server import Server

SET_UPS: dict[str, dict[str, dict[str, Any]]] = {
    "battle": {
        "built-in": {},
        "no cities to take": {"board": board(60), "rules": {"deck": {"plague": 1}}},
        "500 tiles": {"board": board(500, cities=100)},
        "500 tiles, 4 exits": {"board": board(500, exits=4, cities=20)},
        "500 tiles, 8 exits": {"board": board(500, exits=8, cities=100, navies=300)},
    },
    "wargame": {
        "built-in": {},
        "100 years": {"edition": edition(32, forces=4, years=100)},
        "200 areas": {"edition": edition(200, neighbours=20, forces=4, years=100)},
        "2,000 units": {"edition": edition(200, forces=4, units=125, years=100)},
        "1,000 Forces": {"edition": edition(200, neighbours=20, forces=250, units=2, years=100)},
    },
}


def heaviest_requests(api: Api, start: Any) -> Iterator[tuple[str, str, dict[str, Any]]]:
    runner, rng, spent, choice = GameRunner(api.game, start), Random(1), 0, None
    least = runner.step_cost()
    while actions := api.game.legal_actions(runner.state):
        if (spent := spent + max(least, runner.step_cost())) > WORK:
            break
        if (len(runner.played) < 60 or not choice) and len(actions) > 2 and is_searched(runner):
            choice = dump(runner.state)
        runner.play(rng.choice(actions), "")
    yield "replay", "replay", {"state": dump(start), "actions": runner.played}
    for name in ("random", "greedy", "search"):
        yield name, "autoplay", {"state": dump(start), "bots": dict.fromkeys(api.game.SEATS, name)}
    hasty = {seat: {"name": "search", "effort": 20} for seat in api.game.SEATS}
    yield "search, effort 20", "autoplay", {"state": dump(start), "bots": hasty}
    refusal = api.refused("hint", 422, state=choice, bot={"name": "search", "effort": 10**6})
    effort = int(re.sub(r"\D", "", refusal["detail"].rpartition(" ")[2]))
    yield f"effort {effort}", "hint", {"state": choice, "bot": {"name": "search", "effort": effort}}
    yield "render", "render", {"state": choice}


def cpu_time(server: Server, api: Api, route: str, body: dict[str, Any]) -> str:
    process = psutil.Process(server.process.pid)
    before = sum(process.cpu_times()[:2])
    response = api.post(route, **body).raise_for_status()
    seconds = sum(process.cpu_times()[:2]) - before
    if route in ("replay", "autoplay"):
        return f"{seconds:.2f} s for {len(response.json()['played']):,} actions"
    return f"{seconds:.2f} s"


def waits_under_load(api: Api) -> str:
    """How long `/health` and `apply` take while the heaviest autoplay and replay fill the lane."""
    game = api.game
    start = game.new_game(game.SEATS, seed=1, **list(SET_UPS[game.ID].values())[1])
    heavy = [each[1:] for each in heaviest_requests(api, start)][:3] * 2
    state = game.new_game(game.SEATS, seed=1)
    quick = {"state": dump(state), "action": str(game.legal_actions(state)[0])}
    waits = []
    with ThreadPoolExecutor(len(heavy)) as pool:
        running = [pool.submit(api.post, route, **body) for route, body in heavy]
        while not all(each.done() for each in running):
            for response in (api.http.get("/health"), api.post("apply", **quick)):
                waits.append(response.raise_for_status().elapsed.total_seconds() * 1000)
            time.sleep(0.02)
    assert all(each.result().is_success for each in running)
    waits.sort()
    median, high = waits[len(waits) // 2], waits[len(waits) * 99 // 100]
    return f"median {median:.0f} ms, 99% {high:.0f} ms, worst {waits[-1]:.0f} ms of {len(waits)}"


def main(ids: list[str]) -> None:
    with Server() as server, httpx.Client(base_url=server.url, timeout=120) as http:
        for id in ids or GAMES:
            api = Api(http, GAMES[id])
            for title, keywords in SET_UPS[id].items():
                keywords = {
                    **keywords,
                    "rules": {"max_actions": 10**5, **keywords.get("rules", {})},
                }
                start = api.game.new_game(api.game.SEATS, seed=1, **keywords)
                for name, route, body in heaviest_requests(api, start):
                    print(
                        f"{id}, {title}, {name}: {cpu_time(server, api, route, body)}", flush=True
                    )
            print(f"{id}, quick requests under load: {waits_under_load(api)}")


if __name__ == "__main__":
    main(sys.argv[1:])
