"""An edition: the map, tables, costs, mixes and scenarios, as data."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Final, Literal, TypeAlias

from attrs import frozen

from ..._codec.component import Component
from ..._codec.fields import Added, Doc, Id, Length, Name, OrBuiltIn, Prose, Range, Tally
from ..._codec.reading import Checked
from .geography import (
    MAX_AREAS,
    MAX_CITIES,
    MAX_SEAS,
    Area,
    Borders,
    BudaCrossing,
    City,
    HomeBox,
    IstriaSplit,
    Sea,
)
from .pieces import (
    COLUMNS,
    MAX_TREASURY,
    MAX_UNITS,
    MAX_YEARS,
    BaseMarker,
    MarkerCount,
    Points,
    Power,
    Result,
    Table,
    Unit,
    Units,
)

DEFAULT_EDITION: Final = "reconstruction_2"
MAX_SCENARIOS: Final = 20
MAX_PAR_TABLES: Final = 14
"""The Byzantine has seven sets of opponents, and each plays with colonies or without."""

Price: TypeAlias = Annotated[int, Range(1, MAX_TREASURY)]
OpCost: TypeAlias = Annotated[int, Range(1, 99)]
ExtraOp: TypeAlias = Annotated[int, Range(0, 99)]
Column: TypeAlias = Annotated[tuple[Result, ...], Length(6, 6)]
Columns: TypeAlias = Annotated[tuple[Column, ...], Length(COLUMNS, COLUMNS)]


@frozen
class Costs(Checked):
    """Prices in Treasury Points, and the cost of each operation in Operations Points (OP)."""

    recruit: Annotated[Mapping[Unit, Price], Length(4, 4)]
    upkeep: Annotated[Mapping[Unit, Points], Length(4, 4)]
    marker: Price
    colony: Price
    colony_upkeep: Points
    colony_income: Points
    move: OpCost
    danube: Annotated[ExtraOp, Doc("Added to a move that crosses the Danube.")]
    rough: Annotated[ExtraOp, Doc("Added to a move into mountains or desert.")]
    sail: OpCost
    attack: OpCost
    siege: OpCost
    conversion: OpCost


@frozen
class Deployment(Checked):
    """A Force as it is set up at the start of a scenario or of a `position`."""

    area: Annotated[Id, Doc("An area, or the power's own home box.")]
    units: Units
    basileus: bool = False
    rebel: bool = False


@frozen
class Holdings(Checked):
    """What one power starts a scenario with: its treasury, par, areas, cities and Forces."""

    treasury: Points
    par: Annotated[
        Points,
        Doc("Taken off the power's score each time that it scores, unless a par table applies."),
    ]
    areas: Annotated[
        tuple[Id, ...], Length(0, MAX_AREAS), Doc("The areas it controls, with their cities.")
    ] = ()
    cities: Annotated[
        tuple[Id, ...], Length(0, MAX_CITIES), Doc("Cities it holds in areas that nobody controls.")
    ] = ()
    forces: Annotated[tuple[Deployment, ...], Length(0, MAX_UNITS)] = ()


@frozen
class ParTable(Checked):
    """The par, which is taken off a power's score each year, for one set of played powers."""

    pars: Annotated[
        Mapping[Power, Annotated[tuple[Points, ...], Length(2, MAX_YEARS + 1)]],
        Length(2, 4),
        Doc(
            "For each played power, its par in each of the scenario's years, and one more. "
            "The scoring at the game's end uses the par that follows its last year's."
        ),
    ]
    colonies: Annotated[
        bool, Doc("It is for games with `rules.colonies`, as in Sariego's variant, not without.")
    ] = False


@frozen
class IstriaStart(Checked):
    """How Istria is set up in one scenario, if `Rules.istria` is on."""

    militia: Annotated[Literal["rebel", "loyal"], Doc("The Frank Militia deployed there.")]
    holder: Annotated[Power | None, Doc("Who controls Istria and holds Venice.")] = None
    value: Annotated[Points | None, Doc("Its treasury value, if not the area's own.")] = None


@frozen
class Scenario(Checked):
    """A historical set-up. Scenarios are numbered from 1 in the order listed."""

    name: Name
    year: Annotated[int, Range(1, 9999), Doc("The first year.")]
    years: Annotated[int, Range(1, MAX_YEARS), Doc("How many years it lasts.")]
    order: Annotated[tuple[Power, ...], Length(4, 4), Doc("The order of play.")]
    powers: Annotated[Mapping[Power, Holdings], Length(4, 4)]
    history: Prose = ""
    istria: Annotated[IstriaStart | None, Doc("Needed for the `istria` switch.")] = None
    buda: Annotated[
        Power | None, Doc("Who holds Buda under the `buda` switch, if not its usual holder.")
    ] = None
    par_tables: Annotated[
        tuple[ParTable, ...],
        Length(0, MAX_PAR_TABLES),
        Added(),
        Doc("Pars by year and by who plays. A game that fits none uses each power's `par`."),
    ] = ()


@frozen(cache_hash=True, repr=False)
class Edition(Component):
    """The map, combat tables, costs, counters and scenarios that a game is played with."""

    built_ins: ClassVar[tuple[str, ...]] = (DEFAULT_EDITION, "reconstruction_1")

    id: Id
    areas: Annotated[tuple[Area, ...], Length(1, MAX_AREAS)]
    home_boxes: Annotated[tuple[HomeBox, ...], Length(0, 3)]
    seas: Annotated[tuple[Sea, ...], Length(0, MAX_SEAS)]
    cities: Annotated[tuple[City, ...], Length(1, MAX_CITIES)]
    capital: Annotated[Id, Doc("The city that is Constantinople.")]
    borders: Borders
    tables: Annotated[
        Mapping[Table, Columns],
        Length(3, 3),
        Doc("Each table's columns 1 to 8, and in each the results of the die's faces 1 to 6."),
    ]
    costs: Costs
    counters: Annotated[Mapping[Power, Units], Length(4, 4), Doc("Each power's counter mix.")]
    markers: Annotated[
        Mapping[BaseMarker, MarkerCount], Tally(), Doc("The marker mix, without the variant's.")
    ]
    scenarios: Annotated[tuple[Scenario, ...], Length(1, MAX_SCENARIOS)]
    istria: Annotated[IstriaSplit | None, Doc("Needed for the `istria` switch.")] = None
    buda: Annotated[BudaCrossing | None, Doc("Needed for the `buda` switch.")] = None
    name: Name | None = None
    backdrop: Annotated[
        Literal["mediterranean"] | None, Doc("The coastline to draw behind the map.")
    ] = None
    tribes_in_any_order: Annotated[
        bool,
        Added(),
        Doc("The Hordes of Tribes Unite use up no counter until that turn's recruitment is over."),
    ] = False

    @cached_property
    def _maps(self) -> dict[tuple[int, bool, bool], Any]:
        """Each `Map` worked out so far, by scenario and by the two switches that change it."""
        return {}

    def _check(self) -> None:
        from .._checks.edition import check_edition

        check_edition(self)

    def __repr__(self) -> str:
        return f"<Edition {self.id}: {len(self.areas)} areas, {len(self.scenarios)} scenarios>"


EditionOrId: TypeAlias = Annotated[
    Edition, OrBuiltIn(), Doc("A built-in edition's id, or a custom edition in full.")
]
