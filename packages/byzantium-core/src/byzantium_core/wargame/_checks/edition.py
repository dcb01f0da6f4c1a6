"""What makes an edition playable."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from ..._base.errors import InvalidData, require
from .._model.edition import Edition, Holdings, Scenario
from .._model.geography import MAX_AREA_CITIES, Area, Border, City, IstriaSplit
from .._model.pieces import FORCES_PER_AREA, MAX_MARKERS, MAX_UNITS, Power
from .ids import require_distinct, require_known


def check_area(area: Area) -> None:
    require_distinct(area.coasts, "coasts")
    size = len(area.outline)
    require(size % 2 == 0 and size not in (2, 4), "outline", "needs three or more x, y pairs")


def check_edition(edition: Edition) -> None:
    areas = {area.id: area for area in edition.areas}
    places = dict.fromkeys([*areas, *[box.id for box in edition.home_boxes]])
    cities = {city.id: city for city in edition.cities}
    _check_map(edition, areas, places)
    require_known("city", edition.capital, cities, "capital")
    if edition.istria:
        try:
            _check_istria(edition, edition.istria, areas, places)
        except InvalidData as error:
            raise error.inside("istria") from None
    if buda := edition.buda:
        require_known("city", buda.city, cities, "buda.city")
        require_known("area", buda.bank, areas, "buda.bank")
        require(buda.bank != cities[buda.city].area, "buda.bank", "the city already stands there")
    _check_mixes(edition)
    for number, scenario in enumerate(edition.scenarios):
        try:
            _check_scenario(edition, scenario, areas, cities)
        except InvalidData as error:
            raise error.inside(number).inside("scenarios") from None


def _check_map(edition: Edition, areas: Mapping[str, Area], places: Collection[str]) -> None:
    require_distinct([area.id for area in edition.areas], "areas")
    require_distinct([*areas, *[box.id for box in edition.home_boxes]], "home_boxes")
    require_distinct([box.power for box in edition.home_boxes], "home_boxes")
    require_distinct([sea.id for sea in edition.seas], "seas")
    require_distinct([city.id for city in edition.cities], "cities")
    for number, box in enumerate(edition.home_boxes):
        field = f"home_boxes[{number}].power"
        require(box.power != "byzantine", field, "the Byzantine has no home box")
    for number, area in enumerate(edition.areas):
        _check_coasts(edition, area, f"areas[{number}]")
    for number, city in enumerate(edition.cities):
        _check_city(city, areas, f"cities[{number}]")
    for id, count in Counter(city.area for city in edition.cities).items():
        message = f"{id!r} holds {count} cities; the limit is {MAX_AREA_CITIES}"
        require(count <= MAX_AREA_CITIES, "cities", message)
    _check_borders(edition.borders, places)


def _check_coasts(edition: Edition, area: Area, field: str) -> None:
    for sea in area.coasts:
        require_known("sea", sea, [each.id for each in edition.seas], f"{field}.coasts")


def _check_city(city: City, areas: Mapping[str, Area], field: str) -> None:
    require_known("area", city.area, areas, f"{field}.area")
    for sea in city.port:
        require_known(f"coast of {city.area}", sea, areas[city.area].coasts, f"{field}.port")


def _check_borders(borders: Iterable[Border], places: Collection[str]) -> None:
    seen = set()
    for number, border in enumerate(borders):
        field, pair = f"borders[{number}].between", frozenset(border.between)
        for place in border.between:
            require_known("area", place, places, field)
        require(len(pair) == 2, field, "an area cannot border itself")
        require(pair not in seen, field, "this border is listed twice")
        seen.add(pair)


def _check_istria(
    edition: Edition, split: IstriaSplit, areas: Mapping[str, Area], places: Collection[str]
) -> None:
    croatia, istria = split.croatia, split.istria
    require_known("area", croatia.id, areas, "croatia.id")
    require(istria.id not in places, "istria.id", f"{istria.id!r} is already on the map")
    _check_coasts(edition, croatia, "croatia")
    _check_coasts(edition, istria, "istria")
    _check_city(split.venice, {istria.id: istria}, "venice")
    for city in edition.cities:
        require(city.id != split.venice.id, "venice.id", f"{city.id!r} is already on the map")
    _check_borders(split.borders, dict.fromkeys([*places, istria.id]))
    for number, border in enumerate(split.borders):
        touches = croatia.id in border.between or istria.id in border.between
        require(touches, f"borders[{number}].between", f"must name {croatia.id} or {istria.id}")


def _check_mixes(edition: Edition) -> None:
    for power, mix in edition.counters.items():
        size = sum(mix.values())
        require(size <= MAX_UNITS, f"counters.{power}", f"{size} units; the limit is {MAX_UNITS}")
    size = sum(edition.markers.values())
    require(size <= MAX_MARKERS, "markers", f"{size} markers; the limit is {MAX_MARKERS}")


def _check_scenario(
    edition: Edition, scenario: Scenario, areas: Mapping[str, Area], cities: Mapping[str, City]
) -> None:
    require_distinct(scenario.order, "order")
    controlled = [area for holdings in scenario.powers.values() for area in holdings.areas]
    require_distinct(controlled, "powers")
    require_distinct(
        [city for holdings in scenario.powers.values() for city in holdings.cities], "powers"
    )
    taken = set(controlled)
    for power, holdings in scenario.powers.items():
        field = f"powers.{power}"
        for area in holdings.areas:
            require_known("area", area, areas, f"{field}.areas")
        for city in holdings.cities:
            require_known("city", city, cities, f"{field}.cities")
            message = f"{city!r} goes with its area, which is controlled"
            require(cities[city].area not in taken, f"{field}.cities", message)
        units = _check_forces(edition, power, holdings, areas, f"{field}.forces")
        units["militia"] += power == "frank" and scenario.istria is not None
        for unit, count in units.items():
            mix = edition.counters[power].get(unit, 0)  # type: ignore[call-overload]
            require(count <= mix, f"{field}.forces", f"{count} {unit}; the counter mix has {mix}")


def _check_forces(
    edition: Edition, power: Power, holdings: Holdings, areas: Collection[str], field: str
) -> Counter[str]:
    """Check a power's deployment, and count its units."""
    places = dict.fromkeys([*areas, *[box.id for box in edition.home_boxes if box.power == power]])
    units: Counter[str] = Counter()
    for number, force in enumerate(holdings.forces):
        require_known("area", force.area, places, f"{field}[{number}].area")
        require(force.units, f"{field}[{number}].units", "a Force needs at least one unit")
        require(not (force.rebel and force.basileus), f"{field}[{number}]", "Rebels have no leader")
        units.update(force.units)
    require(sum(force.basileus for force in holdings.forces) <= 1, field, "has a second Basileus")
    check_stacking([(power, force.area, force.rebel) for force in holdings.forces], field)
    return units


def check_stacking(forces: Iterable[tuple[Power, str, bool]], field: str) -> None:
    """Check Forces, each given as its power, its place and whether it is Rebel."""
    for (power, area, rebel), count in Counter(forces).items():
        if count > (limit := 1 if rebel else FORCES_PER_AREA):
            kind = f"{'Rebel' if rebel else 'Loyal'} {power} Forces"
            raise InvalidData(f"{count} {kind} in {area!r}; the limit is {limit}", field)
