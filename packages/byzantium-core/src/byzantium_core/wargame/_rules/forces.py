"""Forces: forming them, reinforcing them, and their losses."""

from collections.abc import Iterable, Sequence

from .._model.events import BasileusLost, Log, Rebelled, UnitsLost
from .._model.pieces import UNITS, Power, Unit
from .._model.state import Draft, Force, StateFields, new_force
from .counters import free_id
from .markers.cup import lift_markers, return_hand


def loyal(game: StateFields, power: Power) -> list[Force]:
    """A power's Forces that are not Rebels."""
    return [force for force in game.forces if force.power == power and not force.rebel]


def loyal_in(game: StateFields, power: Power, area: str) -> list[Force]:
    return [
        force
        for force in game.forces
        if force.area == area and force.power == power and not force.rebel
    ]


def basileus_force(game: StateFields, power: Power) -> Force | None:
    """The Force with a power's Basileus."""
    return next((force for force in game.forces if force.basileus and force.power == power), None)


def cheapest_first(game: StateFields, force: Force) -> list[Unit]:
    """Between equal prices, the order is Militia, Nomad Horde, Warrior, Field Army."""
    prices = game.edition.costs.recruit
    return sorted(force.units, key=lambda unit: (prices[unit], -UNITS.index(unit)))


def _with_units(force: Force, units: Iterable[Unit]) -> Force:
    ordered = tuple(sorted(units, key=UNITS.index))
    return new_force(force.id, force.power, force.area, ordered, force.rebel, force.basileus)


def form_force(
    game: Draft, power: Power, area: str, units: Iterable[Unit], rebel: bool = False
) -> Force:
    """Put a new Force on the map, under the lowest free id, and return it."""
    ordered = tuple(sorted(units, key=UNITS.index))
    force = new_force(free_id(game, power, rebel), power, area, ordered, rebel, False)
    game.forces += (force,)
    return force


def reinforce(game: Draft, force: Force, units: Iterable[Unit]) -> Force:
    force = _with_units(force, (*force.units, *units))
    game.put_force(force)
    return force


def detach(game: Draft, force: Force, units: Iterable[Unit], log: Log) -> None:
    """Take units out of a Force. If none is left, remove the Force and any Basileus with it."""
    rest = list(force.units)
    for unit in units:
        rest.remove(unit)
    if rest:
        game.put_force(_with_units(force, rest))
        return
    lift_markers(game, force, log)
    game.forces = tuple([each for each in game.forces if each.id != force.id])
    game.acted = tuple([id for id in game.acted if id != force.id])
    if game.active == force.id:
        game.active = None
    if force.basileus:
        log.append(BasileusLost(force.power))
        return_hand(game, force.power, log)


def suffer_losses(game: Draft, force: Force, count: int, log: Log) -> None:
    """Remove a Force's `count` cheapest units."""
    if lost := cheapest_first(game, force)[:count]:
        log.append(UnitsLost(force.id, force.area, tuple(lost), len(lost) == len(force.units)))
        detach(game, force, lost, log)


def add_rebels(game: Draft, power: Power, area: str, units: Sequence[Unit]) -> None:
    """A power's Rebels in one area are always one Force."""
    for force in game.forces:
        if force.rebel and force.area == area and force.power == power:
            reinforce(game, force, units)
            return
    form_force(game, power, area, units, rebel=True)


def turn_rebel(game: Draft, force: Force, units: Sequence[Unit], log: Log) -> None:
    log.append(Rebelled(force.id, force.area, tuple(units)))
    detach(game, force, units, log)
    add_rebels(game, force.power, force.area, units)


def set_basileus(game: Draft, id: str, present: bool) -> None:
    force = game._force(id)
    game.put_force(new_force(id, force.power, force.area, force.units, False, present))
