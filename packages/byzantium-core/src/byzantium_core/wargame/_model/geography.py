"""The parts of a map, as data."""

from typing import Annotated, Final, Literal, TypeAlias

from attrs import frozen

from ..._codec.fields import Coordinate, Doc, Id, Length, Name, Range
from ..._codec.reading import Checked
from .pieces import Points, Power

MAX_AREAS: Final = 200
MAX_CITIES: Final = 200
MAX_AREA_CITIES: Final = 8
MAX_SEAS: Final = 20
MAX_BORDERS: Final = 2000
MAX_OUTLINE: Final = 4000

X: TypeAlias = Annotated[Coordinate, Doc("Grows to the right.")]
Y: TypeAlias = Annotated[Coordinate, Doc("Grows downwards.")]
Seas: TypeAlias = Annotated[tuple[Id, ...], Length(0, MAX_SEAS)]


@frozen
class Area(Checked):
    """A land area of the map, which Forces enter and a power can control."""

    id: Id
    name: Name
    x: X
    y: Y
    value: Annotated[Points, Doc("Its treasury value.")]
    terrain: Literal["clear", "mountains", "desert"] = "clear"
    coasts: Annotated[Seas, Doc("The seas from which a Force can land here.")] = ()
    outline: Annotated[
        tuple[Coordinate, ...],
        Length(0, MAX_OUTLINE),
        Doc("Its corners as x1, y1, x2, y2 and so on. Only drawings use it."),
    ] = ()

    def _check(self) -> None:
        from .._checks.edition import check_area

        check_area(self)


@frozen
class HomeBox(Checked):
    """A power's lands beyond the map, which no other power can enter."""

    id: Id
    name: Name
    x: X
    y: Y
    power: Power
    income: Points


@frozen
class Sea(Checked):
    """A sea, which Forces cross from a port and never stop in."""

    id: Id
    name: Name
    x: X
    y: Y


@frozen
class City(Checked):
    """A fortified city, which changes hands by siege."""

    id: Id
    name: Name
    x: X
    y: Y
    area: Id
    rating: Annotated[int, Range(1, 99), Doc("What a siege roll must reach.")]
    port: Annotated[Seas, Doc("The seas on which it is a port.")] = ()


@frozen
class Border(Checked):
    """A land border between two areas, or between an area and a home box."""

    between: Annotated[tuple[Id, ...], Length(2, 2)]
    danube: Annotated[bool, Doc("Whether it crosses the Danube.")] = False


Borders: TypeAlias = Annotated[tuple[Border, ...], Length(0, MAX_BORDERS)]


@frozen
class IstriaSplit(Checked):
    """How the map changes if `Rules.istria` is on: Istria, with Venice, is split from Croatia."""

    croatia: Annotated[Area, Doc("Replaces the area that has its id.")]
    istria: Annotated[Area, Doc("The new area.")]
    venice: Annotated[City, Doc("The new city, which stands in the new area.")]
    borders: Annotated[Borders, Doc("All borders of the two; the old area's are dropped.")]


@frozen
class BudaCrossing(Checked):
    """How the map changes if `Rules.buda` is on: Buda stands on both banks of the Danube."""

    city: Annotated[Id, Doc("The city that moves onto the Danube.")]
    bank: Annotated[Id, Doc("The second area that it then stands in.")]
    x: X
    y: Y
