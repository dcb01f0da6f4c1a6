"""The rules of two board games, as pure functions on immutable states."""

from . import battle, bots, wargame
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
from ._record import Record, result_of
from ._registry import GAMES, game_of, get_game, match_action, render_png, seat_in_turn
from ._simulation import Comparison, Difference, GameResult, Study, WinRate, compare, simulate
from ._svg.palette import Shade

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
