"""Why a Force cannot be chosen, or cannot move, attack or besiege."""

from typing import Final

from ...._play.refusals import Reason
from ..._model.actions import Action, Attack, Besiege, Move, Sail
from ..._model.names import city_name, force_name, place_name, titled
from ..._model.pieces import ACTIVATIONS, Power, Table
from ..._model.preview import Barrier
from ..._model.state import Force, State
from ..combat import current_combat, opponents, tables_for
from ..movement import barriers, landings, march_costs
from ..sides import friends, under_truce
from ..sieges import can_besiege

OPERATIONS: Final = (Move, Sail, Attack, Besiege)

_BARRIERS: Final[dict[Barrier, Reason]] = {
    "home_box": ("home_box", "{} is another power's home box."),
    "truce": ("truce", "A truce forbids entering {}."),
    "stacking": ("area_full", "{} already holds two of this power's Forces."),
    "militia": ("militia_stays_home", "Militia cannot enter {}, which is not a Home Area."),
}


def why_not_force(state: State, force: Force) -> Reason:
    task, name = state.stack[-1], force_name(force.id)
    if task.kind in ("conversion", "vacillating_force", "leadership") and force.basileus:
        return "bad_target", f"{name} has its Basileus, so this marker cannot be played on it."
    if task.kind == "conversion":
        if force.id == state.leadership:
            return "bad_target", f"{name} is under Leadership, and cannot be converted."
        return _out_of_reach(state, state._force(state.active), force)
    if task.kind == "vacillating_force":
        return "bad_target", f"{name} is not a Loyal Force of the {titled(task.other or '')}."
    if force.power != task.power or force.rebel:
        return "not_your_force", f"{name} does not obey the {titled(task.power)}."
    if task.kind == "intercept":
        return "not_here", f"{name} is not in the area that was entered."
    if task.kind == "successor":
        return "under_marker", f"{name} is under a marker, so the Basileus cannot join it."
    if force.id in state.acted:
        return "already_acted", f"{name} has already acted this turn."
    if force.id == state.vacillating:
        return "under_marker", f"{name} is vacillating, and sits this turn out."
    return "activation_limit", f"A power activates at most {ACTIVATIONS} Forces a turn."


def why_not_operation(state: State, action: Action) -> Reason | None:
    if not isinstance(action, OPERATIONS):
        return None
    force, costs = state._force(state.active), state.edition.costs
    match action:
        case Move(area):
            cost = march_costs(state, force).get(area)
            if cost is None:
                here, there = place_name(state._map, force.area), place_name(state._map, area)
                return "not_adjacent", f"{there} does not border {here}."
            return _barred(state, force, area) or _not_enough_op(state, "That move", cost)
        case Sail(area):
            if area not in landings(state, force):
                there = place_name(state._map, area)
                return "no_port", f"No {titled(force.power)} port here is on a sea with {there}."
            return _barred(state, force, area) or _not_enough_op(state, "Sailing", costs.sail)
        case Attack(id, table):
            return _why_not_attack(state, force, state._force(id), table)
        case Besiege(city):
            name, holder = city_name(state._map, city), state.cities.get(city)
            if city not in state._map.cities_in[force.area]:
                return "not_here", f"{name} is not in {place_name(state._map, force.area)}."
            if holder and not can_besiege(state, force, city):
                guarded = "city_defended", f"The {titled(holder)}'s Forces still guard {name}."
                return _at_peace(state, force.power, holder, name) or guarded
            return _not_enough_op(state, "A siege", costs.siege)


def _why_not_attack(state: State, attacker: Force, defender: Force, table: Table) -> Reason:
    if state.combat:
        _, attacker, foe = current_combat(state)
        if defender != foe:
            return "bad_target", f"This attack is on {force_name(foe.id)}."
    elif defender not in opponents(state, attacker):
        return _out_of_reach(state, attacker, defender)
    if table not in tables_for(attacker):
        kind = "Nomad Hordes" if table == "raid" else "Warriors"
        return "table_closed", f"{titled(table)} needs half the Force to be {kind} or Field Armies."
    return _not_enough_op(state, "An attack", state.edition.costs.attack)


def _out_of_reach(state: State, force: Force, target: Force) -> Reason:
    name = force_name(target.id)
    elsewhere = "not_here", f"{name} is not in {place_name(state._map, force.area)}."
    if target.area != force.area:
        return elsewhere
    return _at_peace(state, force.power, target.power, name) or elsewhere


def _at_peace(state: State, power: Power, other: Power, what: str) -> Reason | None:
    if other in friends(state, power):
        return "friendly", f"{what} is on your own side."
    return ("truce", f"A truce protects {what}.") if other in under_truce(state, power) else None


def _barred(state: State, force: Force, area: str) -> Reason | None:
    if barrier := barriers(state, force, [area]).get(area):
        code, sentence = _BARRIERS[barrier]
        return code, sentence.format(place_name(state._map, area))
    return None


def _not_enough_op(state: State, what: str, cost: int) -> Reason:
    return "not_enough_op", f"{what} costs {cost} OP, and the Force has {state.op}."
