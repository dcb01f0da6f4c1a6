"""Which decisions `search` plays out, and how far."""

from collections.abc import Hashable
from typing import Final

from .._model.actions import PASS, Action
from .._model.state import State
from .._model.view import View

_SEARCHED: Final = ("regroup", "operate")


def searches(view: View) -> bool:
    """Whether to search this decision: only a player's regrouping and operations are.

    Spending, and the choice of a Force to activate, pay off after a play-out has stopped.
    """
    return view.decision in _SEARCHED and view.turn == view.seat


def horizon(view: View, state: State) -> bool:
    """Whether a play-out should stop: the Force that it began with has finished operating."""
    turn_over = state.year != view.year or state.stack[0].power != view.turn
    return turn_over or state.stack[-1].kind == "command"


def occasion(state: State) -> Hashable:
    """The kind of roll that is pending.

    The first roll of each kind gets the same die in the play-outs that are compared, as does the
    second, and so on, whatever else was rolled in between.
    """
    return state.stack[-1].kind


def presumed(state: State) -> Action | None:
    """That nobody plays a marker on an attack or a siege, as a preview presumes too."""
    return PASS if state.stack[-1].kind in ("ambush", "tactics", "treachery") else None
