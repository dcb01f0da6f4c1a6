"""Time the heaviest legal requests: `python -m benchmarks.heaviest [TITLE...]`.

It starts a server of its own, and calls every route on each map in `costly_maps.py` whose game or
title is named, or on all. It prints the CPU time of each request, with all the server's processes
counted, and the longest that another game's `apply` took meanwhile. It fails if either passes its
limit.
"""

import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

import httpx
import psutil

from byzantium_api._core import limits, search_bot
from byzantium_api._service.budget import MAX_EFFORT, MAX_PNG_WIDTH, most_replayed
from byzantium_api._service.routes import ROUTES, encode
from byzantium_core import GAMES, battle, dump

from .costly_maps import set_ups
from .maps import custom_map
from .serving import processes, serving

CPU_LIMIT = 4.0
DELAY_LIMIT = 0.5
RECORDING_SECONDS = 3
"""More actions than the library plays in this CPU time cannot fit in a `replay`."""
LONGEST_TEXT = " ".join(f"atack{number}" for number in range(200))[: limits.MAX_PROSE]
INCLUDE = {"hint": ["explanation"], "match": ["previews"]}


def random_play(game: Any, state: Any) -> tuple[list[str], list[Any]]:
    """As many random actions as `replay` might take, and the first states on the way."""
    played, early, rng = list[str](), list[Any](), Random(1)
    deadline = time.process_time() + RECORDING_SECONDS
    while len(played) < most_replayed(0) and time.process_time() < deadline:
        if not (actions := game.legal_actions(state)):
            break
        if len(early) < 100:
            early.append(state)
        action = rng.choice(actions)
        played.append(str(action))
        state = game.apply(state, action).state
    return played, early


def hardest_choice(game: Any, states: list[Any]) -> Any:
    """The state in which `search` goes on longest, of those that there is time to try."""
    deadline = time.process_time() + RECORDING_SECONDS

    def effort_used(state: Any) -> int:
        def may_go_on() -> bool:
            return next(calls) >= 0 and time.process_time() < deadline

        calls, actions = count(), game.legal_actions(state)
        if len(actions) > 1 and may_go_on():
            search_bot(game.view(state, game.actor(state)), actions, Random(0), 1000, may_go_on)
        return next(calls)

    return max(reversed(states), key=effort_used)


def requests(game: Any, keywords: dict[str, Any]) -> Iterator[tuple[str, str, Any]]:
    """A title, a path and a body for each costly use of each route."""
    keywords = {**keywords, "seed": 1, "rules": {"max_actions": 10**5, **keywords.get("rules", {})}}
    start = game.new_game(game.SEATS, **keywords)
    played, early = random_play(game, start)
    choice = hardest_choice(game, early)
    state, seen = {"state": dump(choice)}, {"viewers": game.SEATS}
    hardest = {"name": "search", "effort": MAX_EFFORT}
    set_up = {"players": game.SEATS, **keywords, **seen}
    bodies: dict[str, dict[str, Any]] = {
        "new": {"": set_up},
        "position": {"": set_up},
        "apply": {"": {**state, **seen, "action": str(game.legal_actions(choice)[-1])}},
        "inspect": {"": state | seen},
        "match": {"": {**state, "text": LONGEST_TEXT}},
        "render": {
            "svg": state,
            "png": {**state, "format": "png", "width": MAX_PNG_WIDTH},
            "text": {**state, "format": "text"},
        },
        "replay": {"": {"state": dump(start), "actions": played}},
        "hint": {"most effort": {**state, "bot": hardest}},
        "analyse": {"most effort": {**state, "effort": MAX_EFFORT}},
        "review": {"most effort": {"state": dump(start), "actions": played, "effort": MAX_EFFORT}},
        "autoplay": {
            name: {**state, **seen, "bots": dict.fromkeys(game.SEATS, name)}
            for name in ("random", "greedy", "search")
        },
    }
    for route in ROUTES:
        if route.game is game:
            for title, body in bodies.get(route.name, {"": state}).items():
                if hasattr(route.body, "include"):
                    body["include"] = INCLUDE.get(route.name, ["previews", "standings"])
                yield f"{route.name} {title}".strip(), route.path, body
    yield "check", "/v1/check", dump(choice)


def cpu_seconds(server: psutil.Process) -> float:
    """The CPU time of the server and its workers, living or dead."""
    total = 0.0
    for each in processes(server):
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:4])
    return total


def measure(
    server: psutil.Process, http: httpx.Client, path: str, body: bytes
) -> tuple[httpx.Response, float, float]:
    """The answer, the server's CPU time, and the longest wait for an `apply` meanwhile."""
    # A game on a built-in map moves on the event loop, and one on a custom map in a worker.
    others = [battle.new_game(battle.SEATS), battle.new_game(battle.SEATS, **custom_map(battle))]
    before, delay = cpu_seconds(server), 0.0
    with ThreadPoolExecutor(1) as pool:
        heavy = pool.submit(http.post, path, content=body)
        while wait([heavy], timeout=0.05).not_done:
            for other in others:
                roll = {"state": dump(other), "action": "roll"}
                move = http.post("/v1/battle/apply", json=roll).raise_for_status()
                delay = max(delay, move.elapsed.total_seconds())
    return heavy.result(), cpu_seconds(server) - before, delay


def summary(response: httpx.Response) -> str:
    if response.status_code == 422 and response.json()["code"] == "work_limit":
        return f"422: {response.json()['detail'].partition('. ')[0]}"
    size = f"{len(response.raise_for_status().content) / 1e6:.2f} MB"
    if response.url.path.endswith(("autoplay", "replay")):
        return f"{size}, {len(response.json()['played']):,} actions"
    return size


def main(wanted: list[str]) -> int:
    most_cpu = most_delay = 0.0
    with serving("byzantium_api") as (server, url), httpx.Client(base_url=url, timeout=120) as http:
        custom = {"players": battle.SEATS, **custom_map(battle)}
        http.post("/v1/battle/new", json=custom).raise_for_status()  # Waits for the first worker.
        for id, maps in set_ups().items():
            for title, keywords in maps.items():
                if wanted and not {id, title} & set(wanted):
                    continue
                for name, path, body in requests(GAMES[id], keywords):
                    response, cpu, delay = measure(server, http, path, encode(body))
                    most_cpu, most_delay = max(most_cpu, cpu), max(most_delay, delay)
                    figures = f"{cpu:.2f} s, delay {delay * 1000:.0f} ms, {summary(response)}"
                    print(f"{id}, {title}, {name}: {figures}", flush=True)
    print(f"At most {most_cpu:.2f} CPU seconds, and a delay of {most_delay * 1000:.0f} ms.")
    return int(most_cpu > CPU_LIMIT or most_delay > DELAY_LIMIT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
