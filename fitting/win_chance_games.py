"""The games between greedy bots on which win chances are fitted and tested."""

import json
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Final, NamedTuple

from attrs import evolve

from byzantium_core import GAMES, battle, bots, dump, load, wargame

POSITIONS: Final = 20
"""How many positions are kept of each game, evenly spaced through its actions from the first."""


class Played(NamedTuple):
    """Some positions of one game as a spectator saw them, and each seat's share of the win."""

    views: list[Any]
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


SET_UPS: Final[dict[tuple[str, str], Callable[[Random, int], Any]]] = {
    ("battle", "fit"): _mixed_battle,
    ("battle", "four players"): _four_player_battle,
    ("battle", "mixed"): _mixed_battle,
    ("wargame", "fit"): _mixed_wargame,
    ("wargame", "four players"): partial(_four_player_wargame, "reconstruction_2"),
    ("wargame", "four players, first edition"): partial(_four_player_wargame, "reconstruction_1"),
    ("wargame", "mixed"): _mixed_wargame,
}
"""By game and series. A series' name is part of its seeds, so no two series share a game."""


def _play(id: str, series: str, number: int) -> str:
    """One game as a line of JSON."""
    game, seed = GAMES[id], f"{series}:{number}"
    states = [SET_UPS[id, series](Random(seed), number)]
    greedy = dict.fromkeys(game.SEATS, bots.make("greedy"))
    states += [step.state for _, step in bots.play(states[0], greedy, seed)]
    outcome = game.outcome(states.pop())
    assert outcome
    kept = [states[place * len(states) // POSITIONS] for place in range(POSITIONS)]
    shares = {seat: outcome.share(seat) for seat in outcome.scores}
    return json.dumps([[dump(game.view(state, None)) for state in kept], shares])


def played(id: str, series: str, count: int, folder: Path, executor: Executor) -> list[Played]:
    """The first `count` games of a series. Those that are not in `folder` are played and added."""
    path = folder / f"{id} {series}.jsonl"
    with path.open("a+", encoding="utf-8") as file:
        file.seek(0)
        lines = file.readlines()
        for line in executor.map(partial(_play, id, series), range(len(lines), count), chunksize=4):
            print(line, file=file, flush=True)
            lines.append(line)
    return [
        Played([load(view, GAMES[id].View) for view in views], shares)
        for views, shares in map(json.loads, lines[:count])
    ]
