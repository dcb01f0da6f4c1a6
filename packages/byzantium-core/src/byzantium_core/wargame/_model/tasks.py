"""The entries of a state's stack: every step of the year and every interrupt."""

from typing import Annotated, Final, Literal, TypeAlias

from attrs import frozen

from ..._codec.fields import Doc, Id, Range
from .pieces import Power, Unit

Phase: TypeAlias = Literal["auction", "diplomacy", "income", "recruitment", "operations", "over"]
"""The part of the year that the game is in, or `auction` before the first year, or `over`."""

TaskKind: TypeAlias = Literal[
    # The steps of the year. One of them is always at the bottom of the stack.
    "bid_hundreds", "bid", "tiebreak", "pick_ally", "offer", "next_offer", "turn", "income",
    "spend", "successor", "command", "regroup", "op_roll", "operate", "year_end",
    # Interrupts.
    "answer", "turn_start", "place_recruit", "draw", "provoked",
    "intercept", "intercept_roll", "table", "ambush", "tactics", "combat_roll",
    "treachery", "siege_roll", "alliance", "revolt", "conversion", "conversion_roll",
    "plague", "usurper", "windfall", "peace",
    "leadership", "treasury_graft", "graft_roll", "tribes_unite", "vacillating_power",
    "vacillating_force",
]  # fmt: skip
"""What a `Task` is: a step of the year, such as `spend`, or an interrupt, such as `intercept`."""

PHASES: Final[dict[TaskKind, Phase]] = {
    "bid_hundreds": "auction",
    "bid": "auction",
    "tiebreak": "auction",
    "pick_ally": "auction",
    "offer": "diplomacy",
    "next_offer": "diplomacy",
    "income": "income",
    "spend": "recruitment",
    "successor": "recruitment",
    "command": "operations",
    "regroup": "operations",
    "op_roll": "operations",
    "operate": "operations",
}
"""The phase of each step at which a game can wait for an action."""


@frozen
class Task:
    """An entry of a state's `stack`: a decision, a roll or a step that is still to be done."""

    kind: TaskKind
    power: Annotated[Power, Doc("The power that decides, rolls, or is struck.")]
    other: Annotated[Power | None, Doc("The offerer of a truce, an aggressor or a victim.")] = None
    unit: Annotated[Unit | None, Doc("The recruit to be placed.")] = None
    force: Annotated[Id | None, Doc("The interceptor, or the target of a Conversion.")] = None
    city: Annotated[Id | None, Doc("The city under siege.")] = None
    number: Annotated[
        int, Range(0, 6), Doc("The tribute offered, the die to beat, or Treachery's bonus.")
    ] = 0
