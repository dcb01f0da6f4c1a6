"""The map in force: an edition's, as one scenario and the Istria and Buda switches leave it."""

from functools import partial
from typing import NamedTuple

from attrs import evolve

from ..._base.memo import Memo
from .edition import Edition
from .geography import Area, Border, City
from .options import Rules
from .pieces import Power


class Exit(NamedTuple):
    """A way out of a place by land."""

    to: str
    cost: int
    """In OP, before the Danube."""
    danube: bool


class Map:
    """Look-up tables that never change. A place is an area or a home box."""

    def __init__(self, edition: Edition, scenario: int, istria: bool, buda: bool) -> None:
        self.scenario = edition.scenarios[scenario - 1]
        self.areas: dict[str, Area] = {area.id: area for area in edition.areas}
        self.boxes = {box.id: box for box in edition.home_boxes}
        self.seas = {sea.id: sea for sea in edition.seas}
        self.cities: dict[str, City] = {city.id: city for city in edition.cities}
        self.borders: tuple[Border, ...] = edition.borders
        self.banks: dict[str, tuple[str, ...]] = {city.id: (city.area,) for city in edition.cities}
        """The areas that each city stands in: one, but two for Buda on the Danube."""
        self.start_control: dict[str, Power] = {}
        self.start_cities: dict[str, Power] = {}
        self.buda: str | None = None
        """The city on the Danube, under the `buda` switch."""
        self.par_tables = {
            (frozenset(table.pars), table.colonies): table.pars
            for table in self.scenario.par_tables
        }
        """Each power's pars, by the played powers and by whether colonies are in use."""
        self._read_holdings()
        if istria:
            self._split_istria(edition)
        if buda:
            self._move_buda(edition)
        self._index(edition)

    def _read_holdings(self) -> None:
        for power, holdings in self.scenario.powers.items():
            self.start_control |= dict.fromkeys(holdings.areas, power)
            self.start_cities |= dict.fromkeys(holdings.cities, power)
        for city in self.cities.values():
            if city.area in self.start_control:
                self.start_cities[city.id] = self.start_control[city.area]

    def _split_istria(self, edition: Edition) -> None:
        """Variant 1: Croatia is split at the Danube, and Istria holds Venice."""
        split, start = edition.istria, self.scenario.istria
        assert split
        assert start
        croatia, istria, venice = split.croatia, split.istria, split.venice
        self.areas[croatia.id] = croatia
        self.areas[istria.id] = istria if start.value is None else evolve(istria, value=start.value)
        self.cities[venice.id] = venice
        self.banks[venice.id] = (istria.id,)
        kept = [border for border in self.borders if croatia.id not in border.between]
        self.borders = (*kept, *split.borders)
        if start.holder:
            self.start_control[istria.id] = self.start_cities[venice.id] = start.holder

    def _move_buda(self, edition: Edition) -> None:
        """Variant 2: Buda stands on the Danube, and so in the areas on both banks."""
        crossing = edition.buda
        assert crossing
        self.buda = buda = crossing.city
        self.cities[buda] = evolve(self.cities[buda], x=crossing.x, y=crossing.y)
        self.banks[buda] += (crossing.bank,)
        if self.scenario.buda:
            self.start_cities[buda] = self.scenario.buda

    def _index(self, edition: Edition) -> None:
        self.values = {id: area.value for id, area in self.areas.items()}
        self.values |= {id: box.income for id, box in self.boxes.items()}
        self.places = tuple(self.values)
        self.box_of: dict[Power, str] = {box.power: id for id, box in self.boxes.items()}
        self.cities_in: dict[str, list[str]] = {place: [] for place in self.places}
        for city, banks in self.banks.items():
            for bank in banks:
                self.cities_in[bank].append(city)
        self.ports_in = {
            place: [self.cities[id] for id in ids if self.cities[id].port]
            for place, ids in self.cities_in.items()
        }
        self.coasts: dict[str, list[str]] = {sea: [] for sea in self.seas}
        for area in self.areas.values():
            for sea in area.coasts:
                self.coasts[sea].append(area.id)
        self.coasts_of = Memo(partial(_coasts_of, self.coasts))
        """The areas on any of some seas, each listed once."""
        self.exits: dict[str, list[Exit]] = {place: [] for place in self.places}
        costs = edition.costs
        for border in self.borders:
            for here, there in (border.between, border.between[::-1]):
                rough = there in self.areas and self.areas[there].terrain != "clear"
                self.exits[here].append(
                    Exit(there, costs.move + costs.rough * rough, border.danube)
                )


def _coasts_of(coasts: dict[str, list[str]], seas: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys([area for sea in seas for area in coasts[sea]]))


def map_of(edition: Edition, scenario: int, rules: Rules) -> Map:
    """The map for a scenario and rules. It is built once, and kept on the edition."""
    key = (scenario, rules.istria, rules.buda)
    found: Map | None = edition._maps.get(key)
    if found is None:
        found = edition._maps[key] = Map(edition, *key)
    return found
