"""Spreading a study over any executor."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from typing import Annotated, Any, Final

from .._base.errors import require
from .._codec.fields import Range
from .._codec.saving import load_argument
from .._play.chance import read_seed
from .._play.notation import to_id
from .._registry import get_game
from ..bots import Bot, make
from ._games import GameResult, Plan
from ._study import Study, Totals

_IN_FLIGHT: Final = 256
"""Batches submitted but not yet summed up: enough for a cluster, and a bound on memory."""
_LARGEST_BATCH: Final = 8


def simulate(
    game: str,
    bots: Sequence[str | Bot | tuple[str, Bot]],
    games: int = 100,
    *,
    seed: str | int = 0,
    players: Sequence[str] | None = None,
    executor: Executor | None = None,
    on_game: Callable[[GameResult], object] | None = None,
    **set_up: Any,
) -> Study:
    """Play many games between bots, with distinct seeds and rotated seats.

    There is one seat for each of `bots`: a built-in bot's name, a function, or a (name, function)
    pair. `set_up` goes to `new_game`. `on_game` is called with each game's result, in order. The
    result is the same with no `executor` and with any number of workers.
    """
    module = get_game(game)
    games = load_argument("games", games, Annotated[int, Range(1)])
    require(not isinstance(bots, str), "bots", "expected a list, with one bot for each seat")
    most = len(module.SEATS)
    require(2 <= len(bots) <= most, "bots", f"name 2 to {most}, one for each seat")
    require(not set_up.get("manual_chance"), "manual_chance", "a study rolls its own dice")
    players = module.SEATS[: len(bots)] if players is None else players
    # A bad set-up is refused here, and not in a worker.
    module.new_game(players, seed=0, **set_up)
    require(len(players) == len(bots), "players", f"{len(players)} seats for {len(bots)} bots")

    named = tuple(map(_named, bots))
    plan = Plan(module.ID, tuple(map(to_id, players)), named, read_seed(seed), set_up)
    totals = Totals([name for name, _ in named])
    for batch in _play_in_order(plan, games, executor):
        for result in batch:
            totals.add(result)
            if on_game:
                on_game(result)
    return totals.study()


def _named(bot: str | Bot | tuple[str, Bot]) -> tuple[str, Bot]:
    if isinstance(bot, tuple):
        return bot
    if callable(bot):
        return getattr(bot, "__name__", type(bot).__name__), bot
    built_in = make(bot)
    return to_id(bot), built_in


def _play_in_order(plan: Plan, games: int, executor: Executor | None) -> Iterator[list[GameResult]]:
    size = max(1, min(_LARGEST_BATCH, games // 100))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    if executor is None:
        yield from map(plan.play_all, batches)
        return
    pending: deque[Future[list[GameResult]]] = deque()
    try:
        for batch in batches:
            pending.append(executor.submit(plan.play_all, batch))
            if len(pending) == _IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
