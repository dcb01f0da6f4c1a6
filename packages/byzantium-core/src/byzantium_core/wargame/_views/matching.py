"""Reading what a player has typed."""

from functools import partial

from ..._play.arguments import require_kind
from ..._play.matching import match
from .._model.actions import Action
from .._model.state import State
from .._rules.action_space import all_actions, all_chances
from .._rules.engine import legal_actions
from .._wording.labels import label


def match_action(state: State, text: str) -> tuple[Action, ...]:
    """The legal actions that typed text could mean: one, several if it is ambiguous, or none.

    It reads a number in the list from 1, a notation, a label or a name, and forgives a slip.
    """
    require_kind("state", state, State)
    possible = all_actions(state) + all_chances(state)
    return match(text, legal_actions(state), partial(label, state), possible)
