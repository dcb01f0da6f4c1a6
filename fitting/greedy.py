"""Tune the weights of the wargame's `greedy` by SPSA: `python -m fitting.greedy`.

Each step nudges every weight up or down, and plays that bot against the one with the opposite
nudges: in duels and four-player games of every scenario, with and without Sariego's variant.
The result belongs in `wargame/_strategy/weights.py`. docs/bots.md says how to repeat its fit.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from math import exp
from random import Random
from typing import Any, Final

import attrs
import numpy as np
from noisyopt import minimizeSPSA

from byzantium_core import wargame
from byzantium_core.wargame._model.pieces import POWERS, Power
from byzantium_core.wargame._strategy.weights import Weights

from .wargame_self_play import (
    Game,
    Result,
    Runner,
    add_run_options,
    play,
    rival,
    rules_for,
)

START: Final = Weights(
    unit_value=1.5,
    marker_value=2.0,
    treasury_value=0.5,
    price_when_rich=1.0,
    price_when_poor=3.5,
    casualties=0.25,
    alliance=20.0,
    colony=0.3,
    garrison=0.25,
    worth_guarding=0.4,
    new_army=0.12,
    concentration=0.08,
    overseas=0.5,
    interception=0.75,
    treachery=10.0,
    forgone_conquest=0.4,
)
"""Round numbers, chosen by judgement and by trying one change at a time."""
NUDGE: Final = 0.5
"""The first nudge to the logarithm of each weight."""
GAIN: Final = 1.5
SPREAD: Final = 30
"""A lead of this many points counts as odds of e to 1, which is less noisy than a win or a loss."""


def weights_at(logarithms: Any) -> Weights:
    """`START`, with each weight multiplied by e to the given power, to three figures."""
    pairs = zip(attrs.asdict(START).items(), logarithms, strict=True)
    return Weights(**{name: float(f"{start * exp(power):.3g}") for (name, start), power in pairs})


def share(result: Result, side: list[Power]) -> float:
    if result["reason"] == "constantinople":
        return float(result["winners"][0] in side)
    odds = {seat: exp(score / SPREAD) for seat, score in result["scores"].items()}
    return sum(odds[seat] for seat in side) / sum(odds.values())


def match(ours: Weights, theirs: Weights, seed: int) -> Iterator[tuple[Game, list[Power]]]:
    """Each game between two bots, with our seats in it. Every set-up is played from both sides."""
    edition, rng = wargame.Edition.built_in("reconstruction_1"), Random(seed)
    for (number, scenario), variant in product(enumerate(edition.scenarios, 1), (False, True)):
        duel: list[Power] = ["byzantine", rival(scenario)]
        for seats in (duel, rng.sample(POWERS, 4)):
            rules, half = rules_for(edition, number, len(seats), variant), len(seats) // 2
            for side in (seats[:half], seats[half:]):
                weights = {seat: ours if seat in side else theirs for seat in seats}
                yield Game(edition, number, rules, f"tuning:{seed}", weights), side


def tune(runner: Runner, steps: int) -> Weights:
    centre = np.zeros(len(attrs.fields(Weights)))

    def loss(nudged: Any, seed: int = 0) -> float:
        # SPSA asks next about the opposite nudge, which is the same games from the other side.
        pairs = list(match(weights_at(nudged), weights_at(2 * centre - nudged), seed))
        results = runner.run(play, [game for game, _ in pairs])
        shares = [share(result, side) for result, (_, side) in zip(results, pairs, strict=True)]
        return -sum(shares) / len(shares)

    def move(to: Any) -> None:
        centre[:] = to
        print(weights_at(centre), flush=True)

    np.random.seed(0)
    minimizeSPSA(loss, centre.copy(), niter=steps, a=GAIN, c=NUDGE, callback=move)
    return weights_at(centre)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=80, help="of 32 games each")
    add_run_options(parser)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:
        tuned = tune(Runner(pool, options.log), options.steps)
    for name, weight in attrs.asdict(tuned).items():
        print(f"{name}={weight},")


if __name__ == "__main__":
    main()
