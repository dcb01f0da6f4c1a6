"""The seas around the empire, from Natural Earth. generators/coastline.py makes the data."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated, TypeAlias

from .._codec.fields import Coordinate, Doc
from .frame import Frame
from .markup import Markup, Point, element, trace
from .palette import SEA, SHORE

Coastline: TypeAlias = Annotated[
    tuple[tuple[Coordinate, ...], ...],
    Doc(
        "The shores of the map's `backdrop`, or none without one. Each is a closed ring, as x1, "
        "y1, x2, y2 and so on. Paint them as sea over the land, as one shape with the even-odd "
        "fill rule. They are from Natural Earth, which is in the public domain."
    ),
]


@cache
def coastline() -> Coastline:
    data = json.loads((files(__package__) / "coastline.json").read_bytes())
    return tuple(map(tuple, data["shores"]))


@cache
def shores() -> tuple[tuple[Point, ...], ...]:
    """Closed rings in map coordinates. A point inside an odd number of them is at sea."""
    return tuple(tuple(zip(ring[::2], ring[1::2], strict=True)) for ring in coastline())


def seas(frame: Frame) -> Markup:
    """The water, to be painted over the land: that trims areas to the coast with no clip path."""
    rings = (_crop(frame, ring) for ring in shores())
    outline = "".join(trace(ring, closed=True) for ring in rings if len(ring) > 2)
    return element("path", d=outline, fill=SEA, fill_rule="evenodd", stroke=SHORE, stroke_width=1.5)


def _crop(frame: Frame, ring: Sequence[Point]) -> list[Point]:
    """The ring with its points clamped to the frame, without those that then add nothing."""
    kept: list[Point] = []
    for point in ring:
        x, y = frame.clamp(frame.project(point))
        if len(kept) > 1 and (kept[-2][0] == kept[-1][0] == x or kept[-2][1] == kept[-1][1] == y):
            kept.pop()
        if not kept or kept[-1] != (x, y):
            kept.append((x, y))
    return kept
