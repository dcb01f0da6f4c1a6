"""The numbered list of a decision's choices, with the notes on each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from os.path import commonprefix
from typing import Any, Final, NamedTuple

from rich.text import Text

from .._play.briefing import Briefing
from .._registry import game_of
from ._screen import Screen

_INDENT: Final = " " * 5
_FEWEST_IN_COLUMNS: Final = 4


class Choice(NamedTuple):
    number: int
    action: Any
    label: str
    notes: Sequence[str]


def choices_of(state: Any, view: Any, briefing: Briefing) -> list[Choice]:
    game, choices = game_of(state), []
    for number, action in enumerate(game.legal_actions(state), start=1):
        notes = [briefing.remark(view, action)]
        notes += [note.text for note in game.preview(state, action).notes]
        choices.append(Choice(number, action, game.label(state, action), [*filter(None, notes)]))
    return choices


def choice_lines(choices: Sequence[Choice], screen: Screen, compact: bool = False) -> list[Text]:
    """Each choice with its own notes, then the notes that are shared.

    With `compact`, a run of choices that differ in one word stands in columns.
    """
    noted = defaultdict(list)
    for choice in choices:
        for note in choice.notes:
            noted[note].append(choice.number)
    lines: list[Text] = []
    for _, group in groupby(choices, lambda choice: str(choice.action).rsplit(" ", 1)[0]):
        run = list(group)
        if compact and (columns := _in_columns(run, screen)):
            lines += columns
            continue
        for choice in run:
            own = [note for note in choice.notes if len(noted[note]) == 1]
            lines += _in_full(choice, " ".join(own), screen)
            for note in own:
                del noted[note]
    for note, numbers in noted.items():
        lines += screen.wrap(f"({', '.join(_spans(numbers))}) {note}", "dim", _INDENT, _INDENT)
    return lines


def _in_full(choice: Choice, notes: str, screen: Screen) -> list[Text]:
    """The label, with the notation and the notes beside it where there is room."""
    lines = screen.wrap(choice.label, first=f"{choice.number:>3}. ", rest=_INDENT)
    last, width = lines[-1], screen.console.width
    if len(last) + len(notation := f"  [{choice.action}]") <= width:
        last.append(notation, "dim")
    if notes and len(last) + len(notes) + 2 <= width:
        last.append(f"  {notes}", "dim")
        return lines
    return lines + screen.wrap(notes, "dim", _INDENT, _INDENT)


def _in_columns(run: Sequence[Choice], screen: Screen) -> list[Text]:
    """What all the labels have in common, then the rest of each, if those are short."""
    if len(run) < _FEWEST_IN_COLUMNS:
        return []
    start = commonprefix([choice.label for choice in run]).rpartition(" ")[0]  # noqa: RUF071
    terms = {"".join(choice.label.partition(" (")[1:]) for choice in run}
    end = terms.pop() if len(terms) == 1 else ""
    names = [choice.label.removeprefix(start).removesuffix(end).strip() for choice in run]
    cells = [f"{choice.number:>3}. {name} " for choice, name in zip(run, names, strict=True)]
    width = max(map(len, cells))
    if (count := screen.console.width // width) < 2:
        return []
    rows = [cells[first : first + count] for first in range(0, len(cells), count)]
    lines = [Text("".join(cell.ljust(width) for cell in row).rstrip()) for row in rows]
    return (screen.wrap(f"{start} ...{end}", first=_INDENT) if start or end else []) + lines


def _spans(numbers: Sequence[int]) -> Iterator[str]:
    """`1-3` and `7`, from 1, 2, 3 and 7."""
    for _, group in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = [number for _, number in group]
        yield f"{first}-{rest[-1]}" if rest else str(first)
