"""What makes a loaded state one that can be played on. `stack.py` checks its tasks."""

from functools import partial
from typing import Final

from ..._base.errors import InvalidData, require, unknown, unknown_name
from ..._base.words import listed
from .._model.names import city_name, force_name, place_name, place_names, titled
from .._model.pieces import EVENTS, POWERS, UNITS
from .._model.state import State
from .._rules.counters import extra_hordes, force_ids, units_in_play
from .._rules.engine import awaits_chance
from .._rules.markers.cup import marker_mix, markers_in_sight
from .._rules.sides import players
from .._rules.victory import can_win_by_capital, last_year
from .edition import check_mix, check_stacking
from .ids import require_distinct, require_known
from .set_up import check_set_up
from .stack import check_stack

_MAX_COUNT: Final = 2**48
"""No game counts this high, and counting on from here stays well within JSON's integers."""


def check_state(state: State) -> None:
    check_set_up(players(state), state.edition, state.scenario, state.rules, "powers")
    _check_powers(state)
    _check_mixes(state)
    _check_forces(state)
    _check_lands(state)
    _check_markers(state)
    _check_treaties(state)
    check_stack(state)
    _check_counters(state)


def _check_powers(state: State) -> None:
    order = tuple([each.power for each in state.powers])
    require(order == state._map.scenario.order, "powers", "are not in the scenario's order of play")
    seats = players(state)
    for number, each in enumerate(state.powers):
        field = f"powers[{number}]"
        require_known("player", each.seat, [*seats, None], f"{field}.seat")
        may_be_limited = state.rules.limited_alliance and each.seat not in (None, each.power)
        require(may_be_limited or not each.limited, f"{field}.limited", "is not an auctioned ally")
        require(each.seat or not each.markers, f"{field}.markers", "a neutral holds no markers")
        require(EVENTS.isdisjoint(each.markers), f"{field}.markers", "an event is never held")
        most = _MAX_COUNT if each.power in seats else 0
        require(abs(each.score) <= most, f"{field}.score", "this power cannot have scored that")


def _check_forces(state: State) -> None:
    map, forces = state._map, state.forces
    ids = {
        power: [set(force_ids(state, power, rebel)) for rebel in (False, True)] for power in POWERS
    }
    for number, force in enumerate(forces):
        if force.id not in ids[force.power][force.rebel]:
            raise unknown(
                "id", force.id, force_ids(state, force.power, force.rebel), f"forces[{number}].id"
            )
        if force.area not in map.areas and force.area != map.box_of.get(force.power):
            raise unknown("area", force.area, map.areas, f"forces[{number}].area")
        if force.rebel and force.basileus:
            raise InvalidData("Rebels have no Basileus", f"forces[{number}].basileus")
    require_distinct([force.id for force in forces], "forces")
    stacks = [(force.power, force.area, force.rebel) for force in forces]
    check_stacking(stacks, "forces", partial(place_name, map))
    leaders = [force.power for force in forces if force.basileus]
    require(len(set(leaders)) == len(leaders), "forces", "a power has a second Basileus")


def _check_mixes(state: State) -> None:
    for power, mix in state.edition.counters.items():
        units = units_in_play(state, power)
        for unit in UNITS:
            extra = extra_hordes(state, power) if unit == "nomad_horde" else 0
            check_mix(power, unit, units.count(unit), mix.get(unit, 0) + extra, "forces")


def _check_lands(state: State) -> None:
    map, cities = state._map, state.cities
    if unknown_cities := cities.keys() - map.cities.keys():
        raise unknown("city", min(unknown_cities), map.cities, "cities")
    for area, power in state.control.items():
        if area not in map.areas:
            raise unknown("area", area, map.areas, "control")
        for city in map.cities_in[area]:
            if cities.get(city) != power and city != map.buda:
                lacks = f"the {titled(power)} does not hold {city_name(map, city)}"
                raise InvalidData(
                    f"{lacks}, so cannot control {place_name(map, area)}", f"control.{area}"
                )
    require(state.rules.colonies or not state.colonies, "colonies", "this game has no colonies")
    require_distinct(state.colonies, "colonies", partial(place_name, map))
    for area in state.colonies:
        if area not in map.areas:
            raise unknown_name("area", area, map.areas, place_names(map), "colonies")
        if area not in state.control:
            raise InvalidData(
                f"nobody controls {place_name(map, area)}, so it has no colony", "colonies"
            )
    require_distinct(state.levies, "levies")
    for area in state.levies:
        require_known("area", area, map.areas, "levies")


def _check_markers(state: State) -> None:
    for field, id in (("leadership", state.leadership), ("vacillating", state.vacillating)):
        if id:
            names = {force.id: force_name(force.id) for force in state.forces}
            if id not in names:
                raise unknown_name("Force", id, names, names, field)
            force = state._force(id)
            fits = state._power(force.power).seat and not force.rebel and not force.basileus
            require(
                fits, field, f"{names[id]} is not an active power's Loyal Force without a Basileus"
            )
    found = markers_in_sight(state.used, state.leadership, state.vacillating)
    found.update(dict(state.cup.items()))
    found.update([marker for each in state.powers for marker in each.markers])
    mix = marker_mix(state.edition, state.rules)
    for marker in (*mix, *found):
        if found[marker] != mix[marker]:
            message = f"{found[marker]} are in the game, but the mix has {mix[marker]}"
            raise InvalidData(message, f"cup.{marker}")


def _check_treaties(state: State) -> None:
    seats = players(state)
    pairs = [tuple(sorted({truce.offerer, truce.accepter})) for truce in state.truces]
    require_distinct(pairs, "truces", lambda pair: f"the truce of {listed([*map(titled, pair)])}")
    for pair in pairs:
        fits = len(seats) > 2 and len(pair) == 2 and set(pair) <= set(seats)
        require(fits, "truces", "a truce joins two of three or four players")
    require_distinct(state.withdrawn, "withdrawn", titled)
    require(set(seats).isdisjoint(state.withdrawn), "withdrawn", "a player never goes neutral")


def _check_counters(state: State) -> None:
    first, last = state._map.scenario.year, last_year(state)
    require(first <= state.year <= last, "year", f"this game runs from {first} to {last}")
    require(state.decisions <= state.step <= _MAX_COUNT, "step", "does not fit `decisions`")
    require(state.draws <= _MAX_COUNT, "draws", "more than a game can make")
    waits = awaits_chance(state)
    require(state.seed is None or not waits, "stack", "a seeded game never awaits chance")
    allowed = state.rules.max_actions - (not waits and not state.ending)
    require(state.decisions <= allowed, "decisions", "rules.max_actions has ended this game")
    if state.ending:
        holder = state.cities.get(state.edition.capital)
        reached = {
            "years": state.year == last,
            "constantinople": holder == state.capital_holder and can_win_by_capital(state, holder),
            "limit": state.decisions == state.rules.max_actions,
        }
        require(reached[state.ending], "ending", "the game has not come to this end")
