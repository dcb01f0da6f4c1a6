"""Running studies and comparisons, on any executor."""

import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import closing
from typing import Annotated, Any, Final, TypeAlias

from .._codec.fields import Range
from .._codec.saving import load_argument
from .._play.game import GameOrId
from .._registry import get_game
from ._bots import BotArgument
from ._differences import Comparison, PairedTotals, critical_value
from ._games import GameResult, Plan
from ._sending import require_workers_have
from ._set_ups import varied_keywords
from ._study import Study, Totals, cut_off_warning

_IN_FLIGHT: Final = 256
"""Batches submitted but not yet summed up: enough for a cluster, and a bound on memory."""
_LARGEST_BATCH: Final = 8

_Round: TypeAlias = list[tuple[GameResult, Any]]
"""The game with one number, as each plan played and measured it."""


def simulate(
    game: GameOrId,
    bots: Sequence[BotArgument],
    games: int = 100,
    *,
    seed: str | int = 0,
    players: Sequence[str] | None = None,
    executor: Executor | None = None,
    on_game: Callable[[GameResult], object] | None = None,
    records: bool = False,
    **set_up: Any,
) -> Study:
    """Play many games between bots, with distinct seeds and rotated seats.

    There is one seat for each of `bots`: a built-in bot's name such as `greedy` or `search:200`,
    a function, or a (name, function) pair. Each game gets its own copy of each bot. `set_up` goes
    to `new_game`. `on_game` is called with each game's result, in order; with `records`, the
    result holds the game's record. The study is the same with no `executor` and with any number
    of workers. If games were cut off unfinished, it warns.
    """
    plan = Plan.of(get_game(game), bots, seed, players, set_up, records)
    comparison = run({"": plan}, games, executor, lambda _, game, __: on_game and on_game(game))
    _warn_of_cut_off_games(comparison)
    return comparison.studies[""]


def compare(
    game: GameOrId,
    bots: Sequence[BotArgument],
    games: int = 100,
    *,
    vary: Mapping[str, Iterable[Any]],
    seed: str | int = 0,
    players: Sequence[str] | None = None,
    executor: Executor | None = None,
    on_game: Callable[[str, GameResult], object] | None = None,
    records: bool = False,
    **set_up: Any,
) -> Comparison:
    """Play `games` games with each of several set-ups, on the same seeds, and compare them.

    `vary` gives two or more values for a rule option (`capital_points`), one of its counts
    (`deck.sack`) or a keyword of `new_game` (`scenario`, `board`, `edition`, `rules`). The values
    are a list, or a dict that gives each a label. The baseline has the first value of every name,
    and each other value makes a set-up that differs from the baseline in that alone.

    `on_game` is called with a set-up's label and a game's result. The rest is as in `simulate`.
    """
    module = get_game(game)
    plans = {
        label: Plan.of(module, bots, seed, players, keywords, records)
        for label, keywords in varied_keywords(module, set_up, vary).items()
    }
    comparison = run(
        plans, games, executor, lambda label, game, _: on_game and on_game(label, game)
    )
    _warn_of_cut_off_games(comparison)
    return comparison


def run(
    plans: Mapping[str, Plan],
    games: int,
    executor: Executor | None,
    on_game: Callable[[str, GameResult, Any], object],
) -> Comparison:
    """Play and sum up each plan's games. The plans share their bots, and the first is the baseline.

    `on_game` gets the plan's label, the game's result, and what the plan measured.
    """
    games = load_argument("games", games, Annotated[int, Range(1)])
    baseline, *others = plans
    if isinstance(executor, ProcessPoolExecutor):
        require_workers_have(plans[baseline].bots, executor)
    bots = [name for name, _ in plans[baseline].bots]
    totals = {label: Totals(bots) for label in plans}
    pairs = [PairedTotals(label, bots) for label in others]
    with closing(_play_in_order(list(plans.values()), games, executor)) as rounds:
        for played in rounds:
            for label, (result, measured) in zip(plans, played, strict=True):
                totals[label].add(result)
                on_game(label, result, measured)
            for pair, (result, _) in zip(pairs, played[1:], strict=True):
                pair.add(played[0][0], result)
    z = critical_value(sum(map(len, pairs)))
    studies = {label: each.study() for label, each in totals.items()}
    differences = tuple(each for pair in pairs for each in pair.differences(z))
    return Comparison(games, baseline, studies, differences)


def _warn_of_cut_off_games(comparison: Comparison) -> None:
    for label, study in comparison.studies.items():
        if warning := cut_off_warning(study, label):
            warnings.warn(warning, stacklevel=3)


def _play_in_order(
    plans: list[Plan], games: int, executor: Executor | None
) -> Generator[_Round, None, None]:
    largest = 1 if plans[0].records else _LARGEST_BATCH // len(plans)
    size = max(1, min(largest, games // 100))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    if executor is None:
        for batch in batches:
            yield from _play_batch(plans, batch)
        return
    pending: deque[Future[list[_Round]]] = deque()
    try:
        for batch in batches:
            pending.append(executor.submit(_play_batch, plans, batch))
            if len(pending) == _IN_FLIGHT:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def _play_batch(plans: list[Plan], numbers: range) -> list[_Round]:
    return [[plan.play(number) for plan in plans] for number in numbers]
