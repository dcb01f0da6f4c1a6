"""What the bots know of the wargame. Every value in this package is in points of score."""

from typing import Final

from ..._play.heuristic import Heuristic
from .evaluation import evaluate
from .playouts import horizon, occasion, searches
from .rating import rate

HEURISTIC: Final = Heuristic(
    rate, evaluate, horizon, effort=900, margin=0.012, searches=searches, occasion=occasion
)
