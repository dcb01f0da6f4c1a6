"""Fit an edition's par tables to equal wins: `python -m fitting.pars EDITION --out FILE`.

EDITION is a file or a built-in id. `byzantium compare` tests the result on other games.
"""

from argparse import ArgumentParser
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations, product
from pathlib import Path
from typing import Any, Final, NamedTuple

import attrs
import numpy as np
from scipy.special import softmax

from byzantium_core import dumps, loads, wargame
from byzantium_core.wargame._model.edition import ParTable
from byzantium_core.wargame._model.pieces import MAX_TREASURY, POWERS, Power
from byzantium_core.wargame._strategy.weights import WEIGHTS

from .wargame_self_play import (
    Game,
    Result,
    Runner,
    add_run_options,
    play,
    rival,
    rules_for,
)

ROUNDS: Final = (0.1, 0.1, 0.2, 0.4, 1.0, 1.0, 1.0, 1.0, 1.0)
"""The part of a table's games played in each round. With three or four players the bots attack
whoever leads after par, so the games must be played again once the pars have changed."""
TOLERANCE: Final = 2.8
"""The fit ends with a whole round in which all wins are even, to this many standard errors."""
FAR_FROM_EVEN: Final = 0.2
"""So large an excess of wins in a late round means that the bots have changed their opening, and
that a whole step would change it back."""
SHORT_GAMES: Final = (3, 6)
"""The lengths that are played besides the full one. Who leads after par depends on the length."""


class Table(NamedTuple):
    """The games that share a par table."""

    scenario: int
    players: tuple[Power, ...]
    variant: bool

    def is_main(self, edition: wargame.Edition) -> bool:
        """Whether it has all four powers, or is the duel with the scenario's rival."""
        duel = ("byzantine", rival(edition.scenarios[self.scenario - 1]))
        return self.players in (POWERS, duel)

    def lengths(self, edition: wargame.Edition) -> list[int]:
        full = edition.scenarios[self.scenario - 1].years
        return [*[each for each in SHORT_GAMES if each < full], full]

    def games(self, edition: wargame.Edition, count: int, series: str, years: int) -> list[Game]:
        rules = rules_for(edition, self.scenario, len(self.players), self.variant)
        rules, weights = attrs.evolve(rules, years=years), dict.fromkeys(self.players, WEIGHTS)
        return [Game(edition, self.scenario, rules, f"{series}:{n}", weights) for n in range(count)]


def tables(edition: wargame.Edition) -> Iterator[Table]:
    scenarios = range(1, len(edition.scenarios) + 1)
    for scenario, variant, size in product(scenarios, (False, True), (1, 2, 3)):
        for opponents in combinations(POWERS[1:], size):
            yield Table(scenario, ("byzantine", *opponents), variant)


def win_shares(results: Sequence[Result], players: Sequence[Power]) -> Any:
    """Each player's part of the wins. Shared wins are split."""
    winners = [each["winners"] for each in results]
    return np.mean([[(seat in each) / len(each) for seat in players] for each in winners], axis=0)


def equalising_totals(points: Any, sudden_wins: Any) -> Any:
    """What to take off each player's points, by game and player, so that all win equally often.

    `sudden_wins` counts each player's wins in the other games, which no par can change. A player
    with too many of those still gets a small share of these games, or its par would have no bound.
    """
    totals, spread = points.mean(axis=0), max(points.std(axis=0).mean(), 1)
    fair_share = (len(points) + sudden_wins.sum()) / len(totals)
    wanted = np.maximum(fair_share - sudden_wins, len(points) / len(totals) / 4)
    for _ in range(200):
        # A near win counts in part, so that no single game decides a par.
        wins = softmax((points - totals) / (spread / 8), axis=1).mean(axis=0)
        totals += spread * (wins - wanted / wanted.sum()) / 2
    return totals


def fitted_totals(results: Sequence[Result], players: Sequence[Power], years: int) -> Any:
    """Running totals of par, by scoring and player, that would have made these games even.

    Those before the last are for the games' beginnings, as if they had ended then.
    """

    def points(result: Result, length: int) -> list[int]:
        income, end = result["at_income"], result["at_year_end"]
        return [sum(income[seat][:length]) + end[seat][length - 1] for seat in players]

    def is_scored(result: Result, length: int) -> bool:
        """Whether the game would have been decided by its scores, had it been this long."""
        played = len(result["at_year_end"]["byzantine"])
        return played > length or (played == length and result["reason"] == "years")

    totals = [np.mean([[each["at_income"][seat][0] for seat in players] for each in results], 0)]
    for length in range(1, years + 1):
        scored = [points(each, length) for each in results if is_scored(each, length)]
        others = [each for each in results if not is_scored(each, length)]
        sudden_wins = np.array(
            [sum(seat in each["winners"] for each in others) for seat in players]
        )
        totals.append(equalising_totals(np.array(scored), sudden_wins) if scored else totals[-1])
    return np.round(totals)


def joined(by_length: Sequence[Any]) -> Any:
    """One set of running totals that ends each length, shortest first, where its own fit did.

    The gap between two fits closes over the years between them, so that no year's par jumps.
    """
    totals = by_length[0]
    for longer in by_length[1:]:
        rest = longer[len(totals) - 1 :]
        gaps = np.linspace(totals[-1] - rest[0], 0, len(rest))
        totals = np.concatenate([totals[:-1], rest + gaps])
    return totals


def as_pars(totals: Any, scorings: int) -> Any:
    """Each scoring's par, by player. Past the end of `totals`, the last one is repeated."""
    pars = np.diff(np.round(totals), axis=0, prepend=0)
    # Raising every player's par alike changes no winner.
    pars -= np.minimum(pars.min(axis=1, keepdims=True), 0)
    pars = np.pad(pars, [(0, scorings - len(pars)), (0, 0)], mode="edge")
    return np.minimum(pars, MAX_TREASURY).astype(int)


def with_pars(edition: wargame.Edition, fitted: Mapping[Table, Any]) -> wargame.Edition:
    """The edition with these par tables and no others. Each is given as running totals."""
    scenarios = []
    for number, scenario in enumerate(edition.scenarios, 1):
        own = []
        for table, totals in fitted.items():
            if table.scenario == number:
                pars = as_pars(totals, scenario.years + 1).T.tolist()
                own.append(ParTable(dict(zip(table.players, pars, strict=True)), table.variant))
        scenarios.append(attrs.evolve(scenario, par_tables=tuple(own)))
    return attrs.evolve(edition, scenarios=tuple(scenarios))


def fit_length(
    edition: wargame.Edition, table: Table, years: int, runner: Runner, count: int
) -> Any:
    """One table's running totals for games of one length, on `count` games in a whole round.

    It starts from each power's one `par`, so fitting a fitted edition gives the same tables.
    """
    even = 1 / len(table.players)
    tolerance = TOLERANCE * np.sqrt(even * (1 - even) / count)
    trial: dict[Table, Any] = {}
    previous_excess = np.zeros(len(table.players))
    # In a duel, no par changes what the bots do.
    for number, part in enumerate(ROUNDS[-1:] if len(table.players) == 2 else ROUNDS):
        size = max(round(part * count), 1)
        games = table.games(with_pars(edition, trial), size, f"pars:{number}", years)
        results = runner.run(play, games)
        totals = fitted_totals(results, table.players, years)
        excess = win_shares(results, table.players) - even
        if part == 1 and max(abs(excess)) <= tolerance:
            break
        if part == 1 and trial:
            beyond = (_stride(excess, previous_excess) - 1) * (totals[-1] - trial[table][-1])
            trial[table] = totals + np.linspace(0, beyond, years + 1)
        else:
            trial[table] = totals
        previous_excess = excess
    return totals


def _stride(excess: Any, previous_excess: Any) -> float:
    """How much of a fitted change to make, by each player's excess of wins in two rounds."""
    if max(abs(excess)) > FAR_FROM_EVEN:
        return 0.5
    # The same excess again means that the bots' change of target undid much of the last step.
    return 2 if excess @ previous_excess > 0 else 1


def fit_table(edition: wargame.Edition, table: Table, runner: Runner, count: int) -> Any:
    lengths = table.lengths(edition)
    return joined([fit_length(edition, table, years, runner, count) for years in lengths])


def fit(edition: wargame.Edition, runner: Runner, main: int, other: int) -> wargame.Edition:
    """The edition with par tables fitted on `main` or `other` games. With 0, there is no table."""
    counts = {table: main if table.is_main(edition) else other for table in tables(edition)}
    fitted = {table: fit_table(edition, table, runner, n) for table, n in counts.items() if n}
    return with_pars(edition, fitted)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("edition")
    parser.add_argument("--out", type=Path, required=True, help="the file for the fitted edition")
    parser.add_argument("--games", type=int, default=600, help="for four players and the main duel")
    parser.add_argument("--other-games", type=int, default=150, help="for each other table")
    add_run_options(parser)
    options = parser.parse_args()
    if options.edition in wargame.Edition.built_ins:
        edition = wargame.Edition.built_in(options.edition)
    else:
        edition = loads(Path(options.edition).read_bytes(), wargame.Edition)
    with ProcessPoolExecutor(options.workers) as pool:
        fitted = fit(edition, Runner(pool, options.log), options.games, options.other_games)
    options.out.write_text(dumps(fitted, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
