"""The supply of pieces: the counter mix, and the ids that Forces go by."""

from typing import Final

from .._model.geography import MAX_AREAS
from .._model.pieces import FORCES_PER_AREA, MAX_UNITS, POWERS, Power, Unit
from .._model.state import SetUp, StateFields

TRIBES: Final[dict[Power, int]] = {"byzantine": 1, "frank": 1, "khazar": 2, "muslim": 2}
"""The Nomad Hordes that Tribes Unite gives each power."""

_IDS: Final = {
    (power, rebel): tuple(
        f"{power}{'_rebels' * rebel}_{number + 1}"
        for number in range(FORCES_PER_AREA * (MAX_AREAS + 2))
    )
    for power in POWERS
    for rebel in (False, True)
}


def game_length(game: SetUp) -> int:
    """How many years the game lasts."""
    years = game._map.scenario.years
    return min(years, game.rules.years or years)


def units_in_play(game: StateFields, power: Power) -> list[Unit]:
    """A power's units on the map, its Rebels included."""
    return [unit for force in game.forces if force.power == power for unit in force.units]


def spare_counters(game: StateFields, power: Power) -> dict[Unit, int]:
    """How many more of each kind a power's counter mix allows, where any."""
    units = units_in_play(game, power)
    mix = game.edition.counters[power]
    return {unit: left for unit, count in mix.items() if (left := count - units.count(unit)) > 0}


def recruitable(game: StateFields, power: Power) -> list[Unit]:
    """The kinds of unit that a power has a counter for, leaving `tribal_hordes` out of account."""
    units, mix = units_in_play(game, power), game.edition.counters[power]
    return [
        unit
        for unit, count in mix.items()
        if units.count(unit) - game.tribal_hordes * (unit == "nomad_horde") < count
    ]


def extra_hordes(game: SetUp, power: Power) -> int:
    """The most Hordes beyond its mix that Tribes Unite, played every year, can give a power."""
    if not game.rules.new_stratagems:
        return 0
    return min(
        TRIBES[power] * game_length(game), MAX_UNITS - sum(game.edition.counters[power].values())
    )


def force_ids(game: SetUp, power: Power, rebel: bool) -> tuple[str, ...]:
    """Every id that a power's Loyal or Rebel Forces can come to need in this game."""
    units = sum(game.edition.counters[power].values()) + extra_hordes(game, power)
    places = len(game._map.areas) + (power in game._map.box_of)
    return _IDS[power, rebel][: min(units, places * (1 if rebel else FORCES_PER_AREA))]


def free_id(game: StateFields, power: Power, rebel: bool) -> str:
    taken = {force.id for force in game.forces}
    return next(id for id in _IDS[power, rebel] if id not in taken)
