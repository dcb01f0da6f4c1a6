"""The games between greedy bots on which win chances are fitted and tested."""

import json
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from functools import cache, partial
from itertools import product
from pathlib import Path
from random import Random
from typing import Any, Final, NamedTuple

from attrs import evolve

from byzantium_core import GAMES, battle, bots, wargame

from .wargame_self_play import rival

POSITIONS: Final = 20
"""How many positions are kept of each game, evenly spaced through its actions from the first."""


class Played(NamedTuple):
    """Some positions of one game as a spectator saw them, and each seat's share of the win."""

    views: list[Any]
    """`POSITIONS` of them, evenly spaced."""
    turn_starts: list[Any]
    """The first decision of the game, and of each turn."""
    shares: dict[str, float]


def _mixed_battle(rng: Random, number: int) -> battle.State:
    rules = battle.Rules(
        deck_end="end" if rng.random() < 0.25 else "reshuffle",
        capture_needs_army=rng.random() < 0.85,
        capital_shields_cities=rng.random() < 0.85,
    )
    players = rng.sample(battle.SEATS, rng.choice([2, 3, 4]))
    return battle.new_game(players, seed=rng.getrandbits(64), rules=rules)


def _four_player_battle(rng: Random, number: int) -> battle.State:
    return battle.new_game(rng.sample(battle.SEATS, 4), seed=rng.getrandbits(64))


def _mixed_wargame(rng: Random, number: int) -> wargame.State:
    rivals = [seat for seat in wargame.SEATS if seat != "byzantine"]
    players = ["byzantine", *rng.sample(rivals, rng.choice([1, 1, 2, 3, 3, 3]))]
    rules = wargame.Rules.sariego(players) if rng.random() < 0.3 else wargame.Rules()
    rules = evolve(rules, years=rng.choice([3, 6, None, None]))
    edition = "reconstruction_2" if number % 3 else "reconstruction_1"
    seed = rng.getrandbits(64)
    return wargame.new_game(
        players, scenario=1 + number % 4, seed=seed, rules=rules, edition=edition
    )


def _four_player_wargame(edition: str, rng: Random, number: int) -> wargame.State:
    seed = rng.getrandbits(64)
    return wargame.new_game(wargame.SEATS, scenario=1 + number % 4, seed=seed, edition=edition)


def _main_wargame(rng: Random, number: int) -> wargame.State:
    """Each of `MAIN_SET_UPS` in turn."""
    scenario, seats, years = MAIN_SET_UPS[number % len(MAIN_SET_UPS)]
    edition = wargame.Edition.built_in("reconstruction_2")
    duel = ("byzantine", rival(edition.scenarios[scenario - 1]))
    return wargame.new_game(
        duel if seats == 2 else wargame.SEATS,
        scenario=scenario,
        seed=rng.getrandbits(64),
        rules=wargame.Rules(years=years),
        edition=edition,
    )


MAIN_SET_UPS: Final = tuple(product((1, 2, 3, 4), (2, 4), (3, None)))
"""The wargame's scenario, number of players, and years; None is the full length."""

SET_UPS: Final[dict[tuple[str, str], Callable[[Random, int], Any]]] = {
    ("battle", "fit"): _mixed_battle,
    ("battle", "four players"): _four_player_battle,
    ("battle", "mixed"): _mixed_battle,
    ("wargame", "fit"): _mixed_wargame,
    ("wargame", "fit, main"): _main_wargame,
    ("wargame", "main"): _main_wargame,
    ("wargame", "four players"): partial(_four_player_wargame, "reconstruction_2"),
    ("wargame", "four players, first edition"): partial(_four_player_wargame, "reconstruction_1"),
    ("wargame", "mixed"): _mixed_wargame,
}
"""By game and series. A series' name is part of its seeds, so no two series share a game."""


def _start(id: str, series: str, number: int) -> Any:
    return SET_UPS[id, series](Random(f"{series}:{number}"), number)


def _play(id: str, series: str, number: int) -> str:
    """One game's actions, as a line of JSON."""
    greedy = dict.fromkeys(GAMES[id].SEATS, bots.make("greedy"))
    steps = bots.play(_start(id, series, number), greedy, f"{series}:{number}")
    return json.dumps([str(action) for action, _ in steps])


def _replay(id: str, series: str, number: int, line: str) -> Played:
    game, parse = GAMES[id], cache(GAMES[id].parse_action)
    states = [_start(id, series, number)]
    turn_starts = states[:1]
    for action in json.loads(line):
        state, events = game.apply(states[-1], parse(action))
        states.append(state)
        if game.actor(state) and any(event.tag == "turn_started" for event in events):
            turn_starts.append(state)
    outcome = game.outcome(states.pop())
    assert outcome
    spaced = [states[place * len(states) // POSITIONS] for place in range(POSITIONS)]
    return Played(
        [game.view(state, None) for state in spaced],
        [game.view(state, None) for state in turn_starts],
        {seat: outcome.share(seat) for seat in outcome.scores},
    )


def played(id: str, series: str, count: int, folder: Path, executor: Executor) -> Iterator[Played]:
    """The first `count` games of a series. Those that are not in `folder` are played and added."""
    path = folder / f"{id} {series}.jsonl"
    with path.open("a+", encoding="utf-8") as file:
        file.seek(0)
        lines = file.readlines()
        for line in executor.map(partial(_play, id, series), range(len(lines), count), chunksize=4):
            print(line, file=file, flush=True)
            lines.append(line)
    return map(partial(_replay, id, series), range(count), lines)
