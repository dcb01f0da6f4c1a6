"""A view as numbers, for learning."""

from array import array
from collections.abc import Iterable, Mapping, MutableSequence, Sequence
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias, get_args

from ..._play.arguments import require_kind
from .._model.edition import Edition
from .._model.map import Map
from .._model.options import Rules
from .._model.pieces import (
    ACTIVATIONS,
    HAND,
    MARKERS,
    PIECES,
    POWERS,
    PURCHASES,
    TABLES,
    UNITS,
    Unit,
)
from .._model.state import State
from .._model.tasks import Task, TaskKind
from .._model.view import View
from .._rules.counters import force_ids

_KINDS: Final = get_args(TaskKind)
_POWER_INDEX: Final = {power: index for index, power in enumerate(POWERS)}
_MARKER_INDEX: Final = {marker: index for index, marker in enumerate(MARKERS)}
_NO_TASK: Final = Task("year_end", "byzantine")

# The names and sizes of the parts, in order.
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

_Numbers: TypeAlias = MutableSequence[float]
_Starts: TypeAlias = dict[str, int]
"""Where each part of one power, place, city or Force starts, by the part's name."""


class _SetUp(NamedTuple):
    """All that a layout depends on."""

    map: Map
    rules: Rules
    edition: Edition

    @property
    def _map(self) -> Map:
        return self.map


class _Layout:
    """Where each part lies among the numbers."""

    def __init__(self, set_up: _SetUp) -> None:
        map = set_up.map
        ids = [
            id
            for rebel in (False, True)
            for each in POWERS
            for id in force_ids(set_up, each, rebel)
        ]
        self.size = 0
        self.slices: dict[str, slice] = {}
        self.game = self._add("", _GAME_PARTS)
        self.powers = self._add_each("power", map.scenario.order, _POWER_PARTS)
        self.places = self._add_each("place", map.places, _PLACE_PARTS)
        self.cities = self._add_each("city", map.cities, _CITY_PARTS)
        self.forces = self._add_each("force", ids, _FORCE_PARTS)
        self.place_numbers = {id: n / len(map.places) for n, id in enumerate(map.places, start=1)}

    def _add(self, prefix: str, parts: Mapping[str, int]) -> _Starts:
        starts = {}
        for name, size in parts.items():
            starts[name] = self.size
            self.slices[prefix + name] = slice(self.size, self.size + size)
            self.size += size
        return starts

    def _add_each(
        self, kind: str, ids: Iterable[str], parts: Mapping[str, int]
    ) -> dict[str, _Starts]:
        return {id: self._add(f"{kind}.{id}.", parts) for id in ids}


_cached_layout: Final = lru_cache(maxsize=8)(_Layout)


def _layout(game: State | View) -> _Layout:
    return _cached_layout(_SetUp(game._map, game.rules, game.edition))


def observation_slices(state: State | View) -> dict[str, slice]:
    """A name and a slice for each part of the numbers that `observe` gives in this set-up.

    The names are like `year`, `power.byzantine.treasury`, `place.ID.control`, `city.ID.owner` and
    `force.ID.units`. A part named `task_…` marks what the pending decision is about. A part with a
    number for each power has them in alphabetical order.
    """
    require_kind("state", state, State | View)
    return dict(_layout(state).slices)


def observe(view: View) -> list[float]:
    """A view as numbers from 0 to 1, for a learning agent. One set-up always gives as many.

    In order: the year and the pending decision; each power; each area and home box, with the
    strength of each power's Loyal and Rebel units there; each city; and each Force id, as
    `all_actions` lists them. An amount with no natural ceiling is squashed as n / (n + scale).
    `observation_slices` names these parts.
    """
    require_kind("view", view, View)
    layout = _layout(view)
    numbers = [0.0] * layout.size
    _write(numbers, layout, view)
    return numbers


def observe_as_float32(view: View) -> Sequence[float]:
    """`observe`, in a buffer that NumPy takes without converting each number."""
    layout = _layout(view)
    numbers = array("f", [0.0]) * layout.size
    _write(numbers, layout, view)
    return numbers


def _write(numbers: _Numbers, layout: _Layout, view: View) -> None:
    """Fill in a row of zeros, nearly all of which stay as they are."""
    task = view.stack[-1] if view.stack else _NO_TASK
    _write_game(numbers, layout.game, view, task)
    _write_powers(numbers, layout, view, task)
    _write_map(numbers, layout, view, task)
    _write_forces(numbers, layout, view, task)


def _write_game(numbers: _Numbers, at: _Starts, view: View, task: Task) -> None:
    """The numbers that belong to no power, place or Force: the year, the decision and so on."""
    first, combat = view._map.scenario.year, view.combat
    numbers[at["year"]] = (view.year - first + 1) / (view.last_year - first + 1)
    numbers[at["decisions"]] = view.decisions / view.rules.max_actions
    if view.decision:
        numbers[at["decision"] + _KINDS.index(view.decision)] = 1.0
    if task.unit:
        numbers[at["unit"] + UNITS.index(task.unit)] = 1.0
    numbers[at["number"]] = task.number / 6
    numbers[at["purchases"]] = view.purchases / PURCHASES
    numbers[at["activations"]] = view.activations / ACTIVATIONS
    numbers[at["op"]] = _squash(view.op, 4)
    for piece in view.taken:
        numbers[at["taken"] + PIECES.index(piece)] = 1.0
    for piece in view.left:
        numbers[at["left"] + PIECES.index(piece)] = 1.0
    if combat:
        if combat.table:
            numbers[at["table"] + TABLES.index(combat.table)] = 1.0
        numbers[at["counterattack"]] = float(combat.kind == "counterattack")
    numbers[at["column"]] = _squash(view.column or 0, 4)
    numbers[at["cup_size"]] = _squash(view.cup_size, 20)
    for marker, count in view.used.items():
        numbers[at["used"] + _MARKER_INDEX[marker]] = _squash(count, 1)


def _write_powers(numbers: _Numbers, layout: _Layout, view: View, task: Task) -> None:
    powers = layout.powers
    for each in view.powers:
        at = powers[each.power]
        if each.seat:
            numbers[at["seat"] + _POWER_INDEX[each.seat]] = 1.0
        numbers[at["limited"]] = float(each.limited)
        numbers[at["treasury"]] = _squash(each.treasury, 20)
        numbers[at["score"] + (each.score < 0)] = _squash(abs(each.score), 50)
        numbers[at["hand_size"]] = each.hand_size / HAND
        for marker in (hand := each.markers or ()):
            numbers[at["markers"] + _MARKER_INDEX[marker]] = hand.count(marker) / HAND
    for role, power in (
        ("viewer", view.seat),
        ("turn", view.turn),
        ("task_power", task.power),
        ("task_other", task.other),
        ("capital_holder", view.capital_holder),
    ):
        if power:
            numbers[powers[power][role]] = 1.0
    for power in view.withdrawn:
        numbers[powers[power]["withdrawn"]] = 1.0
    for truce in view.truces:
        numbers[powers[truce.offerer]["truces"] + _POWER_INDEX[truce.accepter]] = 1.0
        numbers[powers[truce.accepter]["truces"] + _POWER_INDEX[truce.offerer]] = 1.0
    for power, bid in view.bids.items():
        numbers[powers[power]["bid"]] = _squash(bid, 20)


def _write_map(numbers: _Numbers, layout: _Layout, view: View, task: Task) -> None:
    places, cities = layout.places, layout.cities
    for area, holder in view.control.items():
        numbers[places[area]["control"] + _POWER_INDEX[holder]] = 1.0
    for area in view.colonies:
        numbers[places[area]["colony"]] = 1.0
    for area in view.levies:
        numbers[places[area]["levy"]] = 1.0
    strengths: dict[int, int] = {}
    for force in view.forces:
        index = places[force.area]["strength"] + 2 * _POWER_INDEX[force.power] + force.rebel
        strengths[index] = strengths.get(index, 0) + len(force.units)
    for index, strength in strengths.items():
        numbers[index] = _squash(strength, 4)
    for city, holder in view.cities.items():
        numbers[cities[city]["owner"] + _POWER_INDEX[holder]] = 1.0
    if task.city:
        numbers[cities[task.city]["task_city"]] = 1.0


def _write_forces(numbers: _Numbers, layout: _Layout, view: View, task: Task) -> None:
    forces, combat = layout.forces, view.combat
    for force in view.forces:
        at = forces[force.id]
        numbers[at["area"]] = layout.place_numbers[force.area]
        for index, number in _unit_numbers(force.units):
            numbers[at["units"] + index] = number
        if force.basileus:
            numbers[at["basileus"]] = 1.0
    for role, id in (
        *[("acted", id) for id in view.acted],
        ("leadership", view.leadership),
        ("vacillating", view.vacillating),
        ("active", view.active),
        ("task_force", task.force),
        ("attacker", combat.attacker if combat else None),
        ("defender", combat.defender if combat else None),
    ):
        if id:
            numbers[forces[id][role]] = 1.0


@lru_cache(maxsize=1024)
def _unit_numbers(units: tuple[Unit, ...]) -> tuple[tuple[int, float], ...]:
    """For each kind of unit in a Force, its place in `UNITS` and its squashed count."""
    return tuple([(UNITS.index(unit), _squash(units.count(unit), 4)) for unit in set(units)])


def _squash(amount: int, scale: int) -> float:
    return amount / (amount + scale)
