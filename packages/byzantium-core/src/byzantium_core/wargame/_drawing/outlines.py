"""Areas as polygons: their corners, what lies inside them, and the edges that they share."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, TypeAlias

from ..._svg.markup import Point
from .._model.geography import Area

Outline: TypeAlias = Sequence[Point]
Edge: TypeAlias = tuple[Point, Point]

# From Bavaria to the sea. The built-in outlines have their corners on these points.
DANUBE: Final[Outline] = (
    (403, 260), (447, 240), (532, 274), (586, 296), (636, 304),
    (674, 288), (718, 304), (756, 308), (806, 340), (869, 336), (888, 340), (885, 360),
    (876, 432), (869, 488), (882, 532), (936, 542), (976, 574), (1033, 576), (1077, 600),
    (1102, 584), (1112, 622), (1131, 654), (1197, 662), (1285, 670), (1329, 642), (1402, 630),
    (1449, 612), (1443, 576), (1452, 526), (1499, 542), (1556, 544),
)  # fmt: skip

_MAX_CORNERS: Final = 32


def corners(area: Area) -> Outline:
    return tuple(zip(area.outline[::2], area.outline[1::2], strict=True))


def edges(outline: Outline) -> set[Edge]:
    """An outline's edges, each with its ends sorted, so that a shared edge compares equal."""
    return {(a, b) if a < b else (b, a) for a, b in pairwise([*outline, *outline[:1]]) if a != b}


def simplified(outline: Outline) -> Outline:
    """The outline with at most `_MAX_CORNERS` corners, which is quicker to search."""
    return outline[:: len(outline) // _MAX_CORNERS + 1]


def contains(outline: Outline, point: Point) -> bool:
    x, y = point
    inside = False
    x0, y0 = outline[-1]
    for x1, y1 in outline:
        if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
            inside = not inside
        x0, y0 = x1, y1
    return inside
