"""Fit the weights of the wargame's evaluation: `python -m fitting.evaluation`.

Each turn of some duels between greedy bots is played in several ways, with errors, and each way is
played on for a year and a half. The weights are those with which the forecast at the turn's end
foresees the later one. Only differences between the ways of one turn count, so that an asset gets
no credit for merely belonging to the side that was ahead already.
The result is what `ASSET_VALUES` holds, in `wargame/_strategy/evaluation.py`.
"""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import Final, TypeAlias

import attrs
import numpy as np

from byzantium_core import wargame
from byzantium_core.wargame._model.pieces import Power
from byzantium_core.wargame._strategy.evaluation import ASSET_VALUES, prospects
from byzantium_core.wargame._strategy.weights import WEIGHTS

from .wargame_self_play import Game, Runner, add_run_options, ranked, rival, steps

WAYS: Final = 5
MISTAKE_RATE: Final = 0.25
DECIDED: Final = 200
"""A lead, in points, beyond which a position has little to teach."""
BY_JUDGEMENT: Final = ("capital",)
"""The assets that differ too seldom between the ways of one turn. They keep their weights."""

Lead: TypeAlias = list[float]
"""One side's lead in projected score, then in each asset."""


def lead(state: wargame.State, us: Power, them: Power) -> Lead:
    if outcome := wargame.outcome(state):
        points = outcome.scores[us] - outcome.scores[them]
        if outcome.reason == "constantinople":
            points = DECIDED if us in outcome.winners else -DECIDED
        return [points, *[0] * len(ASSET_VALUES)]
    found = prospects(state)
    (our_score, ours), (their_score, theirs) = found[us], found[them]
    return [our_score - their_score, *[ours[name] - theirs[name] for name in ASSET_VALUES]]


def after_turn(start: wargame.State, us: Power, rng: Random) -> wargame.State:
    """The state once `us` has played the rest of its turn, now and then with a lesser action."""
    state = start
    while not state.ending and state.year == start.year and state.stack[0].power == us:
        best, *others = ranked(state, WEIGHTS, rng)[:4]
        may_err = wargame.actor(state) == us and state.stack[-1].kind in ("regroup", "operate")
        errs = others and may_err and rng.random() < MISTAKE_RATE
        state = wargame.apply(state, rng.choice(others) if errs else best).state
    return state


def one_way(start: wargame.State, way: int, us: Power, them: Power) -> list[Lead] | None:
    """The lead when the turn ends and a year and a half later, unless the turn ends the game."""
    label = f"{start.seed}:{start.step}"
    ended = after_turn(start, us, Random(f"{label}:{way}"))
    if ended.ending:
        return None
    # Every way gets the same dice from here on.
    later, rng = attrs.evolve(ended, seed=label, draws=0), Random(label)
    while not later.ending and (later.year <= start.year + 1 or later.stack[0].power != them):
        later = wargame.apply(later, ranked(later, WEIGHTS, rng)[0]).state
    return [lead(ended, us, them), lead(later, us, them)]


def turns(game: Game) -> Iterator[tuple[wargame.State, Power, Power]]:
    """Each player's turn in one game, once its spending is done."""
    first, second = game.weights
    for state, _ in steps(game):
        if not state.ending and state.stack[-1].kind == "command" and not state.activations:
            for us, them in ((first, second), (second, first)):
                if state.stack[0].power == us and abs(lead(state, us, them)[0]) < DECIDED:
                    yield state, us, them


def ways_by_turn(game: Game) -> list[list[list[Lead]]]:
    return [
        [leads for way in range(WAYS) if (leads := one_way(state, way, us, them))]
        for state, us, them in turns(game)
    ]


def duels(count: int) -> list[Game]:
    """Games between the Byzantine and its rival, going round the scenarios."""
    edition, found = wargame.Edition.built_in("reconstruction_1"), []
    for number in range(count):
        place = number % len(edition.scenarios)
        seats: list[Power] = ["byzantine", rival(edition.scenarios[place])]
        weights = dict.fromkeys(seats, WEIGHTS)
        found.append(Game(edition, place + 1, wargame.Rules(), f"assets:{number}", weights))
    return found


def fitted(turns: Sequence[Sequence[Sequence[Lead]]]) -> dict[str, float]:
    """The weights with which no asset, when a turn ends, predicts how the forecast will change.

    The weights stand in both forecasts, so this is least-squares temporal difference learning.
    """
    leads = np.concatenate([ways - np.mean(ways, axis=0) for ways in turns if len(ways) > 1])
    at_end, change = leads[:, 0], leads[:, 1] - leads[:, 0]
    names = [name for name in ASSET_VALUES if name not in BY_JUDGEMENT]
    columns = [1 + list(ASSET_VALUES).index(name) for name in names]
    known = [1.0, *[ASSET_VALUES[name] if name in BY_JUDGEMENT else 0 for name in ASSET_VALUES]]
    assets = at_end[:, columns].T
    weights = np.linalg.solve(assets @ change[:, columns], -assets @ change @ known)
    return dict(zip(names, weights.tolist(), strict=True))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    add_run_options(parser)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:
        games = Runner(pool, options.log).run(ways_by_turn, duels(options.games))
    for name, weight in fitted([ways for game in games for ways in game]).items():
        print(f'"{name}": {weight:.2f},')


if __name__ == "__main__":
    main()
