"""A CSV row for each game of a study. The set-up columns are named after the options of `play`."""

import csv
from collections.abc import Mapping

from .._simulation import GameResult
from ._study_files import StudyFile


class ResultsCsv:
    def __init__(self, file: StudyFile) -> None:
        self._writer = csv.writer(file)
        self._has_header = False

    def add(self, result: GameResult, set_up: Mapping[str, str | int | None]) -> None:
        outcome = result.outcome
        row: dict[str, str | int] = {
            "number": result.number,
            "winners": ",".join(outcome.winners),
            "reason": outcome.reason,
            "turns": result.turns,
            **{f"score_{seat}": score for seat, score in outcome.scores.items()},
            "players": ",".join(result.players),
            "bots": ",".join(result.bots),
            "seed": result.seed,
            "bot_seed": result.bot_seed,
            **{name: value for name, value in set_up.items() if value is not None},
            "digest": result.digest,
        }
        if not self._has_header:
            self._writer.writerow(row)
            self._has_header = True
        self._writer.writerow(map(_as_text, row.values()))


def _as_text(cell: str | int) -> str | int:
    """An apostrophe stops a spreadsheet from running a cell as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip()[:1] in tuple("=+-@") else cell
