# Generated from the contract by scripts/generate. Do not edit.
"""The bases of classes that each game has, for type checkers.

mypy types an item of `list[A] | list[B]`, in `enumerate` or `sorted`, as the base of A and B.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._model import Model

if TYPE_CHECKING:
    from . import battle, wargame


class AnyLegalAction(Model, frozen=True, kw_only=True):
    """Something that the actor may do now."""

    if TYPE_CHECKING:
        action: battle.Action | wargame.Action
        notation: str
        label: str
        preview: battle.Preview | wargame.Preview | None = None
        explanation: battle.Explanation | wargame.Explanation | None = None


class AnyCandidate(Model, frozen=True, kw_only=True):
    """A legal action, and what it is worth to the seat that decides."""

    if TYPE_CHECKING:
        action: battle.Action | wargame.Action
        notation: str
        label: str
        win_chance: float
        reason: str
