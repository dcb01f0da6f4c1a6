"""The fixed facts that a frontend needs beside a view."""

from collections.abc import Mapping
from typing import Annotated, Final

from attrs import fields_dict, frozen

from ..._base.errors import require
from ..._base.frozen_map import FrozenMap
from ..._codec.fields import Doc, Id
from ..._codec.saving import load_argument
from ..._play.arguments import require_kind
from ..._play.options import RuleOption, rule_options
from ..._svg.coastline import Coastline, coastline
from ..._svg.palette import SHADES, Shades
from .._model.edition import DEFAULT_EDITION, MAX_SCENARIOS, Columns, Edition, EditionOrId, Scenario
from .._model.geography import MAX_AREAS, MAX_BORDERS, MAX_CITIES, MAX_SEAS, Area, Border, City
from .._model.info import POWER_INFO, RESULT_INFO, UNIT_INFO, PowerInfo, ResultInfo, UnitInfo
from .._model.map import map_of
from .._model.names import titled
from .._model.options import Rules
from .._model.pieces import (
    MARKERS,
    MAX_MARKERS,
    MAX_TREASURY,
    MAX_UNITS,
    MAX_YEARS,
    POWERS,
    TABLES,
    MarkerInfo,
    Power,
    Table,
)
from .._model.state import State
from .._model.view import View
from .._rules.home_areas import home_areas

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
class VariantPart:
    """One of the switches that make up Sariego's variant."""

    name: Annotated[str, Doc("Its field of `Rules`.")]
    players: Annotated[tuple[int, ...], Doc("The numbers of players that can use it.")]
    needs: Annotated[tuple[str, ...], Doc("The switches that must be on with it.")]


_VARIANT: Final = tuple(
    VariantPart(
        name,
        tuple(count for count in (2, 3, 4) if getattr(Rules.sariego(count), name)),
        ("colonies",) if name == "home_areas" else (),
    )
    for name in fields_dict(Rules)
    if name != "colonies" and getattr(Rules.sariego(2), name) is True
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
    city_areas: Annotated[
        Mapping[Id, tuple[Id, ...]], Doc("By city: the areas that it stands in. Buda may have two.")
    ]
    home_areas: Annotated[
        Mapping[Id, tuple[Power, ...]],
        Doc("By place: the powers whose Home Area it is in this state. Empty without the switch."),
    ]
    variant: Annotated[tuple[VariantPart, ...], Doc("The parts of Sariego's variant.")]
    power_info: Annotated[tuple[PowerInfo, ...], Doc("The name and colours of each of `powers`.")]
    units: tuple[UnitInfo, ...]
    results: Annotated[tuple[ResultInfo, ...], Doc("What the combat tables can give.")]
    table_names: Annotated[Mapping[Table, str], Doc("By combat table: its name.")]
    shades: Shades
    coastline: Coastline


def catalogue(
    state: State | View | None = None, *, edition: Edition | str | None = None
) -> Catalogue:
    """The fixed facts that a frontend needs: the map, tables, scenarios, markers and options.

    With a state or a view, the map is as its scenario and rules leave it. Otherwise it is that of
    `edition`: a custom edition, a built-in one's id, or `None` for the default one.
    """
    if state is None:
        named = DEFAULT_EDITION if edition is None else edition
        parts: Edition = load_argument("edition", named, EditionOrId)
        map = map_of(parts, 1, Rules())
    else:
        require_kind("state", state, State | View)
        require(edition is None, "edition", "give a state or an edition, not both")
        parts, map = state.edition, state._map
    return Catalogue(
        edition=parts,
        built_in_editions=Edition.built_ins,
        areas=tuple(map.areas.values()),
        cities=tuple(map.cities.values()),
        borders=map.borders,
        powers=POWERS,
        scenarios=parts.scenarios,
        tables=parts.tables,
        markers=tuple(MARKERS.values()),
        rule_options=rule_options(Rules),
        limits=_LIMITS,
        city_areas=FrozenMap(map.banks),
        home_areas=FrozenMap({} if state is None else home_areas(state)),
        variant=_VARIANT,
        power_info=POWER_INFO,
        units=UNIT_INFO,
        results=RESULT_INFO,
        table_names=FrozenMap({table: titled(table) for table in TABLES}),
        shades=SHADES,
        coastline=coastline() if parts.backdrop else (),
    )
