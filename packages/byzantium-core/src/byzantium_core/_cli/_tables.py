"""Tables in the terminal, and the results of a study or a comparison as such tables."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from rich import box
from rich.console import Console
from rich.table import Column, Table

from .._base.percent import percent
from .._simulation import Comparison, Study, wording


def print_study(study: Study) -> None:
    console = plain_console()
    for heading, rates in (("Bot", study.win_rate_by_bot), ("Seat", study.win_rate_by_seat)):
        if len(rates) > 1:
            ranked = sorted(rates.items(), key=lambda item: -item[1].rate)
            rows = [[name, percent(wins.rate, 1), wording.interval(wins)] for name, wins in ranked]
            console.print(table([heading, "Wins", "95% interval"], rows))
    console.print(
        f"Games: {study.games:,}. Median turns: {study.median_length:g}. "
        f"Ends: {wording.ends(study)}."
    )


def print_comparison(comparison: Comparison) -> None:
    console = plain_console()
    headings, *rows = wording.overview(comparison)
    console.print(table(headings, rows, box.MARKDOWN))
    for label, differences in groupby(comparison.differences, lambda each: each.set_up):
        console.print(f"{label}, against {comparison.baseline}:", style="bold")
        rows = [wording.difference(each) for each in differences]
        console.print(table(wording.DIFFERENCE_HEADINGS, rows, box.MARKDOWN))
    console.print(wording.method(comparison), soft_wrap=True)


def plain_console() -> Console:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 1000  # In a file, each row stays on one line.
    return console


def table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], style: box.Box = box.HEAVY_HEAD
) -> Table:
    # Folded, since cutting a cell short would lose digits, and needs an ellipsis character.
    first, *rest = headings
    columns = [Column(heading, justify="right", overflow="fold") for heading in rest]
    table = Table(Column(first, overflow="fold"), *columns, box=style)
    for row in rows:
        table.add_row(*row)
    return table
