"""A typed client for the Byzantium API. Each game's models are in the module named after it."""

from . import battle, rooms, wargame
from ._any_game import AnyCandidate, AnyLegalAction
from ._client import AsyncClient, Client
from ._errors import (
    ApiError,
    BadAnswer,
    Busy,
    ByzantiumError,
    Conflict,
    IllegalAction,
    InvalidData,
    InvalidRequest,
    TooLarge,
    Unauthorized,
    Unreachable,
    WorkLimit,
)
from ._game_calls import AnyTurn
from ._model import Unknown, UnknownAction, UnknownEvent
from ._shared import (
    BotChoice,
    BotInfo,
    FileCheck,
    Health,
    KeyDecision,
    Mistake,
    Outcome,
    Progress,
    RuleOption,
    Standing,
    Swing,
)

__version__ = "0.3.0"  # Written by scripts/generate.
__all__ = [
    "AnyCandidate",
    "AnyLegalAction",
    "AnyTurn",
    "ApiError",
    "AsyncClient",
    "BadAnswer",
    "BotChoice",
    "BotInfo",
    "Busy",
    "ByzantiumError",
    "Client",
    "Conflict",
    "FileCheck",
    "Health",
    "IllegalAction",
    "InvalidData",
    "InvalidRequest",
    "KeyDecision",
    "Mistake",
    "Outcome",
    "Progress",
    "RuleOption",
    "Standing",
    "Swing",
    "TooLarge",
    "Unauthorized",
    "Unknown",
    "UnknownAction",
    "UnknownEvent",
    "Unreachable",
    "WorkLimit",
    "battle",
    "rooms",
    "wargame",
]
