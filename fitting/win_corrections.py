"""Corrections to the wargame's win chances, turn by turn, and the test of whether they hold.

How much land changes hands in a turn differs between scenarios in ways that no general feature
shows. So in each of `MAIN_SET_UPS`, each turn has a correction for each seat.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Final, TypeAlias

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from byzantium_core import wargame
from byzantium_core._play.standings import WinModel
from byzantium_core.wargame._rules.counters import game_length
from byzantium_core.wargame._rules.sides import players
from byzantium_core.wargame._rules.victory import turns_played

from .win_chance_games import Played

SetUp: TypeAlias = tuple[int, tuple[str, ...], int]
"""The scenario, the players in order of play, and the years."""
ByTurn: TypeAlias = Mapping[int, list[tuple[Any, list[float]]]]
"""For each of the players' turns, from 0: each game's value at its start, and the shares won."""

EVEN_GAMES: Final = 600
"""The games on which the pars were fitted to give even shares. They count as evidence too."""
RIDGE: Final = 0.01


def by_turn(games: Iterable[Played], value: Callable[[wargame.View], Any]) -> dict[SetUp, ByTurn]:
    found: dict[SetUp, dict[int, Any]] = defaultdict(lambda: defaultdict(list))
    for game in games:
        start = game.turn_starts[0]
        seats = players(start)
        turns = found[start.scenario, tuple(seats), game_length(start)]
        shares = [game.shares[seat] for seat in seats]
        # The first position is the first turn's too, unless the year opens with diplomacy.
        for view in {(each.year, each.turn): each for each in game.turn_starts}.values():
            if view.turn in seats:
                turn = (turns_played(view) - 1) * len(seats) + seats.index(view.turn)
                turns[turn].append((value(view), shares))
    return dict(sorted(found.items()))


def corrections(turns: ByTurn, model: WinModel) -> list[list[int]]:
    """In hundredths of log-odds: what makes the mean of each turn's chances the share won."""
    shares = np.array([won for _, won in turns[0]])
    even = 1 / shares.shape[1]
    luck = (shares.mean(axis=0) - even) * EVEN_GAMES / (EVEN_GAMES + len(shares))
    rows = []
    for turn in range(max(turns) + 1):
        chances = np.array([list(model.win_chances(each).values()) for each, _ in turns[turn]])
        won = np.array([won for _, won in turns[turn]])
        # The sample's luck is left out, but for the part that its positions show by now.
        shown = min(chances.var(axis=0).sum() / won.var(axis=0).sum(), 1)
        rows.append(_shift(np.log(chances), won.mean(axis=0) - luck * (1 - shown)))
    return rows


def _shift(logs: Any, wanted: Any) -> list[int]:
    def loss(shift: Any) -> tuple[float, Any]:
        shifted = log_softmax(logs + shift, axis=1)
        slope = np.exp(shifted).mean(axis=0) - wanted + RIDGE * shift
        return -shifted.mean(axis=0) @ wanted + RIDGE * shift @ shift / 2, slope

    found = minimize(loss, np.zeros(len(wanted)), jac=True, method="L-BFGS-B")
    return [round(100 * each) for each in found.x]


def source(tables: Mapping[SetUp, list[list[int]]]) -> str:
    lines = []
    for set_up, rows in tables.items():
        years = zip(*[map(tuple, rows)] * len(set_up[1]), strict=True)
        lines += [f"    {set_up}: (", *[f"        {str(year)[1:-1]}," for year in years], "    ),"]
    return "\n".join(
        [
            '"""Written by `python -m fitting.win_chances fit wargame`."""\n',
            "from collections.abc import Mapping\nfrom typing import Final\n",
            "CORRECTIONS: Final[Mapping[tuple[int, tuple[str, ...], int], "
            "tuple[tuple[int, ...], ...]]] = {",
            *[line.replace("'", '"') for line in lines],
            "}  # fmt: skip",
            '"""By scenario, players and years: each turn\'s, for each seat, in hundredths of '
            'log-odds."""\n',
        ]
    )


def report(games: Iterable[Played]) -> None:
    """Print each set-up's largest gap, at the start of any turn, between chance and share won."""

    def chances(view: wargame.View) -> list[float]:
        return [each.win_chance for each in wargame.standings(view).values()]

    for (scenario, seats, years), turns in by_turn(games, chances).items():
        gaps = 100 * np.abs([np.subtract(*np.mean(each, axis=0)) for each in turns.values()])
        print(
            f"scenario {scenario}, {len(seats)} players, {years} years: "
            f"largest gap {gaps.max():.1f} points, mean {gaps.mean():.1f}"
        )
