"""Watch a server's and its workers' memory: `python -m benchmarks.soak [REQUESTS]`.

It starts a server of its own on loopback. One game in two is on a map that the server has never
seen, and one request in ten is a bad one.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from typing import Any

import httpx

from byzantium_core import GAMES, AnyGame

from .maps import custom_map
from .serving import processes, serving

JSON = {"Content-Type": "application/json"}
ALLOWED_GROWTH = 1.1
"""From the first tenth of the run, by when the caches are warm, to its end."""


def one_game(
    http: httpx.Client, game: AnyGame, number: int, rng: Random
) -> Iterator[httpx.Response]:
    def post(route: str, **body: Any) -> httpx.Response:
        return http.post(f"/v1/{game.ID}/{route}", json=body)

    seats = game.SEATS
    keywords = custom_map(game, f"Map {number}") if number % 2 else {}
    yield (response := post("new", players=seats, seed=number, **keywords))
    first, played = response.json()["state"], []
    for _ in range(12):
        turn = response.json()
        action = rng.choice(turn["legal_actions"])["notation"]
        played.append(action)
        yield (response := post("apply", state=turn["state"], action=action, viewers=seats[:1]))
    state, actor = response.json()["state"], response.json()["actor"]
    yield post("inspect", state=state)
    yield post("replay", state=first, actions=played)
    yield post("hint", state=state, bot={"name": "search", "effort": 10})
    yield post("autoplay", state=state, bots={actor: "random"})
    yield post("render" if number % 9 == 0 else "catalogue", state=state)
    yield post("apply", state=state, action=f"nonsense {number}")
    mistakes: list[Callable[[], Any]] = [
        lambda: post("inspect", state={**state, f"key_{number}": 1}),
        lambda: http.post(f"/v1/{game.ID}/apply", content=json.dumps(state)[:-1], headers=JSON),
        lambda: http.get(f"/nowhere/{number}"),
    ]
    yield rng.choice(mistakes)()


def main(requests: int) -> int:
    rng, statuses, sizes = Random(0), Counter[int](), []
    with serving("byzantium_api") as (server, url), httpx.Client(base_url=url, timeout=60) as http:
        responses = (
            each
            for n in count()
            for game in GAMES.values()
            for each in one_game(http, game, n, rng)
        )
        for tenth in range(1, 11):
            statuses.update(each.status_code for each in islice(responses, requests // 10))
            sizes.append(sum(each.memory_info().rss for each in processes(server)) / 2**20)
            print(f"{tenth * (requests // 10):>9,} requests: {sizes[-1]:.1f} MiB", flush=True)
    print(f"Statuses: {dict(sorted(statuses.items()))}")
    return int(max(statuses) >= 500 or sizes[-1] > ALLOWED_GROWTH * sizes[0])


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100_000))
