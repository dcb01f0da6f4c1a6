"""What the outlines cannot show: the Danube, straits, and the ways out of the home boxes."""

from itertools import pairwise
from math import dist
from typing import Final

from ..._svg.markup import Markup, Point, element, join, trace
from ..._svg.palette import INK, IVORY, SEA, SHORE
from ..._svg.space import Box, Space, towards
from .._model.map import Map
from .geometry import Geometry
from .outlines import DANUBE, Neighbours, edges, simplified
from .shapes import RIVER

_LINK_INSET: Final = 26


def borders(map: Map, geometry: Geometry, space: Space, *, backdrop: bool) -> Markup:
    """Draw the Danube, and links between neighbours whose outlines do not touch.

    The river is wide where it is a border that costs OP to cross, and thin elsewhere.
    """
    course = (
        [geometry.frame.clamp(geometry.frame.project(point)) for point in DANUBE]
        if backdrop
        else []
    )
    neighbours = Neighbours(geometry.outlines)
    crossings = [border.between for border in map.borders if border.danube]
    river = [trace(edge) for edge in neighbours.edges_between(crossings, preferred=edges(course))]
    links = []
    for border in map.borders:
        here, there = border.between
        if neighbours.share_an_edge(here, there):
            continue
        start, end = _crossing(geometry, here, there)
        links.append(trace([start, end]))
        space.take(Box.around(start, 12, 12))
        space.take(Box.around(end, 12, 12))
        if border.danube:
            river.append(_river_across(start, end))
    thin_line = element("path", d=trace(course), fill="none", stroke=SHORE, stroke_width=2.5)
    return join([thin_line if course else "", danube("".join(river)), link("".join(links))])


def sea_lanes(map: Map, geometry: Geometry) -> Markup:
    """With no coastline to show it, a line from each sea to each of its coasts."""
    lanes = [
        trace([point, geometry.places[area]])
        for sea, point in geometry.seas.items()
        for area in map.coasts[sea]
    ]
    return element("path", d="".join(lanes), stroke=SEA, stroke_width=6)


def danube(path: str) -> Markup:
    return _outlined_line(path, RIVER, 7) if path else Markup()


def link(path: str) -> Markup:
    """A border between places that do not visibly touch."""
    return _outlined_line(path, INK, 5, stroke_dasharray="1 9") if path else Markup()


def _outlined_line(path: str, colour: str, width: int, **more: str) -> Markup:
    return join(
        [
            element("path", d=path, fill="none", stroke=IVORY, stroke_width=width + 4),
            element("path", d=path, fill="none", stroke=colour, stroke_width=width, **more),
        ]
    )


def _crossing(geometry: Geometry, here: str, there: str) -> tuple[Point, Point]:
    """A short way from just inside one place to just inside the other."""
    near, far = simplified(geometry.outlines[here]), simplified(geometry.outlines[there])
    if touching := set(near) & set(far):
        start = end = min(touching)
    else:
        start, end = (
            _exit(geometry, here, geometry.places[there]),
            _exit(geometry, there, geometry.places[here]),
        )
    return towards(start, geometry.places[here], _LINK_INSET), towards(
        end, geometry.places[there], _LINK_INSET
    )


def _exit(geometry: Geometry, here: str, goal: Point) -> Point:
    """The corner, or the middle of an edge, that is nearest to `goal`."""
    outline = simplified(geometry.outlines[here])
    middles = [
        ((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]])
    ]
    return min([*middles, *outline], key=lambda point: dist(point, goal))


def _river_across(start: Point, end: Point) -> str:
    """A stretch of river across the middle of a link."""
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    half = 36 / max(dist(start, end), 1)
    dx, dy = (start[1] - end[1]) * half, (end[0] - start[0]) * half
    return trace([(x - dx, y - dy), (x + dx, y + dy)])
