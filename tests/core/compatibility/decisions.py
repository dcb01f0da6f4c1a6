"""The kinds of decision at which a game can be saved."""

from typing import get_args

from byzantium_core import battle
from byzantium_core.battle._model.state import Phase
from byzantium_core.wargame._rules.engine import PROCEDURES

EVERY_DECISION = {
    "battle": set(get_args(Phase)),
    "wargame": {"over", *(kind for kind, procedure in PROCEDURES.items() if procedure.prompt)},
}


def decision(state):
    if isinstance(state, battle.State):
        return state.phase
    return state.stack[-1].kind if state.stack else "over"
