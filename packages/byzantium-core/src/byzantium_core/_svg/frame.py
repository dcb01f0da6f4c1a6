"""From a board's own coordinates, whatever they are, to the drawing's."""

from collections.abc import Sequence
from statistics import median
from typing import Final, NamedTuple

from .markup import Point
from .space import Box

_LONGEST_SIDE: Final = 6000
_NARROWEST: Final = 1100


def scale_for(points: Sequence[Point], distances: Sequence[float], wanted: float) -> float:
    """The scale at which neighbours typically lie `wanted` apart, up to a limit on size."""
    box = Box.bounding(points)
    typical = median([distance for distance in distances if distance] or [wanted])
    return min(wanted / typical, _LONGEST_SIDE / max(box.width, box.height, 1))


class Frame(NamedTuple):
    """The map's size in the drawing, and where the board's origin falls on it."""

    width: int
    height: int
    scale: float
    origin: Point

    @classmethod
    def around(cls, scaled: Sequence[Point], scale: float, margin: float) -> "Frame":
        """A frame centred on points that are already to scale, wide enough for a legend."""
        box = Box.bounding(scaled)
        height = round(max(box.height + 2 * margin, _NARROWEST / 3))
        width = round(max(box.width + 2 * margin, height, _NARROWEST))
        x, y = box.centre
        return cls(width, height, scale, (width / 2 - x, height / 2 - y))

    @property
    def inside(self) -> Box:
        """The map within its border."""
        return Box(10, 10, self.width - 10, self.height - 10)

    def shift(self, scaled: Point) -> Point:
        return round(scaled[0] + self.origin[0]), round(scaled[1] + self.origin[1])

    def project(self, point: Point) -> Point:
        return self.shift((point[0] * self.scale, point[1] * self.scale))

    def clamp(self, point: Point) -> Point:
        return min(max(point[0], 0), self.width), min(max(point[1], 0), self.height)
