"""Areas as polygons: their corners, what lies inside them, and the edges that they share."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Final, TypeAlias

from ..._base.memo import Memo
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


class Neighbours:
    """Which outlines share which edges, in time proportional to the number of edges.

    A set of places is held as the bits of an integer.
    """

    def __init__(self, outlines: Mapping[str, Outline]) -> None:
        self._bits = {id: 1 << number for number, id in enumerate(outlines)}
        self._edges = {id: edges(outline) for id, outline in outlines.items()}
        self._places_at: defaultdict[Edge, int] = defaultdict(int)
        for id, own in self._edges.items():
            for edge in own:
                self._places_at[edge] |= self._bits[id]
        self._touching = {id: self._places_along(own) for id, own in self._edges.items()}

    def share_an_edge(self, here: str, there: str) -> bool:
        return bool(self._touching[here] & self._bits[there])

    def edges_between(self, pairs: Iterable[Sequence[str]], preferred: set[Edge]) -> list[Edge]:
        """The edges that these pairs of places share, once each.

        A pair that shares any of the `preferred` edges gives only those.
        """
        partners: defaultdict[str, int] = defaultdict(int)
        for here, there in pairs:
            partners[here] |= self._bits[there]
        found = set()
        for id, wanted in partners.items():
            others = wanted & ~self._places_along(self._edges[id] & preferred)
            for edge in self._edges[id]:
                if self._places_at[edge] & (wanted if edge in preferred else others):
                    found.add(edge)
        return sorted(found)

    def _places_along(self, edges: Iterable[Edge]) -> int:
        places = 0
        for edge in edges:
            places |= self._places_at[edge]
        return places


def simplified(outline: Outline) -> Outline:
    """The outline with at most `_MAX_CORNERS` corners, which is quicker to search."""
    return outline[:: len(outline) // _MAX_CORNERS + 1]


class Polygon:
    """Says whether points lie in an outline. It is quickest for many points on a few rows."""

    def __init__(self, outline: Outline) -> None:
        self._crossings = Memo(partial(_crossings, outline))

    def __contains__(self, point: Point) -> bool:
        # Inside, an odd number of edges lie to the left.
        return bisect(self._crossings[point[1]], point[0]) % 2 == 1


def _crossings(outline: Outline, y: float) -> list[float]:
    """The x of each point where the outline crosses the height `y`, from left to right."""
    return sorted(
        x0 + (y - y0) * (x1 - x0) / (y1 - y0)
        for (x0, y0), (x1, y1) in pairwise([outline[-1], *outline])
        if (y0 > y) != (y1 > y)
    )
