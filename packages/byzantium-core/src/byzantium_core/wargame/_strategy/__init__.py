"""What the bots know of the wargame. Every value in this package is in points of score."""

from typing import Final

from ..._play.heuristic import Heuristic
from .._wording.reasons import reason
from .evaluation import evaluate
from .log_odds import log_odds
from .playouts import horizon, occasion, presumed, searches
from .rating import rate

HEURISTIC: Final = Heuristic(
    rate,
    evaluate,
    horizon,
    effort=900,
    margin=0.012,
    searches=searches,
    occasion=occasion,
    log_odds=log_odds,
    reason=reason,
    presumed=presumed,
    misjudgement=0.4,
)
"""The rules of thumb by which the built-in bots play this game."""
