"""What the outlines cannot show: the Danube, straits, and the ways out of the home boxes."""

from itertools import pairwise
from math import dist
from typing import Final

from ..._svg.markup import Markup, Point, element, join, trace
from ..._svg.palette import INK, IVORY, SEA, SHORE
from ..._svg.space import Box, Space, towards
from .._model.map import Map
from .outlines import DANUBE, edges, rough
from .shapes import RIVER
from .survey import Survey

_FOOTHOLD: Final = 26


def borders(map: Map, plan: Survey, space: Space, *, backdrop: bool) -> Markup:
    """The Danube is broad where crossing it costs, and a thread where it runs within an area."""
    course = [plan.frame.clamp(plan.frame.project(point)) for point in DANUBE] if backdrop else []
    on_course = edges(course)
    sides = {id: edges(outline) for id, outline in plan.outlines.items()}
    river, links = [], []
    for border in map.borders:
        here, there = border.between
        if shared := sides[here] & sides[there]:
            if border.danube:
                river += [trace(edge) for edge in sorted(shared & on_course or shared)]
            continue
        start, end = _crossing(plan, here, there)
        links.append(trace([start, end]))
        space.take(Box.around(start, 12, 12))
        space.take(Box.around(end, 12, 12))
        if border.danube:
            river.append(_ford(start, end))
    thread = element("path", d=trace(course), fill="none", stroke=SHORE, stroke_width=2.5)
    return join([thread if course else "", danube("".join(river)), link("".join(links))])


def sea_lanes(map: Map, plan: Survey) -> Markup:
    """With no coastline to show it, a line from each sea to each of its coasts."""
    lanes = [
        trace([point, plan.places[area]])
        for sea, point in plan.seas.items()
        for area in map.coasts[sea]
    ]
    return element("path", d="".join(lanes), stroke=SEA, stroke_width=6)


def danube(path: str) -> Markup:
    return _cased(path, RIVER, 7) if path else Markup()


def link(path: str) -> Markup:
    """A border between places that do not visibly touch."""
    return _cased(path, INK, 5, stroke_dasharray="1 9") if path else Markup()


def _cased(path: str, colour: str, width: int, **more: str) -> Markup:
    return join(
        [
            element("path", d=path, fill="none", stroke=IVORY, stroke_width=width + 4),
            element("path", d=path, fill="none", stroke=colour, stroke_width=width, **more),
        ]
    )


def _crossing(plan: Survey, here: str, there: str) -> tuple[Point, Point]:
    """A short way from just inside one place to just inside the other."""
    near, far = rough(plan.outlines[here]), rough(plan.outlines[there])
    if touching := set(near) & set(far):
        start = end = min(touching)
    else:
        start, end = _exit(plan, here, plan.places[there]), _exit(plan, there, plan.places[here])
    return towards(start, plan.places[here], _FOOTHOLD), towards(end, plan.places[there], _FOOTHOLD)


def _exit(plan: Survey, here: str, goal: Point) -> Point:
    """The corner, or the middle of an edge, that is nearest to `goal`."""
    outline = rough(plan.outlines[here])
    middles = [
        ((x0 + x1) / 2, (y0 + y1) / 2) for (x0, y0), (x1, y1) in pairwise([*outline, outline[0]])
    ]
    return min([*middles, *outline], key=lambda point: dist(point, goal))


def _ford(start: Point, end: Point) -> str:
    """A stretch of river across the middle of a link."""
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    half = 36 / max(dist(start, end), 1)
    dx, dy = (start[1] - end[1]) * half, (end[0] - start[0]) * half
    return trace([(x - dx, y - dy), (x + dx, y + dy)])
