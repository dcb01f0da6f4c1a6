"""Cost at ten times the size, and at each limit, under a cap on memory and CPU time.

Run `python -m benchmarks.scaling`. docs/performance.md has the results.
"""

import json
import resource
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from random import Random
from typing import Any

from byzantium_core import InvalidData, Record, battle, bots, dump, dumps, loads, wargame

from . import maps

MEMORY, CPU_SECONDS = 2**30, 240
NAMES = count()


def milliseconds(work: Callable[[], object]) -> float:
    """The least of three runs."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return 1000 * min(times)


def use(game: Any, keyword: str, data: dict[str, Any]) -> None:
    """Set up, save, load, draw, and play 200 random actions, with no cache to help."""
    places = "tiles" if keyword == "board" else "areas"
    data[places][0]["name"] = f"Place {next(NAMES)}"
    state = loads(dumps(game.new_game(game.SEATS, seed=1, **{keyword: data})), game.State)
    game.render_svg(game.view(state, None))
    list(islice(bots.play(state, dict.fromkeys(game.SEATS, bots.make("random")), 1), 200))


def record(length: int) -> str:
    """With only Plague to draw, nobody can win, so a game runs to any length."""
    rules = battle.Rules(deck={"plague": 1}, max_actions=100_000)
    start = state = battle.new_game(battle.SEATS, seed=1, rules=rules)
    actions, rng = [], Random(0)
    for _ in range(length):
        actions.append(rng.choice(battle.legal_actions(state)))
        state = battle.apply(state, actions[-1]).state
    return dumps(Record.of(start, actions))


def verify(text: str) -> None:
    loads(text, Record).verify()


def tenfold() -> Iterator[tuple[str, list[Callable[[], object]]]]:
    small, large = maps.board(50, 3, 10), maps.board(500, 3, 100)
    yield "Board, 50 and 500 tiles", [partial(use, battle, "board", b) for b in (small, large)]
    small, large = maps.edition(20), maps.edition(200)
    yield "Edition, 20 and 200 areas", [partial(use, wargame, "edition", e) for e in (small, large)]
    yield "Record, 1,000 and 10,000 actions", [partial(verify, record(n)) for n in (1000, 10_000)]


def limits() -> Iterator[tuple[str, type, Any, Any]]:
    """Each limit, with data that is at it and data that is just over."""
    rolls = json.loads(record(0))  # Loading a record does not play it.
    state = dump(battle.new_game(battle.SEATS))
    yield "500 tiles", battle.Board, maps.board(500, 8), maps.board(501)
    yield "8 exits", battle.Board, maps.board(500, 8), maps.board(500, 9)
    yield "100 cities", battle.Board, maps.board(500, 2, 100), maps.board(500, 2, 101)
    yield "1,000 cards", battle.Rules, {"deck": {"sack": 1000}}, {"deck": {"sack": 1000, "army": 1}}
    yield "200 areas", wargame.Edition, maps.edition(200), maps.edition(201)
    yield "100 years", wargame.Edition, maps.edition(years=100), maps.edition(years=101)
    yield "500 units", wargame.Edition, maps.edition(units=250), maps.edition(forces=1, units=501)
    yield "A seed of 256", battle.State, state | {"seed": "x" * 256}, state | {"seed": "x" * 257}
    at, over = (rolls | {"actions": ["roll"] * count} for count in (600_000, 600_001))
    yield "600,000 actions", Record, at, over


def refuse(text: str, cls: type) -> None:
    try:
        loads(text, cls)
    except InvalidData as error:
        if "limit" in str(error):
            return
    raise AssertionError(f"{cls.__name__} was not refused by its limit")


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    print("| Job | Small, ms | Ten times the size, ms | Ratio |\n|---|--:|--:|--:|")
    for job, sizes in tenfold():
        small, large = map(milliseconds, sizes)
        print(f"| {job} | {small:.0f} | {large:.0f} | {large / small:.1f} |")
    print("\n| Limit | Loaded at it, ms | Refused just over, ms |\n|---|--:|--:|")
    for limit, cls, at, over in limits():
        loaded = milliseconds(partial(loads, json.dumps(at), cls))
        refused = milliseconds(partial(refuse, json.dumps(over), cls))
        print(f"| {limit} | {loaded:.1f} | {refused:.1f} |")


if __name__ == "__main__":
    main()
