"""`simulate`."""

import os
import signal
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table
from typer import Option, echo

from .. import _simulation
from .._codec.saving import dumps
from .._registry import get_game
from .._simulation import GameResult, Study
from ..bots import make
from . import _set_up as options
from ._files import writing
from ._results_csv import ResultsCsv


@options.takes_set_up
def simulate(
    game_name: options.GameName,
    set_up: options.SetUp,
    bots: Annotated[str, Option(help="One bot for each seat: random, greedy or search.")] = (
        "greedy,greedy"
    ),
    games: Annotated[int, Option(help="How many games to play.")] = 100,
    seed: Annotated[str, Option(help="The same seed gives the same study.")] = "0",
    effort: options.Effort = None,
    workers: Annotated[int | None, Option(min=1, max=1024, help="Default: all cores.")] = None,
    csv: Annotated[Path | None, Option(help="Write a row for each game to this file.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play many games between bots, with rotated seats, and report who wins."""
    game = get_game(game_name)
    seated = [(name, make(name, effort)) for name in options.names(bots)]
    keywords = set_up.keywords(game, len(seated))

    with ExitStack() as stack:
        rows = None
        if csv:
            # Excel reads UTF-8 only behind a byte-order mark.
            file = stack.enter_context(writing(csv, "utf-8-sig"))
            columns = {"game": game.ID, "rules": dumps(keywords["rules"]), **set_up.game_options()}
            rows = ResultsCsv(file, {**columns, "effort": effort})
        executor = _start_workers(stack, min(workers or _cores(), games))
        progress = stack.enter_context(_progress_bar())
        bar = progress.add_task("Playing", total=games)

        def on_game(result: GameResult) -> None:
            progress.update(bar, advance=1, refresh=result.number % (games // 200 + 1) == 0)
            if rows:
                rows.add(result)

        study = _simulation.simulate(
            game.ID,
            seated,
            games,
            seed=seed,
            players=None if set_up.players is None else options.names(set_up.players),
            executor=executor,
            on_game=on_game,
            **keywords,
        )
    if as_json:
        echo(dumps(study, indent=2))
    else:
        _print_study(study)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_workers(stack: ExitStack, count: int) -> Executor | None:
    if count <= 1:
        return None
    # Ctrl-C reaches the workers too: let it end them quietly, without a traceback from each.
    pool = ProcessPoolExecutor(
        count, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL)
    )
    stack.callback(pool.shutdown, cancel_futures=True)
    return pool


def _progress_bar() -> Progress:
    console = Console(stderr=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        auto_refresh=False,  # Its thread would not be safe to fork workers from.
        disable=not console.is_terminal,
    )


def _print_study(study: Study) -> None:
    console = Console(markup=False, highlight=False)
    for heading, rates in (("Bot", study.win_rate_by_bot), ("Seat", study.win_rate_by_seat)):
        table = Table(heading, Column("Wins", justify="right"), "95% interval")
        for name, wins in sorted(rates.items(), key=lambda item: -item[1].rate):
            table.add_row(name, f"{wins.rate:.1%}", f"{wins.low:.1%} to {wins.high:.1%}")
        console.print(table)
    reasons = ", ".join(f"{reason} {count:,}" for reason, count in study.end_reasons.items())
    console.print(
        f"Games: {study.games:,}. Median turns: {study.median_length:g}. Ends: {reasons}."
    )
