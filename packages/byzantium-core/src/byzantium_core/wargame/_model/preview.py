"""What an action will cost and risk, as data."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from attrs import frozen

from ..._base.frozen_map import FrozenMap
from ..._codec.fields import Count, Doc, Id, Pips
from ..._play.preview import BasePreview
from .pieces import CombatKind, Power, Result, Table, Unit

Barrier: TypeAlias = Literal["home_box", "truce", "stacking", "militia"]
"""Why a Force may not enter a place: it is another power's home box, a truce covers it, it holds
two of the power's Forces already, or Militia may not leave their Home Areas.
"""
Face: TypeAlias = Literal[Result, "success", "failure"]
"""What one face of the die would bring: a combat result, or else `success` or `failure`."""


@frozen
class CombatPreview:
    """The attack in a `Preview`: its column of the combat table, and what a victory destroys."""

    attacker: Id
    defender: Id
    kind: CombatKind
    table: Table
    strength: Annotated[Count, Doc("The attacker's units.")]
    defense_points: Annotated[Count, Doc("Taken off the strength, but never below column 1.")]
    tactics: Annotated[Count, Doc("The columns that Tactics then adds, up to the last.")]
    column: Count
    marginal_losses: Annotated[Count, Doc("The units that a Marginal Victory destroys.")]
    decisive_losses: Annotated[Count, Doc("The units that a Decisive Victory destroys.")]


@frozen
class SiegePreview:
    """The siege in a `Preview`. The city falls if the die plus both bonuses reach its `rating`."""

    city: Id
    rating: Count
    bonus: Annotated[Count, Doc("For the besieger's strength.")]
    treachery: Count


@frozen
class Interceptor:
    """A Force that may try to intercept a move. Each power tries with one Force at most."""

    force: Id
    power: Power
    highest_roll: Annotated[Pips, Doc("It succeeds on this roll or less.")]


@frozen(kw_only=True)
class Preview(BasePreview):
    """What a legal action will cost and risk, if nobody then plays a marker.

    For a `die` action, `faces`, `combat` and `siege` describe the roll that it decides.
    """

    faces: Annotated[
        tuple[Face, ...], Doc("The results of the die's faces 1 to 6, or empty with no roll.")
    ] = ()
    combat: CombatPreview | None = None
    siege: SiegePreview | None = None
    converts: Annotated[tuple[Unit, ...], Doc("What a successful Conversion wins.")] = ()
    interceptors: tuple[Interceptor, ...] = ()
    provokes: Annotated[tuple[Power, ...], Doc("The neutrals that would join an opponent.")] = ()
    takes: Annotated[
        tuple[Id, ...],
        Doc("The areas taken by ending the turn, or by ending it where this move leads."),
    ] = ()
    barred: Annotated[
        Mapping[Id, Barrier],
        Doc("For `activate` and `halt`: the places one move away that the Force may not enter."),
    ] = FrozenMap()
    pledged: Annotated[
        Count, Doc("The Treasury Points paid only if this bid wins or this offer is accepted.")
    ] = 0
    upkeep: Annotated[Count, Doc("What a new unit or colony costs each year.")] = 0
    income: Annotated[Count, Doc("What a new colony yields each year.")] = 0
    op_bonus: Annotated[Count, Doc("What is added to the Force's OP, or to its roll for them.")] = 0
