"""Balance studies: many bot games, summed up and compared."""

from ._bots import built_in_bot, fresh_copy
from ._differences import Comparison, Difference, critical_value
from ._games import GameResult, Plan
from ._running import compare, run, simulate
from ._set_ups import changed_options, variations, with_option
from ._study import Study, WinRate, cut_off_warning, win_rate

__all__ = [
    "Comparison",
    "Difference",
    "GameResult",
    "Plan",
    "Study",
    "WinRate",
    "built_in_bot",
    "changed_options",
    "compare",
    "critical_value",
    "cut_off_warning",
    "fresh_copy",
    "run",
    "simulate",
    "variations",
    "win_rate",
    "with_option",
]
