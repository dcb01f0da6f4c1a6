"""Which decisions `search` plays out, and how far."""

from collections.abc import Hashable
from typing import Final

from .._model.state import State
from .._model.view import View

_SEARCHED: Final = ("regroup", "operate")


def searches(view: View) -> bool:
    """What a player does with one Force. Which to activate, like spending, pays off too late."""
    return view.decision in _SEARCHED and view.turn == view.seat


def horizon(view: View, state: State) -> bool:
    """A play-out stops when the Force that it began with has done."""
    turn_over = state.year != view.year or state.stack[0].power != view.turn
    return turn_over or state.stack[-1].kind == "command"


def occasion(state: State) -> Hashable:
    """The first attack falls alike in every play-out, whatever was rolled on the way to it."""
    return state.stack[-1].kind
