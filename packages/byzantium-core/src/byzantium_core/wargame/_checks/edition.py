"""What makes an edition playable. Each `with found:` block is checked whatever the others find."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Final

from ..._base.errors import InvalidData, require, unknown
from ..._base.mistakes import Mistakes
from ..._codec.saving import check_size
from .._model.edition import Edition, Holdings, Scenario
from .._model.geography import MAX_AREA_CITIES, Area, Border, City, IstriaSplit
from .._model.names import titled, units_counted
from .._model.pieces import FORCES_PER_AREA, MAX_MARKERS, MAX_UNITS, Power, Unit
from .ids import require_distinct, require_known
from .pars import check_par_tables

# An edition with no more outline numbers, pars and Forces than these is within the size limit.
_SURELY_FEW_NUMBERS: Final = 100_000
_SURELY_FEW_FORCES: Final = 5_000


def check_area(area: Area) -> None:
    require_distinct(area.coasts, "coasts")
    size = len(area.outline)
    require(size % 2 == 0 and size not in (2, 4), "outline", "needs three or more x, y pairs")


def check_edition(edition: Edition) -> None:
    """Raise `InvalidData` with the edition's mistakes. It may be a `Partial`."""
    found = Mistakes()
    areas = {area.id: area for area in edition.areas}
    places = dict.fromkeys([*areas, *[box.id for box in edition.home_boxes]])
    cities = {city.id: city for city in edition.cities}
    with found:
        _check_ids(found, edition, areas)
    with found:
        _check_map(found, edition, areas)
    with found:
        _check_borders(found, edition.borders, places, "borders")
    with found:
        require_known("city", edition.capital, cities, "capital")
    with found:
        if edition.istria:
            _check_istria(found, edition, edition.istria, areas, places)
    with found:
        if buda := edition.buda:
            _check_known(found, "city", [buda.city], cities, "buda.city")
            require_known("area", buda.bank, areas, "buda.bank")
            stands_there = buda.city in cities and buda.bank == cities[buda.city].area
            require(not stands_there, "buda.bank", "the city already stands there")
    with found:
        _check_mixes(found, edition)
    with found:
        for number, scenario in enumerate(edition.scenarios):
            with found:
                _check_scenario(found, edition, scenario, areas, cities, f"scenarios[{number}]")
    found.raise_any()
    numbers = sum(len(area.outline) for area in edition.areas)
    tables = [table for each in edition.scenarios for table in each.par_tables]
    numbers += sum(len(pars) for table in tables for pars in table.pars.values())
    forces = sum(len(own.forces) for each in edition.scenarios for own in each.powers.values())
    if numbers > _SURELY_FEW_NUMBERS or forces > _SURELY_FEW_FORCES:
        check_size(edition)


def _check_known(
    found: Mistakes, what: str, ids: Iterable[str], valid: Collection[str], field: str
) -> None:
    for id in ids:
        if id not in valid:
            found.add(unknown(what, id, valid, field))


def _check_ids(found: Mistakes, edition: Edition, areas: Collection[str]) -> None:
    with found:
        require_distinct([area.id for area in edition.areas], "areas")
    with found:
        require_distinct([*areas, *[box.id for box in edition.home_boxes]], "home_boxes")
    with found:
        require_distinct([box.power for box in edition.home_boxes], "home_boxes")
    with found:
        require_distinct([sea.id for sea in edition.seas], "seas")
    with found:
        require_distinct([city.id for city in edition.cities], "cities")
    for number, box in enumerate(edition.home_boxes):
        field = f"home_boxes[{number}].power"
        require(box.power != "byzantine", field, "the Byzantine has no home box")


def _check_map(found: Mistakes, edition: Edition, areas: Mapping[str, Area]) -> None:
    seas = [sea.id for sea in edition.seas]
    for number, area in enumerate(edition.areas):
        with found:
            _check_known(found, "sea", area.coasts, seas, f"areas[{number}].coasts")
    for number, city in enumerate(edition.cities):
        with found:
            _check_city(found, city, areas, seas, f"cities[{number}]")
    for id, count in Counter(city.area for city in edition.cities).items():
        if count > MAX_AREA_CITIES:
            message = f"{id!r} holds {count} cities; the limit is {MAX_AREA_CITIES}"
            found.add(InvalidData(message, "cities"))


def _check_city(
    found: Mistakes, city: City, areas: Mapping[str, Area], seas: Collection[str], field: str
) -> None:
    require_known("area", city.area, areas, f"{field}.area")
    coasts = areas[city.area].coasts
    if city.port and all(sea in seas for sea in coasts):  # A misspelt coast is the area's mistake.
        _check_known(found, f"coast of {city.area}", city.port, coasts, f"{field}.port")


def _check_borders(
    found: Mistakes, borders: Iterable[Border], places: Collection[str], list_field: str
) -> None:
    seen = set()
    for number, border in enumerate(borders):
        with found:
            field, pair = f"{list_field}[{number}].between", frozenset(border.between)
            _check_known(found, "area", border.between, places, field)
            require(len(pair) == 2, field, "an area cannot border itself")
            require(pair not in seen, field, "this border is listed twice")
            seen.add(pair)


def _check_istria(
    found: Mistakes,
    edition: Edition,
    split: IstriaSplit,
    areas: Mapping[str, Area],
    places: Collection[str],
) -> None:
    croatia, istria, venice = split.croatia, split.istria, split.venice
    require_known("area", croatia.id, areas, "istria.croatia.id")
    require(istria.id not in places, "istria.istria.id", f"{istria.id!r} is already on the map")
    seas, before = [sea.id for sea in edition.seas], len(found)
    _check_known(found, "sea", croatia.coasts, seas, "istria.croatia.coasts")
    _check_known(found, "sea", istria.coasts, seas, "istria.istria.coasts")
    with found:
        _check_city(found, venice, {istria.id: istria}, seas, "istria.venice")
    with found:
        is_new = all(city.id != venice.id for city in edition.cities)
        require(is_new, "istria.venice.id", f"{venice.id!r} is already on the map")
    _check_borders(found, split.borders, dict.fromkeys([*places, istria.id]), "istria.borders")
    if len(found) == before:  # A misspelt id would fail this too.
        for number, border in enumerate(split.borders):
            if croatia.id not in border.between and istria.id not in border.between:
                message = f"must name {croatia.id} or {istria.id}"
                found.add(InvalidData(message, f"istria.borders[{number}].between"))


def _check_mixes(found: Mistakes, edition: Edition) -> None:
    for power, mix in edition.counters.items():
        if (size := sum(mix.values())) > MAX_UNITS:
            found.add(InvalidData(f"{size} units; the limit is {MAX_UNITS}", f"counters.{power}"))
    size = sum(edition.markers.values())
    require(size <= MAX_MARKERS, "markers", f"{size} markers; the limit is {MAX_MARKERS}")


def _check_scenario(
    found: Mistakes,
    edition: Edition,
    scenario: Scenario,
    areas: Mapping[str, Area],
    cities: Mapping[str, City],
    field: str,
) -> None:
    with found:
        require_distinct(scenario.order, f"{field}.order")
    controlled = [area for holdings in scenario.powers.values() for area in holdings.areas]
    with found:
        require_distinct(controlled, f"{field}.powers")
    with found:
        held = [city for holdings in scenario.powers.values() for city in holdings.cities]
        require_distinct(held, f"{field}.powers")
    with found:
        check_par_tables(found, scenario, f"{field}.par_tables")
    taken = set(controlled)
    for power, holdings in scenario.powers.items():
        own = f"{field}.powers.{power}"
        _check_known(found, "area", holdings.areas, areas, f"{own}.areas")
        with found:
            for city in holdings.cities:
                _check_known(found, "city", [city], cities, f"{own}.cities")
                if city in cities and cities[city].area in taken:
                    message = f"{city!r} goes with its area, which is controlled"
                    found.add(InvalidData(message, f"{own}.cities"))
        with found:
            units = _check_forces(found, edition, power, holdings, areas, f"{own}.forces")
            if power == "frank" and scenario.istria:
                units["militia"] = units.get("militia", 0) + 1
            for unit, count in units.items():
                mix = edition.counters[power].get(unit, 0)
                check_mix(power, unit, count, mix, f"{own}.forces")


def _check_forces(
    found: Mistakes,
    edition: Edition,
    power: Power,
    holdings: Holdings,
    areas: Collection[str],
    field: str,
) -> dict[Unit, int]:
    """Check a power's deployment, and count its units."""
    boxes = [box.id for box in edition.home_boxes if box.power == power]
    units: dict[Unit, int] = {}
    for number, force in enumerate(holdings.forces):
        with found:
            own = f"{field}[{number}]"
            if force.area not in areas and force.area not in boxes:
                found.add(unknown("area", force.area, [*areas, *boxes], f"{own}.area"))
            require(force.units, f"{own}.units", "a Force needs at least one unit")
            require(not (force.rebel and force.basileus), own, "Rebels have no leader")
            for unit, count in force.units.items():
                units[unit] = units.get(unit, 0) + count
    require(sum(force.basileus for force in holdings.forces) <= 1, field, "has a second Basileus")
    check_stacking([(power, force.area, force.rebel) for force in holdings.forces], field)
    return units


def check_mix(power: Power, unit: Unit, count: int, most: int, field: str) -> None:
    """Refuse more units of a kind than the power has counters for."""
    if count > most:
        has = f"the {titled(power)} has {units_counted(count, unit)}"
        raise InvalidData(f"{has}; its counter mix has {most}", field)


def check_stacking(
    forces: Iterable[tuple[Power, str, bool]], field: str, name: Callable[[str], str] = repr
) -> None:
    """Check Forces, each as its power, its place and whether it is Rebel. `name` prints a place."""
    for (power, area, rebel), count in Counter(forces).items():
        if count > (limit := 1 if rebel else FORCES_PER_AREA):
            kind = f"{'Rebel' if rebel else 'Loyal'} {titled(power)} Forces"
            raise InvalidData(f"{count} {kind} in {name(area)}; the limit is {limit}", field)
