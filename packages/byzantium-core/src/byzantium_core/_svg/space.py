"""Finding room on a drawing, so that nothing is written over anything else.

A map is scaled by the typical distance between neighbours, and a place that would cover another
moves to a free spot nearby. A name with no room is cut short, shrunk or left out, and its tooltip
has it in full.
"""

from collections.abc import Iterable, Iterator
from itertools import count, product
from math import dist
from typing import Final, NamedTuple

from .markup import Point

_CELL: Final = 64


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def bounding(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top


class Space:
    """The boxes taken so far, indexed by grid cell so that a look-up costs the same on any map."""

    def __init__(self, bounds: Box | None = None) -> None:
        self.bounds = bounds
        self._taken: dict[tuple[int, int], tuple[Box, ...]] = {}

    def copy(self) -> "Space":
        other = Space(self.bounds)
        other._taken = self._taken.copy()
        return other

    def take(self, box: Box) -> None:
        for cell in _cells(box):
            self._taken[cell] = (*self._taken.get(cell, ()), box)

    def is_free(self, box: Box) -> bool:
        left, top, right, bottom = box
        if (edge := self.bounds) and not (
            edge.left <= left and right <= edge.right and edge.top <= top and bottom <= edge.bottom
        ):
            return False
        for cell in _cells(box):
            for west, north, east, south in self._taken.get(cell, ()):
                if left < east and west < right and top < south and north < bottom:
                    return False
        return True

    def take_first(self, centres: Iterable[Point], width: float, height: float) -> Point | None:
        """Take a box around the first of `centres` that has room for it."""
        for centre in centres:
            if self.is_free(box := Box.around(centre, width, height)):
                self.take(box)
                return centre
        return None


def beside(anchor: Point, gap: float, width: float, height: float) -> Iterator[Point]:
    """Centres for a box that lies `gap` from `anchor`: squarely first, then at the corners."""
    x, y = anchor
    across, down = gap + width / 2, gap + height / 2
    yield from ((x, y + down), (x + across, y), (x - across, y), (x, y - down))
    slide, dip = width / 2 - gap / 2, gap / 2
    for dx, dy in ((slide, down), (across, dip), (across - gap / 3, down - gap / 3)):
        yield from ((x + dx, y + dy), (x - dx, y + dy), (x + dx, y - dy), (x - dx, y - dy))


def towards(point: Point, goal: Point, distance: float) -> Point:
    """`distance` along the way to `goal`, but not beyond it."""
    share = distance / max(dist(point, goal), distance)
    return point[0] + (goal[0] - point[0]) * share, point[1] + (goal[1] - point[1]) * share


def spiral(centre: Point, across: float, down: float) -> Iterator[Point]:
    """Grid points without end, winding outwards from `centre`."""
    x, y = centre
    dx, dy = 1, 0
    for leg in count(2):
        for _ in range(leg // 2):
            yield x, y
            x, y = x + dx * across, y + dy * down
        dx, dy = -dy, dx


def spread(points: Iterable[Point], gap: float, step: float) -> list[Point]:
    """`points`, with any that lies within `gap` of an earlier one moved to a free spot nearby."""
    space = Space()
    # Points of one cell share a spiral, so that no spot is tried twice.
    spirals: dict[Point, Iterator[Point]] = {}
    placed = []
    for point in points:
        cell = point[0] // step, point[1] // step
        if cell not in spirals:
            spirals[cell] = spiral(point, step, step)
        placed.append(
            space.take_first([point], gap, gap)
            or space.take_first(spirals[cell], gap, gap)
            or point
        )
    return placed


def _cells(box: Box) -> Iterable[tuple[int, int]]:
    left, top, right, bottom = box
    return product(
        range(int(left // _CELL), int(right // _CELL) + 1),
        range(int(top // _CELL), int(bottom // _CELL) + 1),
    )
