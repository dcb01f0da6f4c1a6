"""Where an edition's places fall on the drawing."""

from collections.abc import Mapping
from math import dist
from typing import Final, NamedTuple

from ..._svg.frame import Frame, scale_for
from ..._svg.markup import Point
from ..._svg.space import Box, spread
from .._model.map import Map
from .outlines import Outline, corners

_STEP: Final = 300
_MIN_OUTLINE_WIDTH: Final = 20
# An area with no outline, or a tiny one, is an octagon. A home box is a rectangle.
_OCTAGON: Final = (
    (-60, -95), (60, -95), (105, -50), (105, 50), (60, 95), (-60, 95), (-105, 50), (-105, -50),
)  # fmt: skip
_BOX: Final = ((-130, -100), (130, -100), (130, 100), (-130, 100))


class Geometry(NamedTuple):
    """The frame, and each place's, sea's and city's coordinates in the drawing."""

    frame: Frame
    places: Mapping[str, Point]
    outlines: Mapping[str, Outline]
    seas: Mapping[str, Point]
    cities: Mapping[str, Point]


def map_geometry(map: Map) -> Geometry:
    """Scale a map's coordinates to the drawing, and give each place an outline."""
    given = {id: (place.x, place.y) for id, place in (map.areas | map.boxes).items()}
    drawn = {id: corners(area) for id, area in map.areas.items() if area.outline}
    seas = [(sea.x, sea.y) for sea in map.seas.values()]
    everything = [*given.values(), *seas, *(corner for each in drawn.values() for corner in each)]
    lengths = [dist(*(given[id] for id in border.between)) for border in map.borders]
    scale = scale_for(everything, lengths, _STEP)

    def scaled(point: Point) -> Point:
        return point[0] * scale, point[1] * scale

    drawn = {
        id: each
        for id, each in drawn.items()
        if Box.bounding(each).width * scale > _MIN_OUTLINE_WIDTH
    }
    # Outlines stay where they are. The other places make room for each other.
    loose = [id for id in given if id not in drawn]
    moved = spread(
        [*(scaled(given[id]) for id in loose), *(scaled(sea) for sea in seas)],
        150 if drawn else 220,
        _STEP,
    )
    places = {id: scaled(given[id]) for id in given} | dict(zip(loose, moved, strict=False))
    outlines = {id: [scaled(corner) for corner in each] for id, each in drawn.items()}
    for id in loose:
        x, y = places[id]
        outlines[id] = [(x + dx, y + dy) for dx, dy in (_BOX if id in map.boxes else _OCTAGON)]
    reach = [
        *(corner for each in outlines.values() for corner in each),
        *((x + by, y + by / 2) for x, y in [*places.values(), *moved] for by in (-110, 110)),
    ]
    frame = Frame.around(reach, scale, margin=30 if drawn else 90)

    cities = {}
    for id, city in map.cities.items():
        # A city moves with its area, and is kept close to it.
        (x, y), (x0, y0) = places[city.area], given[city.area]
        x, y = x + (city.x - x0) * scale, y + (city.y - y0) * scale
        near = Box.bounding(outlines[city.area])
        cities[id] = frame.shift(
            (min(max(x, near.left), near.right), min(max(y, near.top), near.bottom))
        )
    return Geometry(
        frame,
        {id: frame.shift(point) for id, point in places.items()},
        {id: [frame.shift(corner) for corner in outlines[id]] for id in given},
        {id: frame.shift(point) for id, point in zip(map.seas, moved[len(loose) :], strict=True)},
        cities,
    )
