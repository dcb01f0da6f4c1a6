"""Check the weights of the wargame's evaluation: `python -m scripts.fit_wargame [--games N]`.

Each turn of some games between greedy bots is played in several ways, with errors, and each way is
played on for a year and a half. The weights are fitted to the differences between the ways of one
turn, so that an asset gets no credit for merely belonging to the side that was ahead already.
"""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Final

import attrs
import numpy as np

from byzantium_core import bots, wargame
from byzantium_core.bots._simple import ranked
from byzantium_core.wargame._model.pieces import Power
from byzantium_core.wargame._rules.projection import projected_scores, turns_left
from byzantium_core.wargame._strategy import evaluation

PLAYERS: Final[tuple[Power, Power]] = ("byzantine", "muslim")
GREEDY: Final = dict.fromkeys(wargame.SEATS, bots.make("greedy"))
WAYS: Final = 5
MISTAKE_RATE: Final = 0.25
DECIDED: Final = 200
"""A lead, in points, beyond which a position has little to teach."""


def greedy_with_mistakes(view: wargame.View, actions: Sequence[Any], rng: Random) -> Any:
    best, *others = ranked(view, actions, rng)[:4]
    errs = others and view.decision in ("regroup", "operate") and rng.random() < MISTAKE_RATE
    return rng.choice(others) if errs else best


def lead(state: wargame.State, us: Power, them: Power) -> float:
    if outcome := wargame.outcome(state):
        if outcome.reason == "constantinople":
            return DECIDED if us in outcome.winners else -DECIDED
        return outcome.scores[us] - outcome.scores[them]
    ends = evaluation.forecast(state)
    return ends[us] - ends[them]


def one_way(start: wargame.State, way: int, us: Power, them: Power) -> list[float] | None:
    """The edge in each asset when the turn ends, then the lead that they are to explain."""
    ended = start
    for _, (ended, _) in bots.play(start, GREEDY | {us: greedy_with_mistakes}, way):
        if ended.ending or ended.year > start.year or ended.stack[0].power != us:
            break
    if ended.ending:
        return None
    later = attrs.evolve(ended, seed=f"{start.seed}:{start.step}", draws=0)
    for _, (later, _) in bots.play(later, GREEDY, 0):  # noqa: B020
        if later.ending or (later.year > start.year + 1 and later.stack[0].power == them):
            break
    years = {seat: turns_left(ended, seat) for seat in PLAYERS}
    projected = projected_scores(ended)
    ours, theirs = evaluation.assets(ended, us), evaluation.assets(ended, them)
    edges = [evaluation.asset_years(years[us]) * (ours[name] - theirs[name]) for name in ours]
    return [*edges, lead(later, us, them) - projected[us] + projected[them]]


def turns(seed: str) -> Iterator[tuple[wargame.State, Power, Power]]:
    """Each player's turn in one game, once its spending is done."""
    for _, (state, _) in bots.play(wargame.new_game(PLAYERS, seed=seed), GREEDY, seed):
        if not state.ending and state.stack[-1].kind == "command" and not state.activations:
            for us, them in (PLAYERS, PLAYERS[::-1]):
                if state.stack[0].power == us and abs(lead(state, us, them)) < DECIDED:
                    yield state, us, them


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    groups = []
    for number in range(parser.parse_args().games):
        for state, us, them in turns(f"fit:{number}"):
            if ways := [row for way in range(WAYS) if (row := one_way(state, way, us, them))]:
                groups.append(np.array(ways) - np.mean(ways, axis=0))
    rows = np.concatenate(groups)
    edges, leads = rows[:, :-1], rows[:, -1]
    inverse = np.linalg.pinv(edges.T @ edges)
    fitted = inverse @ edges.T @ leads
    noise = np.sum((leads - edges @ fitted) ** 2) / (len(rows) - len(groups))
    errors = np.sqrt(noise * np.diag(inverse))
    print(f"{len(groups):,} turns\n{'asset':14}{'now':>8}{'fitted':>8}{'error':>8}")
    for (name, now), weight, error in zip(
        evaluation.ASSET_VALUES.items(), fitted, errors, strict=True
    ):
        print(f"{name:14}{now:8.2f}{weight:8.2f}{error:8.2f}")


if __name__ == "__main__":
    main()
