"""The wargame's `greedy` against the `greedy` of another commit.

Run `python -m benchmarks.against_commit COMMIT --players 2 --games N` for figures in docs/bots.md.
The games go round the scenarios, and each seed is played from every seat.
"""

import subprocess
import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from importlib import import_module
from io import BytesIO
from random import Random
from tempfile import TemporaryDirectory
from typing import Final, NamedTuple
from zipfile import ZipFile

from byzantium_core import bots, wargame
from byzantium_core._simulation._study import win_rate
from byzantium_core.wargame._model.pieces import POWERS, Power
from scripts.wargame_self_play import Runner, add_run_options, rival

PACKAGE: Final = "other_byzantium_core"


class Match(NamedTuple):
    """One game, in which this commit's bot has `seat` and the other commit's has the rest."""

    commit: str
    scenario: int
    players: tuple[Power, ...]
    seat: Power
    seed: str


def export(commit: str, folder: str) -> None:
    """Write a commit's core into `folder`, as the package `PACKAGE`."""
    tree = f"{commit}:packages/byzantium-core/src/byzantium_core"
    command = ["git", "archive", "--format=zip", f"--prefix={PACKAGE}/", tree]
    archive = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    ZipFile(BytesIO(archive)).extractall(folder)


def add_to_path(folder: str) -> None:
    sys.path.append(folder)


def play(match: Match) -> float:
    """Our share of the win. Each commit keeps its own state, since its bot reads only its own."""
    other, rng = import_module(PACKAGE), Random(match.seed)
    our_bot, their_bot = bots.make("greedy"), other.bots.make("greedy")
    our_action, their_action = cache(wargame.parse_action), cache(other.wargame.parse_action)
    ours = wargame.new_game(match.players, scenario=match.scenario, seed=match.seed)
    theirs = other.wargame.new_game(match.players, scenario=match.scenario, seed=match.seed)
    while not (outcome := wargame.outcome(ours)):
        if wargame.actor(ours) == match.seat:
            action = str(bots.choose(ours, our_bot, rng))
        else:
            action = str(other.bots.choose(theirs, their_bot, rng))
        ours = wargame.apply(ours, our_action(action)).state
        theirs = other.wargame.apply(theirs, their_action(action)).state
    assert dict(outcome.scores) == dict(other.wargame.outcome(theirs).scores), "the rules differ"
    return outcome.share(match.seat)


def matches(commit: str, size: int, games: int) -> list[Match]:
    scenarios, found = wargame.catalogue().scenarios, []
    for number in range(games):
        deal, place = divmod(number, size)
        scenario = deal % len(scenarios)
        players = POWERS if size == 4 else ("byzantine", rival(scenarios[scenario]))
        found.append(Match(commit, scenario + 1, players, players[place], f"strength:{deal}"))
    return found


def wins(shares: list[float]) -> str:
    found = win_rate(sum(shares), len(shares))
    return f"{found.rate:.1%} ({100 * found.low:.1f}–{100 * found.high:.1f})"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--players", type=int, choices=(2, 4), default=2)
    parser.add_argument("--games", type=int, default=2000)
    add_run_options(parser)
    options = parser.parse_args()
    games = matches(options.commit, options.players, options.games)
    with TemporaryDirectory() as folder:
        export(options.commit, folder)
        with ProcessPoolExecutor(options.workers, None, add_to_path, (folder,)) as pool:
            shares = Runner(pool, options.log).run(play, games)
    for scenario in sorted({game.scenario for game in games}):
        own = [each for each, game in zip(shares, games, strict=True) if game.scenario == scenario]
        print(f"Scenario {scenario}: {wins(own)}")
    print(f"All {len(shares):,} games: {wins(shares)}")


if __name__ == "__main__":
    main()
