"""Where each name, symbol and counter goes. It depends on the map alone, so it is fixed in play."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice, product
from math import hypot
from typing import Final, NamedTuple

from ..._svg.coastline import seas
from ..._svg.lettering import LINE, ems, haloed, label, shorten, text
from ..._svg.markup import Markup, Point, at, element, hook, inert, join, trace
from ..._svg.palette import DEEP, SEA
from ..._svg.space import Box, Space, spiral
from .._model.edition import Edition
from .._model.map import Map
from .borders import borders, sea_lanes
from .geometry import Geometry, map_geometry
from .outlines import Polygon, simplified
from .shapes import COUNTER

BADGE: Final = 30
BADGE_ROW: Final = 3.4 * BADGE
"""The width that is kept free for a place's badges."""
_NAME: Final = 25
_CITY: Final = 44
_SLOTS: Final = 6
_NEARBY: Final = sorted(
    product(range(-156, 157, 12), range(-120, 121, 10)), key=lambda by: hypot(by[0] * 0.8, by[1])
)


class Layout(NamedTuple):
    """The parts of the picture that never change in a game, and the points for those that do."""

    geometry: Geometry
    paths: Mapping[str, str]
    lanes: Markup
    water: Markup  # Painted over the areas' colours.
    borders: Markup
    names: Markup
    seas: Markup
    centres: Mapping[str, Point]
    badged: frozenset[str]
    cities: Mapping[str, Point]
    slots: Mapping[str, list[Point]]
    space: Space


@lru_cache(maxsize=8)
def layout(edition: Edition, istria: bool, buda: bool) -> Layout:
    # Scenarios share their geography, so any that allows the switches will do.
    scenario = next(i for i, each in enumerate(edition.scenarios, 1) if each.istria or not istria)
    map, backdrop = Map(edition, scenario, istria, buda), edition.backdrop is not None
    geometry = map_geometry(map)
    space = Space(geometry.frame.inside)
    crossings = borders(map, geometry, space, backdrop=backdrop)
    paths = {id: trace(outline, closed=True) for id, outline in geometry.outlines.items()}
    geometry = geometry._replace(
        outlines={id: simplified(outline) for id, outline in geometry.outlines.items()}
    )
    cities = {
        id: space.take_first(_around(point, 16), _CITY, _CITY) or point
        for id, point in geometry.cities.items()
    }
    names, badges = [], {}
    for id in map.places:
        if heading := _heading(map, geometry, space, id):
            names.append(heading[0])
            badges[id] = heading[1]
    centres = {**geometry.places, **badges}
    # Two counters in each area matter more than where a city's name goes.
    free = {id: _slots(geometry, space, id, centres[id]) for id in map.places}
    slots = {id: list(islice(free[id], 2)) for id in map.places}
    for id, city in map.cities.items():
        words = f"{shorten(city.name, 12)} {city.rating}"
        names.append(label(space, words, cities[id], _CITY / 2, 20, font_style="italic"))
    waters = [_sea(map, space, id, point, backdrop=backdrop) for id, point in geometry.seas.items()]
    for id in map.places:
        slots[id] += islice(free[id], _SLOTS - len(slots[id]))
    return Layout(
        geometry=geometry,
        paths=paths,
        lanes=Markup() if backdrop else sea_lanes(map, geometry),
        water=seas(geometry.frame) if backdrop else Markup(),
        borders=inert(crossings),
        names=inert(*names),
        seas=join(waters),
        centres=centres,
        badged=frozenset(badges),
        cities=cities,
        slots=slots,
        space=space,
    )


def _around(point: Point, step: float) -> Iterator[Point]:
    return islice(spiral(point, step, step), 225)


def _within(
    geometry: Geometry, id: str, centre: Point, width: float, height: float
) -> Iterator[Point]:
    """Centres near `centre` for a box that lies in the place, or very nearly."""
    outline = geometry.outlines[id]
    bounds, polygon = Box.bounding(outline), Polygon(outline)
    across, down = width * 0.42, height * 0.42
    for dx, dy in _NEARBY:
        x, y = centre[0] + dx, centre[1] + dy
        if (
            bounds.left + across <= x <= bounds.right - across
            and bounds.top + down <= y <= bounds.bottom - down
            and (x - across, y - down) in polygon
            and (x + across, y + down) in polygon
            and (x - across, y + down) in polygon
            and (x + across, y - down) in polygon
        ):
            yield x, y


def _heading(map: Map, geometry: Geometry, space: Space, id: str) -> tuple[Markup, Point] | None:
    """A place's name, and the centre of the row of badges under it, if there is room."""
    place = map.areas.get(id) or map.boxes[id]
    name = shorten(place.name, 11)
    size = min(_NAME, 190 / max(ems(name), 1))
    width, height = max(ems(name) * size, BADGE_ROW), LINE * size + BADGE
    x, y = geometry.places[id]
    goal = x, y - (60 if id in map.boxes else 24)
    spots = chain(_within(geometry, id, goal, width * 0.8, height), _around(goal, 20))
    if (centre := space.take_first(spots, width, height)) is None:
        return None
    x, y = centre
    return haloed(name, (x, y - BADGE / 2), size), (x, y + LINE * size / 2)


def _slots(geometry: Geometry, space: Space, id: str, near: Point) -> Iterator[Point]:
    """Free points for counters in a place. Each is reserved in `space` as it is yielded."""
    spots = _within(geometry, id, (near[0], near[1] + 12), COUNTER[0] * 0.7, COUNTER[1] * 0.7)
    while slot := space.take_first(spots, *COUNTER):
        yield slot


def _sea(map: Map, space: Space, id: str, point: Point, *, backdrop: bool) -> Markup:
    sea = map.seas[id]
    first, _, rest = sea.name.partition(" ")
    lines = [shorten(line, 10) for line in (first, rest) if line]
    size = 22
    width, height = max([0, *(ems(line) for line in lines)]) * size, LINE * size * len(lines)
    centre = space.take_first(_around(point, 12), width, height)
    x, y = centre or point
    pool = element(
        "ellipse", class_="spot", rx=width / 2 + 16, ry=height / 2 + 14,
        fill="none" if backdrop else SEA, pointer_events="all",
    )  # fmt: skip
    words = [
        text(line, (0, LINE * size * (i + 0.5) - height / 2), size, fill=DEEP, font_style="italic")
        for i, line in enumerate(lines if centre else [])
    ]
    return hook("place", id, (x, y), sea.name, at((x, y), pool, *words))
