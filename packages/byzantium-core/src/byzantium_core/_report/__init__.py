"""The page that `--html` writes. Only `Report.html` needs Matplotlib and Jinja2."""

from collections.abc import Mapping

from .._simulation import Comparison, GameResult, Plan
from ._measuring import Measured, measure_game
from ._totals import PageTotals

__all__ = ["Report", "measure_game"]


class Report:
    """Sums up the games of one or more set-ups, and writes the page."""

    def __init__(self, plans: Mapping[str, Plan]) -> None:
        self._plans = plans
        self._totals = {label: PageTotals() for label in plans}

    def add(self, label: str, result: GameResult, measured: Measured) -> None:
        self._totals[label].add(result, measured)

    def html(self, comparison: Comparison) -> str:
        from ._page import page

        return page(self._plans, self._totals, comparison)
