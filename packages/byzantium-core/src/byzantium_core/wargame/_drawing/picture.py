"""Puts the picture together, and draws what changes in play: control, cities and colonies."""

from ..._play.arguments import require_kind
from ..._svg.markup import Markup, at, element, hook, inert
from ..._svg.sheet import sheet
from ..._svg.tokens import token
from .._model.map import Map
from .._model.pieces import Power
from .._model.view import View
from .._rules.home_areas import home_areas
from .counters import forces
from .layout import BADGE, BADGE_ROW, Layout, layout
from .legend import legend
from .shapes import COLONY, NOBODY, PORT, SIDE_STYLES, TERRAIN, TINTS, coin, shield, walls
from .tooltips import city_tooltip, place_tooltip


def render_svg(view: View) -> str:
    """The position as a standalone SVG document.

    It is pure ASCII. CairoSVG and librsvg can draw it, given one of the fonts Georgia, Times New
    Roman, Liberation, DejaVu or Noto.
    """
    require_kind("view", view, View)
    map = view._map
    placed = layout(view.edition, view.rules.istria, view.rules.buda)
    homes = home_areas(view)
    ties, *counters = forces(view, placed)
    return sheet(
        placed.geometry.frame,
        legend(view, map),
        placed.lanes,
        inert(*(_land(view, placed, id) for id in map.areas)),
        placed.water,
        inert(*(_box(map, placed, id) for id in map.boxes)),
        placed.borders,
        ties,
        *(_place(view, map, placed, id, homes.get(id, ())) for id in map.places),
        placed.seas,
        placed.names,
        *(_city(view, map, placed, id) for id in map.cities),
        *counters,
    )


def _land(view: View, placed: Layout, id: str) -> Markup:
    tint = TINTS[view.control.get(id)]
    return element("path", d=placed.paths[id], fill=tint, stroke="#6b5548", stroke_width=2.5)


def _box(map: Map, placed: Layout, id: str) -> Markup:
    power = map.boxes[id].power
    edge = SIDE_STYLES[power].fill
    return element("path", d=placed.paths[id], fill=TINTS[power], stroke=edge, stroke_width=7)


def _place(view: View, map: Map, placed: Layout, id: str, home_of: tuple[Power, ...]) -> Markup:
    """A row of badges, and an unseen outline that takes clicks and that a page can light up."""
    area = map.areas.get(id)
    power = view.control.get(id) if area else map.boxes[id].power
    badges = [token(SIDE_STYLES[power], 14)] if power else []
    badges.append(coin(map.values[id]))
    if area and area.terrain in TERRAIN:
        badges.append(TERRAIN[area.terrain])
    if id in view.colonies:
        badges.append(COLONY)
    if area:
        badges += [shield(SIDE_STYLES[each]) for each in home_of]
    if id not in placed.badged:
        badges.clear()
    x, y = placed.centres[id]
    scale = BADGE_ROW / max(BADGE * len(badges), BADGE_ROW)
    left = x - scale * BADGE * (len(badges) - 1) / 2
    return hook(
        "place", id, (x, y), place_tooltip(view, map, id, home_of),
        element("path", class_="spot", d=placed.paths[id], fill="none", pointer_events="all"),
        *(at((left + scale * BADGE * i, y), badge, scale=scale) for i, badge in enumerate(badges)),
    )  # fmt: skip


def _city(view: View, map: Map, placed: Layout, id: str) -> Markup:
    holder, point = view.cities.get(id), placed.cities[id]
    shapes = [walls(SIDE_STYLES[holder] if holder else NOBODY, capital=id == view.edition.capital)]
    if map.cities[id].port:
        shapes.append(at((18, 15), PORT, scale=0.85))
    return hook("city", id, point, city_tooltip(view, map, id), at(point, *shapes))
