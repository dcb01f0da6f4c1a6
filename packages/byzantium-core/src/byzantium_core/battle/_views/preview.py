"""Previews of legal actions."""

from attrs import evolve

from ..._play.arguments import require_kind
from .._model.actions import Action
from .._model.preview import Preview
from .._model.state import State
from .._rules.engine import legal_actions
from .._rules.refusals import refusal
from .._rules.stakes import stakes
from .._wording.notes import notes


def preview(state: State, action: Action) -> Preview:
    """What a legal action will cost and bring. Any other raises `IllegalAction`, as in `apply`."""
    require_kind("state", state, State)
    if action not in (options := legal_actions(state)):
        raise refusal(state, action, options)
    facts = stakes(state, action)
    return evolve(facts, notes=tuple(notes(state, action, facts)), forced=len(options) == 1)
