"""The part of the picture that depends on the board alone."""

from collections.abc import Mapping
from functools import lru_cache
from math import atan2, degrees, dist
from typing import Final, NamedTuple

from ..._base.words import capitalised
from ..._svg.coastline import seas
from ..._svg.frame import Frame, scale_for
from ..._svg.markup import Markup, Point, at, element, hook, inert, join, trace
from ..._svg.palette import IVORY
from ..._svg.space import Box, Space, spread, towards
from .._model.board import Board
from .._model.names import tile_name
from .._model.tiles import Tile
from .shapes import ARROW, RADII, ROAD_TILES, tile_shape

_TILE_SPACING: Final = 52
_SMALL_BOARD_SPAN: Final = 800


class Layout(NamedTuple):
    """Where a board's tiles are drawn, and the markup that is the same in every position."""

    frame: Frame
    points: Mapping[str, Point]
    ground: Markup  # Land, sea, roads, and the tiles that never change.
    arrows: Markup
    changing: tuple[Tile, ...]  # The tiles that are drawn again for each position.
    space: Space  # The areas that names must not cover.


@lru_cache(maxsize=8)
def layout(board: Board) -> Layout:
    exits = board._track.exits
    steps = [(here, there) for here in exits for there in exits[here]]
    frame, points = _fit(board, steps)
    one_way = [(here, there) for here, there in steps if here not in exits[there]]
    roads = "".join(
        trace([points[here], points[there]])
        for here, there in [*one_way, *(step for step in steps if step[0] < step[1])]
    )
    ground = [
        # Empty. What a page puts in it, such as a photo, is placed in the board's own coordinates.
        element("g", transform=_placing(frame), data_underlay=""),
        # The sea is drawn over the solid road, so a sea lane shows only the dotted line.
        element("path", d=roads, stroke="#a98552", stroke_width=11),
        element("g", seas(frame), data_backdrop="") if board.backdrop else "",
        element("path", d=roads, stroke=IVORY, stroke_width=5, stroke_dasharray="1 7"),
    ]
    changing = []
    space = Space(frame.inside)
    for tile in board.tiles:
        point, side = points[tile.id], 2 * RADII[tile.kind]
        space.take(Box.around(point, side, side))
        if tile.kind in ROAD_TILES:
            ends = [point, *(points[there] for there in exits[tile.id])][-2:]
            shape = at(point, tile_shape(tile.kind), turn=_heading(*ends) % 90)
            ground.append(
                clickable_tile(tile, point, capitalised(tile_name(board, tile.id)), shape)
            )
        else:
            changing.append(tile)
    for here, there in steps:
        # Keeps names off the start of a long road.
        if dist(points[here], points[there]) > 1.5 * _TILE_SPACING:
            space.take(Box.around(towards(points[here], points[there], 42), 12, 12))
    arrows = [_arrow(points[here], points[there]) for here, there in one_way]
    return Layout(frame, points, join(ground), inert(*arrows), tuple(changing), space)


def clickable_tile(tile: Tile, point: Point, tooltip: str, *shapes: Markup) -> Markup:
    """A tile's shapes with a tooltip, and an invisible click target a little larger than them."""
    reach = max(_TILE_SPACING / 2, RADII[tile.kind] + 3)
    target = element("circle", cx=point[0], cy=point[1], r=reach, fill="none", pointer_events="all")
    return hook("place", tile.id, point, tooltip, target, *shapes)


def _fit(board: Board, steps: list[tuple[str, str]]) -> tuple[Frame, dict[str, Point]]:
    """The picture's frame and each tile's point in it, scaled and spread so that tiles fit."""
    given = {tile.id: (tile.x, tile.y) for tile in board.tiles}
    # A board of a few tiles gets longer roads, which leave room for its names.
    step = max(_TILE_SPACING, min(2.5 * _TILE_SPACING, _SMALL_BOARD_SPAN / len(given) ** 0.6))
    scale = scale_for([*given.values()], [dist(given[a], given[b]) for a, b in steps], step)
    scaled = spread([(x * scale, y * scale) for x, y in given.values()], 30, step)
    frame = Frame.around(scaled, scale, margin=100)
    return frame, dict(zip(given, map(frame.shift, scaled), strict=True))


def _placing(frame: Frame) -> str:
    x, y = frame.origin
    return f"translate({x:.1f} {y:.1f}) scale({frame.scale:.6g})"


def _heading(here: Point, there: Point) -> float:
    """The direction from `here` to `there`, in degrees."""
    return degrees(atan2(there[1] - here[1], there[0] - here[0]))


def _arrow(here: Point, there: Point) -> Markup:
    return at(Box.bounding([here, there]).centre, ARROW, turn=_heading(here, there))
