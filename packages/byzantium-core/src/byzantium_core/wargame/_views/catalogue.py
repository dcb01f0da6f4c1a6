"""The fixed facts that a frontend needs beside a view."""

from collections.abc import Mapping
from typing import Annotated, Final

from attrs import frozen

from ..._base.frozen_map import FrozenMap
from ..._codec.fields import Doc, Id
from ..._play.options import RuleOption, rule_options
from .._model.edition import DEFAULT_EDITION, MAX_SCENARIOS, Columns, Edition, Scenario
from .._model.geography import MAX_AREAS, MAX_BORDERS, MAX_CITIES, MAX_SEAS, Area, Border, City
from .._model.map import map_of
from .._model.options import Rules
from .._model.pieces import (
    MARKERS,
    MAX_MARKERS,
    MAX_TREASURY,
    MAX_UNITS,
    MAX_YEARS,
    POWERS,
    MarkerInfo,
    Power,
    Table,
)
from .._model.state import State
from .._model.view import View

_LIMITS: Final = FrozenMap(
    {
        "areas": MAX_AREAS,
        "borders": MAX_BORDERS,
        "cities": MAX_CITIES,
        "markers": MAX_MARKERS,
        "scenarios": MAX_SCENARIOS,
        "seas": MAX_SEAS,
        "treasury": MAX_TREASURY,
        "units": MAX_UNITS,
        "years": MAX_YEARS,
    }
)


@frozen
class Catalogue:
    """The edition, pieces and options of the wargame."""

    edition: Annotated[Edition, Doc("In full, even when it is built in.")]
    built_in_editions: tuple[Id, ...]
    areas: Annotated[tuple[Area, ...], Doc("As the state's scenario and switches leave them.")]
    cities: Annotated[tuple[City, ...], Doc("As the state's switches leave them.")]
    borders: Annotated[tuple[Border, ...], Doc("As the state's switches leave them.")]
    powers: tuple[Power, ...]
    scenarios: Annotated[tuple[Scenario, ...], Doc("The first is scenario 1.")]
    tables: Annotated[Mapping[Table, Columns], Doc("By table, column and face of the die.")]
    markers: tuple[MarkerInfo, ...]
    rule_options: tuple[RuleOption, ...]
    limits: Annotated[Mapping[str, int], Doc("The most that an edition may hold.")]


def catalogue(state: State | View | None = None) -> Catalogue:
    """The catalogue for a state's or a view's edition and map, or for the default ones."""
    edition = Edition.built_in(DEFAULT_EDITION) if state is None else state.edition
    map = map_of(edition, 1, Rules()) if state is None else state._map
    return Catalogue(
        edition=edition,
        built_in_editions=Edition.built_ins,
        areas=tuple(map.areas.values()),
        cities=tuple(map.cities.values()),
        borders=map.borders,
        powers=POWERS,
        scenarios=edition.scenarios,
        tables=edition.tables,
        markers=tuple(MARKERS.values()),
        rule_options=rule_options(Rules),
        limits=_LIMITS,
    )
