"""Battle for Byzantium, designed by Powee Celdran: a race to capture the cities of 1025."""

from typing import Final

from ._drawing import render_png, render_svg
from ._model.actions import (
    Abandon,
    Ability,
    Action,
    Capture,
    Continue,
    Die,
    Draw,
    End,
    Gold,
    Move,
    Pass,
    Roll,
    Stop,
    parse_action,
)
from ._model.board import Board
from ._model.events import (
    Abandoned,
    AbilityUsed,
    Captured,
    CardDrawn,
    Event,
    GameEnded,
    GoldSpent,
    IdleCard,
    IdleLanding,
    Means,
    Moved,
    NavySpent,
    NoEffect,
    Passed,
    PawnPut,
    Reshuffled,
    Rolled,
    TurnSkipped,
    TurnStarted,
    Voted,
)
from ._model.names import SEAT_NAMES as SEAT_NAMES
from ._model.options import Rules
from ._model.pieces import CHARACTERS as _CHARACTERS
from ._model.pieces import Card, CardInfo, Character, CharacterInfo
from ._model.preview import Preview
from ._model.state import ID, Ending, Phase, Player, State
from ._model.tiles import Road, Tile, TileKind
from ._model.view import PlayerView, View
from ._rules.action_space import all_actions, all_chances
from ._rules.ending import outcome
from ._rules.engine import actor, apply, chances, legal_actions, seats, turns_played
from ._setup.new_game import new_game, opening
from ._setup.position import position
from ._strategy import HEURISTIC
from ._views.catalogue import Catalogue, catalogue
from ._views.matching import match_action
from ._views.measures import MEASURES as MEASURES
from ._views.observation import observation_slices, observe
from ._views.preview import preview
from ._views.sampling import sample
from ._views.standings import progress, standings
from ._views.view import redact, view
from ._views.view import seat_in_turn as _seat_in_turn
from ._wording.labels import label
from ._wording.narrator import NARRATOR as NARRATOR
from ._wording.sentences import describe
from ._wording.text import render_text

SEATS: Final[tuple[str, ...]] = tuple(_CHARACTERS)
"""The ids of the four characters. Any two to four of them can play together."""
HAS_SECRETS: Final = False
"""False: every seat knows all that the others know."""
SEAT_IN_TURN: Final = _seat_in_turn

__all__ = [
    "HAS_SECRETS",
    "HEURISTIC",
    "ID",
    "SEATS",
    "Abandon",
    "Abandoned",
    "Ability",
    "AbilityUsed",
    "Action",
    "Board",
    "Capture",
    "Captured",
    "Card",
    "CardDrawn",
    "CardInfo",
    "Catalogue",
    "Character",
    "CharacterInfo",
    "Continue",
    "Die",
    "Draw",
    "End",
    "Ending",
    "Event",
    "GameEnded",
    "Gold",
    "GoldSpent",
    "IdleCard",
    "IdleLanding",
    "Means",
    "Move",
    "Moved",
    "NavySpent",
    "NoEffect",
    "Pass",
    "Passed",
    "PawnPut",
    "Phase",
    "Player",
    "PlayerView",
    "Preview",
    "Reshuffled",
    "Road",
    "Roll",
    "Rolled",
    "Rules",
    "State",
    "Stop",
    "Tile",
    "TileKind",
    "TurnSkipped",
    "TurnStarted",
    "View",
    "Voted",
    "actor",
    "all_actions",
    "all_chances",
    "apply",
    "catalogue",
    "chances",
    "describe",
    "label",
    "legal_actions",
    "match_action",
    "new_game",
    "observation_slices",
    "observe",
    "opening",
    "outcome",
    "parse_action",
    "position",
    "preview",
    "progress",
    "redact",
    "render_png",
    "render_svg",
    "render_text",
    "sample",
    "seats",
    "standings",
    "turns_played",
    "view",
]
