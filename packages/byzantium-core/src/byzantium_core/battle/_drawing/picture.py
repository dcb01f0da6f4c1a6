"""The whole picture: the board's fixed layout, then owners, Navies, pawns and place names."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from ..._play.arguments import require_kind
from ..._svg.lettering import label
from ..._svg.markup import Markup, Point, at, element, hook, inert
from ..._svg.palette import DEEP, INK
from ..._svg.sheet import sheet
from ..._svg.space import Box, Space, beside, spiral
from ..._svg.tokens import token
from .._model.names import player_name, tile_name
from .._model.tiles import Tile
from .._model.view import View
from .layout import Layout, clickable_tile, layout
from .legend import legend
from .shapes import RADII, ROAD_TILES, SIDE_STYLES, pawn, pennant, tile_shape

# Where one, two, three or four pawns stand on a tile, from its centre.
_PAWN_OFFSETS: Final = (
    ((0, -6),),
    ((-15, -6), (15, -6)),
    ((0, -22), (-21, 2), (21, 2)),
    ((-13, -26), (13, -26), (-24, 6), (24, 6)),
)
# Under a pawn, a city's token slides down by this much and stays in sight.
_TOKEN_SHIFT: Final = 22


def render_svg(view: View) -> str:
    """The position as a standalone SVG document.

    It is pure ASCII. CairoSVG and librsvg can draw it, given one of the fonts Georgia, Times New
    Roman, Liberation, DejaVu or Noto.
    """
    require_kind("view", view, View)
    plan = layout(view.board)
    space = plan.space.copy()
    pawns = _pawns(view, plan, space)
    return sheet(
        plan.frame,
        legend(view),
        plan.ground,
        *(_tile(view, tile, plan.points[tile.id]) for tile in plan.changing),
        plan.arrows,
        inert(*_names(view, plan, space), *_starts(view, plan, space)),
        *pawns,
    )


def _tile(view: View, tile: Tile, point: Point) -> Markup:
    """A city, Navy or quarantine tile, with its owner's token and its tooltip."""
    spent = tile.kind == "navy" and tile.id not in view.navies
    shapes = [tile_shape(tile.kind, spent=spent)]
    if owner := view.owners.get(tile.id):
        if any(player.tile == tile.id for player in view.players):
            shapes.append(at((0, _TOKEN_SHIFT), token(SIDE_STYLES[owner], 15)))
        else:
            shapes.append(token(SIDE_STYLES[owner], 22 if tile.kind == "city" else 24))
        note = f"held by {player_name(owner)}"
    elif tile.kind == "navy":
        note = "spent" if spent else "unspent"
    else:
        note = {"city": "open city", "capital": "open capital"}.get(tile.kind, tile.kind)
    return clickable_tile(
        tile, point, f"{tile_name(view.board, tile.id)}: {note}", at(point, *shapes)
    )


def _pawns(view: View, plan: Layout, space: Space) -> list[Markup]:
    """The pawns from back to front, clear of each other and of the tokens' initials.

    The areas that the pawns and tokens cover are marked as taken in `space`.
    """
    pawns_on = Counter(player.tile for player in view.players)
    placed: Counter[str] = Counter()
    initials = Space()
    for city in view.owners:
        x, y = plan.points[city]
        box = (
            Box.around((x, y + _TOKEN_SHIFT), 30, 30)
            if city in pawns_on
            else Box.around((x, y), 28, 36)
        )
        initials.take(box)
        space.take(box)
    standing = []
    for player in view.players:
        x, y = plan.points[player.tile]
        dx, dy = _PAWN_OFFSETS[pawns_on[player.tile] - 1][placed[player.tile]]
        dy -= 10 if player.tile in view.owners else 0
        placed[player.tile] += 1
        x, y = initials.take_first(spiral((x + dx, y + dy + 5), 6, 6), 22, 26) or (x, y)
        space.take(Box(x - 17, y - 37, x + 17, y + 15))
        standing.append((y - 5, x, player))
    return [
        hook(
            "pawn", player.character, (x, y),
            f"{player_name(player.character)}, on {tile_name(view.board, player.tile)}",
            at((x, y), pawn(player.character), scale=1.15), pointer_events="none",
        )
        for y, x, player in sorted(standing, key=lambda each: each[0])
    ]  # fmt: skip


def _names(view: View, plan: Layout, space: Space) -> Iterator[Markup]:
    """The place names, each in free space beside its tile. The largest tiles are named first."""
    named = [tile for tile in view.board.tiles if tile.name or tile.kind not in ROAD_TILES]
    for tile in sorted(named, key=lambda tile: -RADII[tile.kind]):
        point, gap = plan.points[tile.id], RADII[tile.kind] + 1
        if tile.kind in ("city", "capital"):
            size = 26 if tile.kind == "capital" else 23
            yield label(space, tile_name(view.board, tile.id), point, gap, size)
        else:
            name = tile.name or tile.kind.title()
            colour = DEEP if tile.kind == "navy" else INK
            yield label(space, name, point, gap, 21, fill=colour, font_style="italic")


def _starts(view: View, plan: Layout, space: Space) -> Iterator[Markup]:
    """A ring around each player's starting tile, and a pennant beside it if there is room."""
    for player in view.players:
        tile = view.board._track.tiles[view.board.starts[player.character]]
        (x, y), radius = plan.points[tile.id], RADII[tile.kind]
        style = SIDE_STYLES[player.character]
        yield element(
            "circle", cx=x, cy=y, r=radius + 7, fill="none", stroke=style.fill, stroke_width=3.5
        )
        if centre := space.take_first(beside((x, y), radius + 2, 32, 34), 32, 34):
            yield at(centre, pennant(style))
