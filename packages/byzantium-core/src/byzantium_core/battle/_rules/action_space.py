"""Every action and chance outcome. Their positions are the ids that agents are trained on."""

from ..._play.arguments import require_kind
from .._model.actions import ABILITY, CONTINUE, END, GOLD, PASS, ROLL, STOP, Action, Move
from .._model.state import State
from .._model.view import View
from . import cards, turn


def all_actions(state: State | View) -> tuple[Action, ...]:
    """Every player action that can ever be legal on this board. Its index is its id for agents."""
    require_kind("state", state, State | View)
    track = state.board._track
    return (
        *(ROLL, GOLD, END, ABILITY, PASS, STOP, CONTINUE),
        *map(Move, track.tiles),
        *track.captures.values(),
        *track.abandons.values(),
    )


def all_chances(state: State | View) -> tuple[Action, ...]:
    """Every die face and card that chance can ever bring, in a fixed order."""
    require_kind("state", state, State | View)
    return (*[die for die, _ in turn.FACES], *cards.DRAWS.values())
