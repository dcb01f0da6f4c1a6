"""What a difference between two ratings means for the chance of winning."""

from typing import Final

from .._model.view import View

MAX_OPERATION: Final = 60.0
"""The most points by which one operation is taken to be worse than another."""
MAX_OTHER: Final = 3.0
"""The same for any other decision, whose ratings mostly just put the actions in order."""


def log_odds(view: View, shortfall: float) -> float:
    points = min(shortfall, MAX_OPERATION if view.decision == "operate" else MAX_OTHER)
    return points / spread(view.last_year - view.year)


def spread(years: int) -> float:
    """The lead in points that multiplies the odds of winning by e, with so many years to come."""
    return 6 + 8 * years
