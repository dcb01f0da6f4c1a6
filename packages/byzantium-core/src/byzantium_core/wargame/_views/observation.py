"""A view as numbers, for learning."""

from collections.abc import Collection
from typing import Final, get_args

from ..._base.slices import consecutive_slices
from ..._play.arguments import require_kind
from .._model.pieces import ACTIVATIONS, HAND, MARKERS, PIECES, POWERS, PURCHASES, TABLES, UNITS
from .._model.state import Force, State
from .._model.tasks import Task, TaskKind
from .._model.view import PowerView, View
from .._rules.counters import force_ids

_KINDS: Final = get_args(TaskKind)
_NO_TASK: Final = Task("year_end", "byzantine")

# The names and sizes of the parts that `_game_numbers`, `_power` and `_force` give, in order.
_GAME_PARTS: Final = {
    "year": 1, "decisions": 1, "decision": len(_KINDS), "unit": len(UNITS), "number": 1,
    "purchases": 1, "activations": 1, "op": 1, "taken": len(PIECES), "left": len(PIECES),
    "table": len(TABLES), "counterattack": 1, "column": 1, "cup_size": 1, "used": len(MARKERS),
}  # fmt: skip
_POWER_PARTS: Final = {
    "viewer": 1, "turn": 1, "task_power": 1, "task_other": 1, "capital_holder": 1,
    "seat": len(POWERS), "limited": 1, "withdrawn": 1, "truces": len(POWERS), "treasury": 1,
    "bid": 1, "score": 2, "hand_size": 1, "markers": len(MARKERS),
}  # fmt: skip
_FORCE_PARTS: Final = {
    "area": 1, "units": len(UNITS), "basileus": 1, "acted": 1, "leadership": 1, "vacillating": 1,
    "active": 1, "task_force": 1, "attacker": 1, "defender": 1,
}  # fmt: skip
_PLACE_PARTS: Final = {"control": len(POWERS), "colony": 1, "levy": 1, "strength": 2 * len(POWERS)}
_CITY_PARTS: Final = {"owner": len(POWERS), "task_city": 1}
_NO_FORCE: Final = [0.0] * sum(_FORCE_PARTS.values())


def observation_slices(state: State | View) -> dict[str, slice]:
    """A name and a slice for each part of the numbers that `observe` gives in this set-up.

    The names are like `year`, `power.byzantine.treasury`, `place.ID.control`, `city.ID.owner` and
    `force.ID.units`. A part named `task_…` marks what the pending decision is about. A part with a
    number for each power has them in alphabetical order.
    """
    require_kind("state", state, State | View)
    sizes = dict(_GAME_PARTS)
    for kind, ids, parts in (
        ("power", [each.power for each in state.powers], _POWER_PARTS),
        ("place", state._map.places, _PLACE_PARTS),
        ("city", state._map.cities, _CITY_PARTS),
        ("force", _all_force_ids(state), _FORCE_PARTS),
    ):
        sizes |= {f"{kind}.{id}.{name}": size for id in ids for name, size in parts.items()}
    return consecutive_slices(sizes)


def _all_force_ids(game: State | View) -> list[str]:
    """The id of every Loyal Force that there can be, then of every Rebel one."""
    return [
        id for rebel in (False, True) for power in POWERS for id in force_ids(game, power, rebel)
    ]


def observe(view: View) -> list[float]:
    """A view as numbers from 0 to 1, for a learning agent. One set-up always gives as many.

    In order: the year and the pending decision; each power; each area and home box, with the
    strength of each power's Loyal and Rebel units there; each city; and each Force id, as
    `all_actions` lists them. An amount with no natural ceiling is squashed as n / (n + scale).
    `observation_slices` names these parts.
    """
    require_kind("view", view, View)
    map, task = view._map, view.stack[-1] if view.stack else _NO_TASK
    numbers = _game_numbers(view, task)
    for each in view.powers:
        numbers += _power(view, each, task)
    strengths = {place: [0] * 2 * len(POWERS) for place in map.places}
    for force in view.forces:
        strengths[force.area][2 * POWERS.index(force.power) + force.rebel] += len(force.units)
    for place, present in strengths.items():
        numbers += _one_hot(view.control.get(place), POWERS)
        numbers += (float(place in view.colonies), float(place in view.levies))
        numbers += [_squash(strength, 4) for strength in present]
    for city in map.cities:
        numbers += (*_one_hot(view.cities.get(city), POWERS), float(city == task.city))
    forces = {force.id: force for force in view.forces}
    for id in _all_force_ids(view):
        numbers += _force(view, forces[id], task) if id in forces else _NO_FORCE
    return numbers


def _game_numbers(view: View, task: Task) -> list[float]:
    """The numbers that belong to no power, place or Force: the year, the decision and so on."""
    first, combat = view._map.scenario.year, view.combat
    return [
        (view.year - first + 1) / (view.last_year - first + 1),
        view.decisions / view.rules.max_actions,
        *_one_hot(view.decision, _KINDS),
        *_one_hot(task.unit, UNITS),
        task.number / 6,
        view.purchases / PURCHASES,
        view.activations / ACTIVATIONS,
        _squash(view.op, 4),
        *[float(piece in moved) for moved in (view.taken, view.left) for piece in PIECES],
        *_one_hot(combat and combat.table, TABLES),
        float(combat is not None and combat.kind == "counterattack"),
        _squash(view.column or 0, 4),
        _squash(view.cup_size, 20),
        *[_squash(view.used.get(marker, 0), 1) for marker in MARKERS],
    ]


def _power(view: View, each: PowerView, task: Task) -> list[float]:
    power = each.power
    truces = [(truce.offerer, truce.accepter) for truce in view.truces]
    roles = (view.seat, view.turn, task.power, task.other, view.capital_holder)
    return [
        *[float(power == role) for role in roles],
        *_one_hot(each.seat, POWERS),
        float(each.limited),
        float(power in view.withdrawn),
        *[float((power, other) in truces or (other, power) in truces) for other in POWERS],
        _squash(each.treasury, 20),
        _squash(view.bids.get(power, 0), 20),
        _squash(max(each.score, 0), 50),
        _squash(max(-each.score, 0), 50),
        each.hand_size / HAND,
        *[(each.markers or ()).count(marker) / HAND for marker in MARKERS],
    ]


def _force(view: View, force: Force, task: Task) -> list[float]:
    places, combat = view._map.places, view.combat
    sides = (combat.attacker, combat.defender) if combat else (None, None)
    roles = (view.leadership, view.vacillating, view.active, task.force, *sides)
    return [
        (places.index(force.area) + 1) / len(places),
        *[_squash(force.units.count(unit), 4) for unit in UNITS],
        float(force.basileus),
        float(force.id in view.acted),
        *[float(force.id == role) for role in roles],
    ]


def _one_hot(value: object, choices: Collection[object]) -> list[float]:
    return [float(value == choice) for choice in choices]


def _squash(amount: int, scale: int) -> float:
    return amount / (amount + scale)
