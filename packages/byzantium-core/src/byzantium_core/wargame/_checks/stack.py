"""Checks that a loaded state's stack of tasks could arise in play, and fits its other fields."""

from typing import Final

from ..._base.errors import InvalidData, require
from .._model.pieces import MAX_TRIBUTE, Marker
from .._model.state import State
from .._model.tasks import PHASES, Task, TaskKind
from .._rules.auction import bidders
from .._rules.combat import current_combat, opponents, tables_for
from .._rules.counters import TRIBES, recruitable
from .._rules.engine import PROCEDURES
from .._rules.forces import loyal
from .._rules.interception import interceptors
from .._rules.markers.base_stratagems import FORCED_MARCH, convertible
from .._rules.sides import hostiles, neutrals, players, under_truce
from .._rules.sieges import TREACHERY_BONUS, can_besiege
from .ids import require_distinct, require_known

_Kinds = tuple[TaskKind, ...]

_TARGET_TASKS: Final[_Kinds] = (
    "alliance", "revolt", "treasury_graft", "graft_roll", "vacillating_power", "vacillating_force",
)  # fmt: skip
_COMBAT: Final[_Kinds] = ("table", "ambush", "tactics", "combat_roll")
_AFTER_COMBAT: Final[_Kinds] = ("draw", "windfall")
_INTERRUPTS: Final[dict[TaskKind, _Kinds]] = {
    "next_offer": ("answer",),
    "income": ("turn_start", "leadership"),
    "spend": (*_TARGET_TASKS, *_AFTER_COMBAT, "place_recruit", "tribes_unite"),
    "command": _TARGET_TASKS,
    "operate": (
        *_COMBAT, *_AFTER_COMBAT, "intercept", "intercept_roll",
        "treachery", "siege_roll", "conversion", "conversion_roll",
    ),
}  # fmt: skip
"""What can be pending on top of each step."""
_WAITING: Final[dict[TaskKind, _Kinds]] = {
    "spend": ("tribes_unite",),
    "operate": ("intercept", "provoked", "plague", "usurper", "windfall", "peace"),
}
"""What can lie between the step and the top task. Each checks its own conditions when it runs."""
_OUT_OF_TURN: Final = {*_COMBAT, *_AFTER_COMBAT, *_WAITING["operate"]} | {
    "answer", "intercept_roll", "graft_roll",
}  # fmt: skip
_DETAILS: Final[dict[TaskKind, tuple[str, ...]]] = {
    "tiebreak": ("number",),
    "answer": ("other", "number"),
    "place_recruit": ("unit",),
    "provoked": ("other",),
    "intercept_roll": ("force",),
    "treachery": ("city",),
    "siege_roll": ("city", "number"),
    "conversion_roll": ("force",),
    "vacillating_force": ("other",),
}
_MARKERS: Final[dict[TaskKind, Marker]] = {
    "alliance": "alliance",
    "revolt": "revolt",
    "conversion": "conversion",
    "conversion_roll": "conversion",
    "plague": "plague",
    "usurper": "usurper",
    "windfall": "windfall",
    "peace": "peace",
    "leadership": "leadership",
    "treasury_graft": "treasury_graft",
    "graft_roll": "treasury_graft",
    "tribes_unite": "tribes_unite",
    "vacillating_power": "vacillating_force",
    "vacillating_force": "vacillating_force",
}
"""The marker that must have been played for a task to arise."""


def check_stack(state: State) -> None:
    require(bool(state.stack) != bool(state.ending), "stack", "is empty exactly when it is over")
    if state.ending:
        idle = not (state.active or state.op or state.combat or state.bids)
        require(idle and not state.taken and not state.left, "ending", "something is unfinished")
        return
    step, top = state.stack[0], state.stack[-1]
    _check_shape(state, step)
    _check_turn(state, step, top)
    _check_combat(state, top)
    _check_auction(state, step)
    if not _fits(state, step, top) or not PROCEDURES[top.kind].asks(state, top):
        raise _misplaced(top, len(state.stack) - 1)


def _misplaced(task: Task, number: int) -> InvalidData:
    message = f"{task.kind!r} cannot be pending for the {task.power} in this position"
    return InvalidData(message, f"stack[{number}]")


def _check_shape(state: State, step: Task) -> None:
    """Check that each task may stand where it does, and has only the details of its kind."""
    for number, task in enumerate(state.stack):
        table = _INTERRUPTS if number == len(state.stack) - 1 else _WAITING
        if (
            task.kind not in (table.get(step.kind, ()) if number else PHASES)
            or (task.power != step.power and task.kind not in _OUT_OF_TURN)
            or (task.kind in _MARKERS and _MARKERS[task.kind] not in state.used)
        ):
            raise _misplaced(task, number)
        for name in ("other", "unit", "force", "city", "number"):
            if getattr(task, name) and name not in _DETAILS.get(task.kind, ()):
                raise InvalidData(f"{task.kind!r} has none", f"stack[{number}].{name}")
    if len(state.stack) > 2 and step.kind == "spend":
        require(state.stack[-1].kind == "tribes_unite", "stack", "Tribes Unite is unfinished")


def _check_turn(state: State, step: Task, top: Task) -> None:
    phase, seat = PHASES[step.kind], state._power(step.power).seat
    # A Force may be destroyed, and its power go neutral, before the winner's draw is over.
    after_combat = step.kind == "operate" and top.kind in _AFTER_COMBAT
    if not (seat == step.power if phase in ("auction", "diplomacy") else seat or after_combat):
        raise _misplaced(step, 0)
    require_distinct(state.acted, "acted")
    for id in state.acted:
        require_known(
            "operating Force", id, [force.id for force in loyal(state, step.power)], "acted"
        )
    counted = len(state.acted) <= state.activations and (
        phase == "operations" or not state.activations
    )
    require(counted, "activations", "does not fit the Forces that have acted")
    if phase not in ("recruitment", "operations"):
        require(not state.purchases, "purchases", "nothing has been bought yet")
        require(not state.levies, "levies", "nothing has been recruited yet")
    united = state.edition.tribes_in_any_order and "tribes_unite" in state.used
    placed = TRIBES[step.power] if united and phase in ("recruitment", "operations") else 0
    require(state.tribal_hordes <= placed, "tribal_hordes", "Tribes Unite has not given so many")
    if step.kind not in ("regroup", "op_roll", "operate"):
        require(state.active is None, "active", "no Force is operating now")
    elif state.active or not after_combat:
        require_known("activated Force", state.active, state.acted, "active")
    most = 7 + FORCED_MARCH * state.used.get("forced_march", 0) if step.kind == "operate" else 0
    require(state.op <= most, "op", "more than the Force can have")
    require_distinct((*state.taken, *state.left), "taken")
    require(step.kind == "regroup" or not (state.taken or state.left), "taken", "nobody regroups")


def _check_combat(state: State, top: Task) -> None:
    require(bool(state.combat) == (top.kind in _COMBAT), "combat", "does not fit `stack`")
    if combat := state.combat:
        pairs = [(state.active, foe.id) for foe in opponents(state, state._force(state.active))]
        met = (combat.attacker, combat.defender) in (*pairs, *[pair[::-1] for pair in pairs])
        require(met, "combat", "needs the active Force and an opponent in its area")
        _, attacker, defender = current_combat(state)
        tables = [None] if top.kind == "table" else tables_for(attacker)
        require(combat.table in tables, "combat.table", "the attacker cannot be using this")
        played = top.kind == "combat_roll" and "tactics" in state.used
        require(played or not combat.tactics, "combat.tactics", "has not been played")
        if top.power != (defender if top.kind == "ambush" else attacker).power:
            raise _misplaced(top, len(state.stack) - 1)


def _check_auction(state: State, step: Task) -> None:
    if PHASES[step.kind] == "auction":
        require(state.rules.limited_alliance, "stack", "rules.limited_alliance is off")
        require(len(neutrals(state)) == 2, "powers", "nobody has an ally before the auction")
    if step.kind not in ("bid_hundreds", "bid", "tiebreak"):
        require(not state.bids, "bids", "no bidding is going on")
        return
    require(set(state.bids) == set(bidders(state)), "bids", "do not fit who has bid so far")
    for seat in players(state):
        treasury = state._power(seat).treasury
        untouched = treasury == state._map.scenario.powers[seat].treasury
        require(untouched, "powers", "a treasury has changed before the auction")
        require(state.bids.get(seat, 0) <= treasury, f"bids.{seat}", "more than the treasury")
    if step.kind == "tiebreak":
        require(len(set(state.bids.values())) == 1, "bids", "are not tied")
    else:
        require(state.bids.get(step.power, 0) % 100 == 0, "bids", "only hundreds come first")


def _fits(state: State, step: Task, top: Task) -> object:
    """Whether the top task's details are ones that its procedure can work with."""
    match top.kind:
        case "offer":
            return len(players(state)) > 2
        case "answer":
            return (
                len(players(state)) > 2
                and top.other == step.power != top.power
                and top.power in players(state)
                and top.power not in under_truce(state, step.power)
                and top.number <= min(MAX_TRIBUTE, state._power(step.power).treasury)
            )
        case "place_recruit":
            return top.unit in recruitable(state, top.power)
        case "intercept_roll":
            return top.force in [force.id for force in interceptors(state, top.power)]
        case "conversion_roll":
            return top.force in [force.id for force in convertible(state)]
        case "vacillating_force":
            return top.other in hostiles(state, top.power)
        case "treachery" | "siege_roll":
            force = state._force(state.active)
            return (
                top.city is not None
                and top.city in state._map.cities_in[force.area]
                and can_besiege(state, force, top.city)
                and top.number in (0, TREACHERY_BONUS * ("treachery" in state.used))
            )
    return True
