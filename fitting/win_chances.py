"""Fit a game's win chances, or test them: `python -m fitting.win_chances fit|test GAME`.

`fit` rewrites the game's `_views/win_*.py`. `test` scores that model on other games, and draws
its calibration plot in docs/images. The games are kept in `--games-in`, so a refit plays no more;
empty that folder when the rules or the greedy bot change.
"""

from argparse import ArgumentParser
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any, Final

import numpy as np
from matplotlib.figure import Figure
from scipy.optimize import minimize
from scipy.special import log_softmax

import byzantium_core
from byzantium_core import GAMES, battle, wargame
from byzantium_core._play.standings import Features, WinModel
from byzantium_core.battle._views.standings import features as battle_features
from byzantium_core.wargame._views.features import features as wargame_features
from byzantium_core.wargame._views.standings import public_position

from . import win_corrections
from .win_chance_games import MAIN_SET_UPS, POSITIONS, Played, played

FITTED: Final = {"battle": {"fit": 1600}, "wargame": {"fit": 1200, "fit, main": 9600}}
TESTED: Final = {
    "battle": {"four players": 400, "mixed": 400},
    "wargame": {"four players": 400, "four players, first edition": 160, "mixed": 160},
}
"""By game and series, how many games are played."""
MAIN_GAMES: Final = 400
"""How many games of each of the wargame's main set-ups are tested turn by turn."""
TIMES: Final = {"battle": (0, 2, 6, 20), "wargame": (0, 1, 3, 10)}
"""The times left, in open cities or in years, at which each feature has a weight of its own."""
RIDGE: Final = 0.1
SMOOTHING: Final = 2.0
"""Penalties on the squares of the weights and of their changes over time, in games' log-loss."""
MIN_WEIGHT: Final = 0.05
OTHER_MINIMA: Final = {
    "projected_score": 0.5,
    "tempo": 0,
    "tempo_by_size": 0,
    **dict.fromkeys(wargame.SEATS),
}
"""A power may be a handicap. A large early lead must count, though the bots seldom show one."""
IMAGES: Final = Path(__file__).parent.parent / "docs" / "images"
BINS: Final = 10


def features_of(view: Any) -> Features:
    if isinstance(view, battle.View):
        return battle_features(view)
    return wargame_features(public_position(view))._replace(corrections={})


def fit(rows: Sequence[tuple[Features, Mapping[str, float]]], times: tuple[float, ...]) -> WinModel:
    """The weights of greatest penalised likelihood. Having more of a thing always helps."""
    rows = [(features, shares) for features, shares in rows if not features.outright]
    names = sorted({name for each, _ in rows for seat in each.by_seat.values() for name in seat})
    amounts = np.zeros((len(rows), 4, len(names), len(times)))
    shares, absent = np.zeros((len(rows), 4)), np.full((len(rows), 4), -1e9)
    for row, (features, won) in enumerate(rows):
        place, part = WinModel(times, {}).locate(features.time_left)
        for column, (seat, own) in enumerate(features.by_seat.items()):
            values = [own.get(name, 0) for name in names]
            amounts[row, column, :, place : place + 2] = np.outer(values, [1 - part, part])
            shares[row, column], absent[row, column] = won[seat], 0
    design = amounts.reshape(shares.size, -1)
    steps = np.kron(np.eye(len(names)), np.diff(np.eye(len(times)), axis=0))
    penalty = RIDGE * np.eye(design.shape[1]) + SMOOTHING * steps.T @ steps

    def loss(weights: Any) -> tuple[float, Any]:
        logs = log_softmax((design @ weights).reshape(shares.shape) + absent, axis=1)
        slope = design.T @ (np.exp(logs) - shares).ravel() / POSITIONS + penalty @ weights
        return -(shares * logs).sum() / POSITIONS + weights @ penalty @ weights / 2, slope

    bounds = [(OTHER_MINIMA.get(name, MIN_WEIGHT), None) for name in names for _ in times]
    found = minimize(loss, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds)
    assert found.success, found.message
    table = found.x.reshape(len(names), -1).round(3).tolist()
    return WinModel(times, dict(zip(names, map(tuple, table), strict=True)))


def source(model: WinModel, id: str) -> str:
    rows = "".join(f'        "{name}": {row},\n' for name, row in model.weights.items())
    return (
        f'"""Written by `python -m fitting.win_chances fit {id}`."""\n\n'
        "from typing import Final\n\nfrom ..._play.standings import WinModel\n\n"
        f"MODEL: Final = WinModel(\n    times={model.times},\n    weights={{\n{rows}    }},\n)\n"
    )


def forecasts(id: str, game: Played) -> Any:
    """The win chances in one game, by position and seat."""
    standings = map(GAMES[id].standings, game.views)
    return np.array([[each[seat].win_chance for seat in game.shares] for each in standings])


def report(id: str, series: str, games: Sequence[Played], axes: Any) -> None:
    """Print the Brier scores as a table's row, and plot the wins against the forecasts."""
    chances = [forecasts(id, game) for game in games]
    shares = [np.array(list(game.shares.values())) for game in games]
    briers = np.array(
        [((p - won) ** 2).sum(axis=1) for p, won in zip(chances, shares, strict=True)]
    )
    margins = 1.96 * briers.std(axis=0, ddof=1) / np.sqrt(len(games))
    quarters = [POSITIONS * quarter // 4 for quarter in (1, 2, 3)]
    cells = [f"{briers[:, at].mean():.3f} ± {margins[at]:.3f}" for at in quarters]
    uniform = np.mean([((1 / len(won) - won) ** 2).sum() for won in shares])
    print(f"| {id}, {series} | {len(games)} | {' | '.join(cells)} | {uniform:.3f} |")

    # By game and bin, since the positions of one game are not independent.
    counts, foreseen, wins = np.zeros((3, len(games), BINS))
    for row, (p, won) in enumerate(zip(chances, shares, strict=True)):
        bins = np.minimum(p * BINS, BINS - 1).astype(int).ravel()
        counts[row] = np.bincount(bins, minlength=BINS)
        foreseen[row] = np.bincount(bins, p.ravel(), BINS)
        wins[row] = np.bincount(bins, np.tile(won, POSITIONS), BINS)
    total = counts.sum(axis=0)
    rates = wins.sum(axis=0) / total
    errors = 1.96 * np.sqrt(((wins - rates * counts) ** 2).sum(axis=0)) / total
    label = f"{series} ({len(games)} games)"
    axes.errorbar(foreseen.sum(axis=0) / total, rates, errors, fmt="o", capsize=3, label=label)


def report_by_turn(series: str, games: Sequence[Played]) -> None:
    """Print the mean chance of the Battle seat that is about to roll, less its share won."""
    gaps: dict[str, list[list[float]]] = {}
    for game in games:
        own: dict[str, list[float]] = {}
        for view in game.turn_starts:
            chance = battle.standings(view)[view.turn].win_chance
            own.setdefault(view.turn, []).append(chance - game.shares[view.turn])
        for place, (seat, values) in enumerate(own.items(), 1):
            for name in (seat, f"place {place}"):
                gaps.setdefault(name, []).append([values[0], fmean(values)])
    for name, rows in sorted(gaps.items()):
        first, later = 100 * np.mean(rows, axis=0)
        print(f"battle, {series}, {name}: {first:+.1f} at its first turn, {later:+.1f} over all")


def fit_game(id: str, games_of: Callable[[str, int], Iterable[Played]]) -> None:
    rows: list[tuple[Features, Mapping[str, float]]] = []

    def sampled(series: str) -> Iterator[Played]:
        for game in games_of(series, FITTED[id][series]):
            rows.extend((features_of(view), game.shares) for view in game.views)
            yield game

    deque(sampled("fit"), maxlen=0)
    main = win_corrections.by_turn(sampled("fit, main"), features_of) if id == "wargame" else {}
    model = fit(rows, TIMES[id])
    folder = Path(byzantium_core.__file__).parent / id / "_views"
    (folder / "win_model.py").write_text(source(model, id), "utf-8")
    if main:
        tables = {each: win_corrections.corrections(turns, model) for each, turns in main.items()}
        (folder / "win_corrections.py").write_text(win_corrections.source(tables), "utf-8")


def test_game(id: str, games_of: Callable[[str, int], Iterable[Played]]) -> None:
    figure = Figure(figsize=(4.4, 4.4), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="grey", linewidth=1)
    for series, count in TESTED[id].items():
        report(id, series, games := list(games_of(series, count)), axes)
        if id == "battle":
            report_by_turn(series, games)
    axes.set(title=id.title(), xlabel="Win chance given", ylabel="Share won, with 95% interval")
    axes.legend(loc="upper left", fontsize="small")
    figure.savefig(IMAGES / f"calibration-{id}.png", dpi=100)
    if id == "wargame":
        win_corrections.report(games_of("main", MAIN_GAMES * len(MAIN_SET_UPS)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["fit", "test"])
    parser.add_argument("game", choices=list(FITTED))
    parser.add_argument("--games-in", type=Path, default=Path(".win_chances_cache"))
    parser.add_argument("--workers", type=int, help="the number of processes")
    options = parser.parse_args()
    options.games_in.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(options.workers) as executor:
        games_of = partial(played, options.game, folder=options.games_in, executor=executor)
        (fit_game if options.task == "fit" else test_game)(options.game, games_of)


if __name__ == "__main__":
    main()
