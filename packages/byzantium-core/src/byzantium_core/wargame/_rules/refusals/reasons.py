"""Why an action is illegal, in the player's terms. What is legal is decided elsewhere.

A refusal draws on public facts and the acting power's own hand, never on another's secrets.
"""

from typing import Final

from ...._base.errors import IllegalAction, InvalidData
from ...._codec.reading import annotations, reader
from ...._play.refusals import Reason, no_such, refuse
from ..._model import actions
from ..._model.names import PIECE_NAMES, city_names, force_name, money, place_names, titled
from ..._model.pieces import EVENTS, HAND, PURCHASES, Marker
from ..._model.state import PowerState, State
from ..._model.tasks import TaskKind
from ..counters import recruitable
from ..markers.base_stratagems import WINDOWS
from ..procedure import Options
from ..sides import players, under_truce
from .operations import OPERATIONS, why_not_force, why_not_operation

_VERBS: Final[dict[TaskKind, tuple[type, ...]]] = {
    "spend": (actions.Recruit, actions.Colony, actions.Buy, actions.Play),
    "command": (actions.Activate, actions.Play),
    "regroup": (actions.Take, actions.Leave),
    "operate": (*OPERATIONS, actions.Play),
    "offer": (actions.Offer,),
    **dict.fromkeys(("turn_start", "ambush", "tactics", "treachery"), (actions.Play,)),
}
"""The verbs that belong to a decision even when none of them is on offer."""


def refusal(state: State, action: object, options: Options) -> IllegalAction:
    """The error for an action that is not among `options`."""
    return refuse(action, actions.Action, options, lambda each: _reason(state, each, options))


def _reason(state: State, action: actions.Action, options: Options) -> Reason | None:
    task = state.stack[-1]
    verbs = (*_VERBS.get(task.kind, ()), *[type(option) for option in options])
    if not isinstance(action, verbs):
        return None
    if reason := _malformed(action) or _unknown(state, action):
        return reason
    power = state._power(task.power)
    match action:
        case actions.Bid() | actions.BidHundreds():
            return "cannot_afford", f"The {titled(task.power)} has only {money(power.treasury)}."
        case actions.Offer(other, tribute):
            if other == task.power or other not in players(state):
                return "not_an_opponent", f"The {titled(other)} is not another player."
            if other in under_truce(state, task.power):
                return "truce", f"There is already a truce with the {titled(other)}."
            return _cannot_afford(power, "That offer", tribute)
        case actions.Recruit() | actions.Colony() | actions.Buy():
            return _why_not_spend(state, power, action)
        case actions.Place(area):
            if task.kind == "revolt":
                return "bad_target", "A Revolt needs a hostile power's area and a spare Militia."
            return "cannot_recruit_there", _why_not_there(state, power, area)
        case actions.Play(marker):
            return _why_not_play(state, power, marker)
        case actions.Choose(other):
            if task.kind in ("pick_ally", "alliance"):
                return "not_neutral", f"The {titled(other)} is not neutral."
            return "bad_target", f"This marker cannot be played on the {titled(other)}."
        case actions.Draw(marker):
            return "not_in_cup", f"No {titled(marker)} marker is in the cup."
        case actions.Take(piece) | actions.Leave(piece):
            if piece in (state.left if isinstance(action, actions.Take) else state.taken):
                return "cannot_regroup", "Each kind of piece moves only one way in a regrouping."
            return "cannot_regroup", f"No {PIECE_NAMES[piece]} is free to {action.tag} here."
        case actions.Activate(id) | actions.Crown(id) | actions.Intercept(id) | actions.Target(id):
            return why_not_force(state, state._force(id))
    return why_not_operation(state, action)


def _malformed(action: actions.Action) -> Reason | None:
    """The reason, if a field has a wrong type or range, as it can in an action built in Python."""
    cls: type = type(action)
    for name, annotation in annotations(cls).items():
        try:
            reader(annotation)(getattr(action, name))
        except InvalidData as error:
            return "not_an_action", f"This action is malformed ({error.inside(name)})."
    return None


def _unknown(state: State, action: actions.Action) -> Reason | None:
    """The reason, if the action names an area, city or Force that does not exist."""
    for field, noun, names in (
        ("area", "area", place_names(state._map)),
        ("city", "city", city_names(state._map)),
        ("force", "Force", {force.id: force_name(force.id) for force in state.forces}),
    ):
        id = getattr(action, field, None)
        if id is not None and id not in names:
            return f"unknown_{field}", no_such(noun, id, names)
    return None


def _cannot_afford(power: PowerState, what: str, price: int) -> Reason | None:
    if price <= power.treasury:
        return None
    has = f"the {titled(power.power)} has {power.treasury}"
    return "cannot_afford", f"{what} costs {money(price)}, and {has}."


def _why_not_spend(state: State, power: PowerState, action: actions.Action) -> Reason | None:
    costs, name = state.edition.costs, titled(power.power)
    match action:
        case actions.Recruit(unit):
            if unit not in recruitable(state, power.power):
                return "no_counter", f"The {name} has no {PIECE_NAMES[unit]} counter left."
            nowhere = "cannot_recruit_there", f"The {name} has nowhere to recruit."
            return _cannot_afford(power, f"A {PIECE_NAMES[unit]}", costs.recruit[unit]) or nowhere
        case actions.Colony(area):
            if not state.rules.colonies:
                return "rule_off", "Colonies are not part of this game."
            if state.control.get(area) != power.power:
                return "not_your_area", f"A colony needs an area that the {name} controls."
            if area in state.colonies:
                return "has_colony", "An area holds only one colony."
            return _cannot_afford(power, "A colony", costs.colony)
    if state.purchases == PURCHASES:
        return "purchase_limit", f"A power buys at most {PURCHASES} markers a turn."
    if len(power.markers) == HAND:
        return "hand_full", f"A hand holds at most {HAND} markers."
    return _cannot_afford(power, "A marker", costs.marker) or ("cup_empty", "The cup is empty.")


def _why_not_there(state: State, power: PowerState, area: str) -> str:
    if area in state.levies and state.stack[-1].kind == "place_recruit":
        return "An area that a power does not control gives it only one unit a turn."
    if state.control.get(area) in under_truce(state, power.power):
        return "A truce forbids recruiting there."
    home = ", and only in its Home Areas" * state.rules.home_areas
    return f"A power recruits in its own lands or where it has a Force{home}."


def _why_not_play(state: State, power: PowerState, marker: Marker) -> Reason:
    name = titled(marker)
    if marker in EVENTS or marker not in power.markers:
        return "marker_not_held", f"The {titled(power.power)} holds no {name} marker."
    if marker not in WINDOWS.get(state.stack[-1].kind, ()):
        return "wrong_moment", f"{name} cannot be played at this point."
    if marker == "conversion" and state.op < state.edition.costs.conversion:
        return "not_enough_op", f"Conversion costs {state.edition.costs.conversion} OP."
    return "no_target", f"There is nothing that {name} could be played on."
