"""How a review tells of a game of Battle."""

from collections.abc import Sequence
from typing import Final, cast

from ..._play.narrator import Narrator
from .._model import events
from .._model.names import player_name
from .._model.pieces import Character
from .._model.state import State

_RESULTS: Final = (
    events.Captured,
    events.Abandoned,
    events.PawnPut,
    events.NoEffect,
    events.AbilityUsed,
    events.GameEnded,
)


def _consequences(following: Sequence[events.Event]) -> list[events.Event]:
    """What changed hands or struck a pawn. Failing that, where the pawn went, and its card."""
    results: list[events.Event] = [each for each in following if isinstance(each, _RESULTS)]
    landing = (events.Moved, events.CardDrawn)
    return results or [each for each in following if isinstance(each, landing)]


NARRATOR: Final = Narrator[State, events.Event](
    when=lambda state: f"Round {state.round}",
    name=lambda seat: player_name(cast("Character", seat)),
    consequences=_consequences,
)
