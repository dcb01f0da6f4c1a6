"""Wargames between greedy bots, for the scripts that fit weights and pars."""

import json
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

import attrs

from byzantium_core import Transition, digest, wargame
from byzantium_core.bots._simple import best_first
from byzantium_core.wargame._model.edition import Scenario
from byzantium_core.wargame._model.pieces import Power
from byzantium_core.wargame._rules.sides import players
from byzantium_core.wargame._rules.victory import holding_points, pars
from byzantium_core.wargame._strategy.rating import rate_with
from byzantium_core.wargame._strategy.weights import Weights

G = TypeVar("G")
R = TypeVar("R")
Result: TypeAlias = dict[str, Any]
"""An `Outcome`'s fields, and each seat's points before par, `at_income` and `at_year_end`."""


class Game(NamedTuple):
    """One game to be played."""

    edition: wargame.Edition
    scenario: int
    rules: wargame.Rules
    seed: str
    weights: Mapping[Power, Weights]
    """The played powers, each with the weights of its bot."""

    def start(self) -> wargame.State:
        return wargame.new_game(
            list(self.weights),
            scenario=self.scenario,
            seed=self.seed,
            rules=self.rules,
            edition=self.edition,
        )

    def __repr__(self) -> str:
        return repr((digest(self.edition), *self[1:]))


def rival(scenario: Scenario) -> Power:
    """The Byzantine's main opponent: the power that starts with the most Loyal units."""

    def units(power: Power) -> int:
        forces = scenario.powers[power].forces
        return sum(sum(force.units.values()) for force in forces if not force.rebel)

    return max([power for power in scenario.order if power != "byzantine"], key=units)


def rules_for(edition: wargame.Edition, scenario: int, size: int, variant: bool) -> wargame.Rules:
    """The base game, or as much of Sariego's variant as the edition has the data for."""
    if not variant:
        return wargame.Rules()
    has_istria = bool(edition.istria and edition.scenarios[scenario - 1].istria)
    return attrs.evolve(wargame.Rules.sariego(size), istria=has_istria, buda=bool(edition.buda))


def steps(game: Game) -> Iterator[Transition[wargame.State, wargame.Event]]:
    """The steps that `bots.play` gives for greedy bots, without the cost of making their views."""
    state, source = game.start(), Random(f"{game.seed}:0")
    rngs = {seat: Random(source.getrandbits(128)) for seat in players(state)}
    while seat := cast("Power | None", wargame.actor(state)):
        step = wargame.apply(state, ranked(state, game.weights[seat], rngs[seat])[0])
        state = step.state
        yield step


def ranked(state: wargame.State, weights: Weights, rng: Random) -> Sequence[wargame.Action]:
    """The legal actions from best to worst, for a greedy bot with these weights."""
    actions = wargame.legal_actions(state)
    if len(actions) == 1:
        return actions
    return best_first(actions, rate_with(state, actions, weights), rng)


def play(game: Game) -> Result:
    state = game.start()
    year, seats = state.year, players(state)
    # The first player may have scored already, and the last scoring is not at an income step.
    events = list(wargame.opening(state))
    year_ends = []
    for state, happened in steps(game):
        events += happened
        if state.year > year or state.ending:
            year = state.year
            year_ends.append(holding_points(state))
    outcome = wargame.outcome(state)
    assert outcome
    at_income: dict[Power, list[int]] = {seat: [] for seat in seats}
    for event in events:
        if isinstance(event, wargame.Scored):
            scored = at_income[event.power]
            scored.append(event.points + pars(state, event.power)[len(scored)])
    return {
        "winners": list(outcome.winners),
        "scores": dict(outcome.scores),
        "reason": outcome.reason,
        "at_income": {seat: at_income[seat][: len(year_ends)] for seat in seats},
        "at_year_end": {seat: [points[seat] for points in year_ends] for seat in seats},
    }


def add_run_options(parser: ArgumentParser) -> None:
    parser.add_argument("--workers", type=int, help="the number of processes")
    parser.add_argument(
        "--log", type=Path, help="keeps each result, to resume a run of the same code from"
    )


class Runner:
    """Plays games on an executor. A game whose result is known already is not played again."""

    def __init__(self, executor: Executor, log: Path | None) -> None:
        self._executor, self._log = executor, log
        lines = log.read_text().splitlines() if log and log.exists() else []
        self._results: dict[str, Any] = dict(map(json.loads, lines))

    def run(self, play_one: Callable[[G], R], games: Sequence[G]) -> list[R]:
        """Each game's result, which must be JSON data. Games are told apart by their `repr`."""
        keys = [sha256(repr(game).encode()).hexdigest() for game in games]
        new = {key: game for key, game in zip(keys, games, strict=True) if key not in self._results}
        for key, result in zip(new, self._executor.map(play_one, new.values()), strict=True):
            self._results[key] = result
            if self._log:
                with self._log.open("a") as file:
                    print(json.dumps([key, result]), file=file)
        return [self._results[key] for key in keys]
