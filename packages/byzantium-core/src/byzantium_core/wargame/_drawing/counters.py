"""Forces, as counters. One that does not fit in its area stands nearby, joined to it by a line."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Final

from ..._svg.markup import Markup, Point, at, element, hook, inert, join, trace
from ..._svg.palette import INK, IVORY, SideStyle
from ..._svg.space import spiral
from .._model.info import UNIT_INFO
from .._model.pieces import UNITS, Unit
from .._model.state import Force
from .._model.view import View
from .layout import Layout
from .outlines import Polygon
from .shapes import COUNTER, CROWN, SIDE_STYLES, figure
from .tooltips import force_tooltip

_NEIGHBOURS: Final = 8
_CLOSE: Final = 15 * 15
_ANYWHERE: Final = 45 * 45
LETTERS: Final[dict[Unit, str]] = {each.id: each.initial for each in UNIT_INFO}
ACTIVE: Final = element(
    "rect",
    x=-35,
    y=-23,
    width=70,
    height=54,
    rx=9,
    fill="#ffe14d",
    stroke="#c4161c",
    stroke_width=4,
)
LEADERSHIP: Final = element(
    "path", d="M0-11 3-4 11-3 5 2 7 10 0 6-7 10-5 2-11-3-3-4z", fill=IVORY, stroke=INK
)
VACILLATING: Final = element("path", d="M-8-10H8L-8 10H8z", fill="#ff8f7a", stroke=INK)


def forces(view: View, layout: Layout) -> list[Markup]:
    """Draw each Force in a slot of its area, or nearby with a line to it if the slots are full.

    The first item holds those lines, and the rest are the counters.
    """
    space = layout.space.copy()
    slots = {id: iter(each) for id, each in layout.slots.items()}
    overflow: dict[str, Iterator[Point]] = {}
    ties, counters = [], []
    for force in view.forces:
        if (point := next(slots[force.area], None)) is None:
            home = layout.centres[force.area]
            nearby = overflow.setdefault(force.area, _overflow(view, layout, force.area))
            point = space.take_first(nearby, *COUNTER) or home
            ties.append(trace([home, point]))
        shapes = _pieces(view, force)
        counters.append(
            hook("force", force.id, point, force_tooltip(view, force), at(point, *shapes))
        )
    return [inert(element("path", d="".join(ties), stroke=INK, stroke_width=3)), *counters]


def _overflow(view: View, layout: Layout, area: str) -> Iterator[Point]:
    """Points for extra counters: first close by and outside the neighbours, then anywhere."""
    home = layout.centres[area]
    exits = view._map.exits[area][:_NEIGHBOURS]
    neighbours = [Polygon(layout.geometry.outlines[exit.to]) for exit in exits]
    for point in islice(spiral(home, 23, 20), _CLOSE):
        if not any(point in polygon for polygon in neighbours):
            yield point
    yield from islice(spiral(home, 34, 30), _ANYWHERE)


def _pieces(view: View, force: Force) -> Iterator[Markup]:
    if force.id == view.active:
        yield ACTIVE
    counts = [(force.units.count(unit), LETTERS[unit]) for unit in UNITS]
    mix = "".join(f"{count}{letter}" for count, letter in counts if count)
    yield counter(SIDE_STYLES[force.power], str(len(force.units)), mix, rebel=force.rebel)
    if force.basileus:
        yield at((-13, -22), CROWN)
    if force.id == view.leadership:
        yield at((-13, -21), LEADERSHIP)
    if force.id == view.vacillating:
        yield at((18, -21), VACILLATING)


@lru_cache(maxsize=512)
def counter(style: SideStyle, strength: str, mix: str, *, rebel: bool = False) -> Markup:
    """The power's initial and the strength, over the units. Rebels are black, with cut corners."""
    shape = "M-22-18H22L30-10V26H-30V-10z" if rebel else "M-30-18H30V26H-30z"
    fill, ink = ("#1c1c1c", IVORY) if rebel else (style.fill, style.ink)
    return join(
        [
            element("path", d=shape, stroke=IVORY, stroke_width=6),
            element("path", class_="spot", d=shape, fill=fill, stroke=INK, stroke_width=2),
            element("path", d="M-29 11H29V25H-29z", fill=style.fill if rebel else IVORY),
            figure(style.initial, (-17, -3), 19, 22, ink),
            figure(strength, (11, -3), 27, 36, ink),
            figure("Rebel" if rebel else mix, (0, 18.5), 13, 62, style.ink if rebel else INK),
        ]
    )
