"""The pending decision as a sentence. It is made of public facts, and is the same for all."""

from .._model.names import PIECE_NAMES, city_name, force_name, money, place_name, titled
from .._model.pieces import ACTIVATIONS
from .._model.state import State
from .._rules.combat import current_column
from .._rules.engine import PROCEDURES


def prompt(state: State) -> str:
    if state.ending:
        return "The game is over."
    task, combat = state.stack[-1], state.combat
    asked = state._power(task.power)
    patron = (
        f" (ally of the {titled(asked.seat)})" if asked.seat and asked.seat != task.power else ""
    )
    words: dict[str, object] = {
        "power": titled(task.power) + patron,
        "other": titled(task.other or ""),
        "unit": task.unit and PIECE_NAMES[task.unit],
        "force": task.force and force_name(task.force),
        "city": task.city and city_name(state._map, task.city),
        "tribute": money(task.number) if task.number else "no tribute",
        "treasury": money(asked.treasury),
        "activations": ACTIVATIONS - state.activations,
        "op": state.op,
    }
    if state.active:
        words["active"] = force_name(state.active)
        words["here"] = place_name(state._map, state._force(state.active).area)
    if combat:
        words["attacker"] = force_name(combat.attacker)
        words["defender"] = force_name(combat.defender)
        words["combat"] = combat.kind
        words["table"] = f"{titled(combat.table or '')} column {current_column(state)}"
    return PROCEDURES[task.kind].prompt.format_map(words)
