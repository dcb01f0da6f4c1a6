"""The rules of two board games, as pure functions on immutable states."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._base.errors import ByzantiumError, IllegalAction, InvalidData
from ._codec.headers import BaseEvent
from ._codec.saving import digest, dump, dumps, load, loads
from ._play.game import (
    AnyGame,
    FullGame,
    Game,
    GameOrId,
    GameRules,
    GameState,
    GameView,
    Outcome,
    Transition,
)
from ._play.heuristic import Heuristic
from ._play.notation import BaseAction
from ._play.options import RuleOption
from ._play.preview import BasePreview, Note
from ._play.standings import Progress, Scoring, Standing
from ._svg.palette import Shade

# These load a game or the bots, so each is imported when it is first asked for.
if TYPE_CHECKING:
    from . import battle, bots, wargame
    from ._record import Record, result_of
    from ._registry import GAMES, game_of, get_game, match_action, render_png, seat_in_turn
    from ._simulation import Comparison, Difference, GameResult, Study, WinRate, compare, simulate
else:

    def __getattr__(name: str) -> object:
        if name in ("battle", "bots", "wargame"):
            return import_module(f".{name}", __name__)
        if name in __all__:
            for path in ("._registry", "._record", "._simulation"):
                if hasattr(module := import_module(path, __name__), name):
                    return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "0.3.0"  # Written by scripts/generate.
__all__ = [
    "GAMES",
    "AnyGame",
    "BaseAction",
    "BaseEvent",
    "BasePreview",
    "ByzantiumError",
    "Comparison",
    "Difference",
    "FullGame",
    "Game",
    "GameOrId",
    "GameResult",
    "GameRules",
    "GameState",
    "GameView",
    "Heuristic",
    "IllegalAction",
    "InvalidData",
    "Note",
    "Outcome",
    "Progress",
    "Record",
    "RuleOption",
    "Scoring",
    "Shade",
    "Standing",
    "Study",
    "Transition",
    "WinRate",
    "battle",
    "bots",
    "compare",
    "digest",
    "dump",
    "dumps",
    "game_of",
    "get_game",
    "load",
    "loads",
    "match_action",
    "render_png",
    "result_of",
    "seat_in_turn",
    "simulate",
    "wargame",
]
