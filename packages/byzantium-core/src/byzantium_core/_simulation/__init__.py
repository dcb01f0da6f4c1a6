"""Balance studies: many bot games, summed up."""

from ._games import GameResult
from ._running import simulate
from ._study import Study, WinRate

__all__ = ["GameResult", "Study", "WinRate", "simulate"]
