"""What a study's page counts in a wargame. What an ally does counts for its patron."""

from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

from ..._play.game import Transition
from ..._play.measures import Measures, Spot, Thing
from .._model.events import AttackAnnounced, ControlChanged, Event, MarkerPlayed, Recruited
from .._model.names import PIECE_NAMES, city_name, place_name, titled
from .._model.state import State

_Steps: TypeAlias = Sequence[Transition[State, Event]]


def _spots(steps: _Steps) -> Iterator[Spot]:
    for state, events in steps:
        for event in events:
            match event:
                case AttackAnnounced(area=area):
                    yield Spot("Battles", area, place_name(state._map, area))
                # An area that falls out of control is counted when someone takes it.
                case ControlChanged(area=area, power=str()):
                    yield Spot("Changes of control", area, place_name(state._map, area))


def _things(steps: _Steps) -> Iterator[tuple[Thing, str]]:
    for state, thing, power in _things_by_power(steps):
        for each in state.powers:
            if each.power == power and each.seat:
                yield thing, each.seat


def _things_by_power(steps: _Steps) -> Iterator[tuple[State, Thing, str]]:
    last = steps[-1].state
    for city, holder in last.cities.items():
        yield last, Thing("Cities held at the end", city, city_name(last._map, city)), holder
    for state, events in steps:
        for event in events:
            match event:
                case MarkerPlayed(power=power, marker=marker):
                    yield state, Thing("Markers played or suffered", marker, titled(marker)), power
                case Recruited(force=force, unit=unit):
                    yield state, Thing("Units recruited", unit, PIECE_NAMES[unit]), _owner(force)
                case AttackAnnounced(attacker=force, table=table):
                    yield state, Thing("Attacks made", table, titled(table)), _owner(force)


def _owner(force: str) -> str:
    """`frank` for `frank_2`, since the Force may be gone. For Rebels, it names no power."""
    return force.rpartition("_")[0]


MEASURES: Final = Measures[State, Event](_spots, _things)
