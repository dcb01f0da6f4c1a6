"""`simulate` and `compare`."""

import re
from collections.abc import Mapping
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from attrs import frozen
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from typer import Option, echo

from .._base.errors import InvalidData, require
from .._codec.saving import dumps
from .._play.notation import to_id
from .._registry import get_game
from .._report import Report, measure_game
from .._simulation import Comparison, GameResult, Plan, cut_off_warning, run, variations
from . import _set_up as options
from ._bots import bot_names, is_own, load_bot, module_file
from ._results_csv import ResultsCsv
from ._study_files import StudyFile, refuse_to_destroy
from ._tables import print_comparison, print_study
from ._workers import worker_count, worker_pool

Bots: TypeAlias = Annotated[
    str,
    Option(help="For each seat: random, novice, greedy, search, search:EFFORT or MODULE:FUNCTION."),
]
Seed: TypeAlias = Annotated[str, Option(help="The same seed gives the same games.")]
Workers: TypeAlias = Annotated[int | None, Option(min=1, max=1024, help="Default: all cores.")]
Csv: TypeAlias = Annotated[Path | None, Option(help="Write a row for each game to this file.")]
Html: TypeAlias = Annotated[
    Path | None, Option(help="Write a page of charts and heat maps to this file.")
]
AsJson: TypeAlias = Annotated[bool, Option("--json", help="Print the results as JSON.")]


@options.takes_set_up
def simulate(
    game_name: options.GameName,
    set_up: options.SetUp,
    bots: Bots = "greedy,greedy",
    games: Annotated[int, Option(help="How many games to play.")] = 100,
    seed: Seed = "0",
    effort: options.Effort = None,
    workers: Workers = None,
    csv: Csv = None,
    html: Html = None,
    as_json: AsJson = False,
) -> None:
    """Play many games between bots, with rotated seats, and report who wins."""
    _Command(game_name, {"": set_up}, bots, games, seed, effort, workers, csv, html, as_json).run()


@options.takes_set_up
def compare(
    game_name: options.GameName,
    set_up: options.SetUp,
    vary: Annotated[
        list[str] | None,
        Option(
            metavar="NAME=A,B",
            help="A rule option, or scenario, board, edition, rules or sariego, with the values "
            "to try. The first is the baseline. May be repeated.",
        ),
    ] = None,
    bots: Bots = "greedy,greedy",
    games: Annotated[int, Option(help="How many games to play with each set-up.")] = 100,
    seed: Seed = "0",
    effort: options.Effort = None,
    workers: Workers = None,
    csv: Csv = None,
    html: Html = None,
    as_json: AsJson = False,
) -> None:
    """Play several set-ups on the same seeds, and say which differences are more than luck."""
    set_ups = variations(set_up, list(map(_read_vary, vary or ())), options.SetUp.changed)
    _Command(game_name, set_ups, bots, games, seed, effort, workers, csv, html, as_json).run()


def _read_vary(text: str) -> tuple[str, list[tuple[str, str]]]:
    """The name in `NAME=A,B`, and each value labelled as it was typed."""
    name, _, values = text.partition("=")
    # A comma inside a JSON object does not end a value.
    parts = re.findall(r"(?:\{(?:[^{}]|\{[^{}]*\})*\}|[^,])+", values)
    return to_id(name), [(value, value) for value in map(str.strip, parts) if value]


@frozen
class _Command:
    """A study of one set-up, or a comparison of several, from its options to its output."""

    game_name: str
    set_ups: Mapping[str, options.SetUp]
    bots: str
    games: int
    seed: str
    effort: int | None
    workers: int | None
    csv: Path | None
    html: Path | None
    as_json: bool

    def run(self) -> None:
        require(
            not self.html or (find_spec("matplotlib") and find_spec("jinja2")),
            "--html",
            "needs the [report] extra. Install it with: pip install matplotlib jinja2",
        )
        plans = {label: self._plan(set_up) for label, set_up in self.set_ups.items()}
        self._protect_other_files()
        with ExitStack() as stack:
            # Excel reads UTF-8 only behind a byte-order mark.
            csv = StudyFile(stack, self.csv, "utf-8-sig") if self.csv else None
            html = StudyFile(stack, self.html, "utf-8") if self.html else None
            report = Report(plans) if html else None
            comparison = self._play(plans, ResultsCsv(csv) if csv else None, report)
            try:
                if csv:
                    csv.finish()
                if html and report:
                    html.write(report.html(comparison))
                    html.finish()
            finally:
                self._print(comparison)
        if errors := [str(file.error) for file in (csv, html) if file and file.error]:
            raise InvalidData("; ".join(errors))

    def _plan(self, set_up: options.SetUp) -> Plan:
        game = get_game(self.game_name)
        seated = [(name, load_bot(name, self.effort)) for name in bot_names(self.bots)]
        players = None if set_up.players is None else options.names(set_up.players)
        keywords = set_up.keywords(game, len(seated))
        measure = measure_game if self.html else None
        return Plan.of(game, seated, self.seed, players, keywords, measure=measure)

    def _protect_other_files(self) -> None:
        inputs = [module_file(name) for name in bot_names(self.bots) if is_own(name)]
        for set_up in self.set_ups.values():
            inputs += [set_up.rules, set_up.board, set_up.edition]
        for path, other in ((self.csv, self.html), (self.html, self.csv)):
            if path:
                refuse_to_destroy(path, [*inputs, other])

    def _play(
        self, plans: Mapping[str, Plan], rows: ResultsCsv | None, report: Report | None
    ) -> Comparison:
        columns = {label: self._columns(label, plan) for label, plan in plans.items()}
        total = self.games * len(plans)
        with worker_pool(worker_count(self.workers, self.games)) as pool, _progress() as progress:
            bar = progress.add_task("Playing", total=total)

            def on_game(label: str, result: GameResult, measured: Any) -> None:
                progress.update(bar, advance=1, refresh=result.number % (total // 200 + 1) == 0)
                if rows:
                    rows.add(result, columns[label])
                if report:
                    report.add(label, result, measured)

            return run(plans, self.games, pool, on_game)

    def _columns(self, label: str, plan: Plan) -> dict[str, Any]:
        return {
            "set_up": label or None,
            "game": plan.game_id,
            "rules": dumps(plan.set_up["rules"]),
            **self.set_ups[label].game_options(),
            "effort": self.effort,
        }

    def _print(self, comparison: Comparison) -> None:
        only = comparison.studies.get("")
        if self.as_json:
            # UTF-8 whatever the console's encoding, since a program will read it.
            echo(dumps(only or comparison, indent=2).encode(errors="backslashreplace"))
        elif only:
            print_study(only)
        else:
            print_comparison(comparison)
        for label, study in comparison.studies.items():
            if warning := cut_off_warning(study, label):
                echo(f"Warning: {warning}", err=True)


def _progress() -> Progress:
    console = Console(stderr=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        auto_refresh=False,  # Its thread would not be safe to fork workers from.
        disable=not console.is_terminal,
    )
