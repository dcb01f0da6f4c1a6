"""`review`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Final

from typer import Argument, Option, echo

from .. import bots
from .._base.percent import percent
from .._codec.saving import dumps
from ._files import errors_naming, read_record
from ._result import status
from ._tables import plain_console, table

ROWS: Final = 10
"""The win chances are shown at the start, and after each of this many equal parts of the game."""


def review(
    file: Annotated[Path, Argument(help="A record, such as a game saved by `play`.")],
    seat: Annotated[str | None, Option(help="Judge only this seat's decisions.")] = None,
    effort: Annotated[
        int | None, Option(help="How many actions to simulate for each decision that is judged.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the whole review as JSON.")] = False,
) -> None:
    """Go over a game: its win chances, its luck, and the decisions that cost most."""
    record = read_record(file)
    with errors_naming(file):
        last = record.verify()
    found = bots.review(record, effort, seat=seat)
    if as_json:
        echo(dumps(found))
        return
    console = plain_console()
    console.print(f"Result: {status(last, record.resigned)}.", style="bold")
    console.print(table(["Win chance", *found.luck], _rows(found)))
    console.print("Turning points", style="bold")
    for swing in found.turning_points:
        gainer = max(swing.changes, key=swing.changes.__getitem__)
        loser = min(swing.changes, key=swing.changes.__getitem__)
        cause = "luck" if swing.cause == "luck" else f"{swing.seat}'s choice"
        changes = ", ".join(f"{each} {swing.changes[each]:+.1%}" for each in (gainer, loser))
        console.print(f"  Action {swing.index + 1}, {cause} ({changes}): {swing.text}")
    if not found.turning_points:
        console.print("  None: the chances have not moved.")
    console.print("Decisions that cost most, by what the seat knew", style="bold")
    for each in found.decisions:
        console.print(f"  Action {each.index + 1}, {each.seat} (-{each.cost:.1%}): {each.text}")
    if not found.decisions:
        console.print("  None was found to have a clearly better alternative.")
    console.print("The chances are estimates, and assume play like the bots'.", style="dim")


def _rows(found: bots.Review) -> Iterator[list[str]]:
    last = len(found.win_chances) - 1
    for count in sorted({last * part // ROWS for part in range(ROWS + 1)}):
        chances = [percent(each, 1) for each in found.win_chances[count].values()]
        yield [f"After action {count}" if count else "At the start", *chances]
    for name, totals in (("From choices", found.choices), ("From luck", found.luck)):
        yield [name, *[f"{each:+.1%}" for each in totals.values()]]
