"""How a review tells of a wargame."""

from typing import Final

from ..._play.narrator import Narrator
from .._model import events
from .._model.names import titled
from .._model.state import State

_RESULTS: Final = (
    events.Allied,
    events.BasileusLost,
    events.ColonyLost,
    events.ControlChanged,
    events.GameEnded,
    events.Looted,
    events.Rebelled,
    events.RebelsRose,
    events.TreasuryRolled,
    events.UnitsLost,
    events.WentNeutral,
)

NARRATOR: Final = Narrator[State, events.Event](
    when=lambda state: f"Year {state.year}",
    name=lambda seat: f"The {titled(seat)}",
    consequences=lambda following: [each for each in following if isinstance(each, _RESULTS)],
)
