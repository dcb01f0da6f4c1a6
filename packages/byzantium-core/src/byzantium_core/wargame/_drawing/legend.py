"""The scores, the treasuries and the key."""

from functools import cache

from ..._base.words import counted
from ..._svg.markup import Markup
from ..._svg.palette import STONE, SideStyle
from ..._svg.sheet import Card, Legend, key, sample
from .._model.map import Map
from .._model.view import PowerView, View
from .borders import danube, link
from .counters import ACTIVE, LEADERSHIP, VACILLATING, counter
from .shapes import COLONY, CROWN, NOBODY, PORT, SIDE_STYLES, TERRAIN, coin, shield, walls


def legend(view: View, map: Map) -> Legend:
    return Legend(
        map.scenario.name,
        f"Year {view.year} of {map.scenario.year}–{view.last_year} · {view.prompt}",
        [_card(view, power) for power in view.powers],
        _key(markers=view.rules.new_stratagems, home_areas=view.rules.home_areas),
    )


def _card(view: View, power: PowerView) -> Card:
    id, played = power.power, power.seat == power.power
    side = f"{power.seat.title()} ally" if power.seat else "Neutral"
    funds = f"Treasury {power.treasury} · {counted(power.hand_size, 'marker')}"
    areas = sum(each == id for each in view.control.values())
    cities = sum(each == id for each in view.cities.values())
    units = sum(len(force.units) for force in view.forces if force.power == id and not force.rebel)
    holdings = counted(areas, "area"), counted(cities, "city", "cities"), counted(units, "unit")
    return Card(
        SIDE_STYLES[id],
        id.title(),
        str(power.score) if played else side,
        (funds, " · ".join(holdings)),
        id in (view.outcome.winners if view.outcome else [view.turn]),
    )


@cache
def _key(*, markers: bool, home_areas: bool) -> list[Markup]:
    grey = SideStyle("", STONE)
    units = "Field Armies (A), Warriors (W), Nomad Hordes (N), Militia (M)"
    return key(
        [
            ("value", coin(2), "Area's value"),
            ("mountains", TERRAIN["mountains"], "Mountains"),
            ("desert", TERRAIN["desert"], "Desert"),
            ("danube", danube("M-14 5q7-12 14-5t14-5"), "Danube"),
            ("city", sample(walls(NOBODY), 0.75), "City, with its siege rating"),
            ("port", PORT, "Port"),
            ("colony", COLONY, "Colony"),
            ("basileus", CROWN, "Basileus"),
            *[("leadership", LEADERSHIP, "Leadership"), ("vacillating", VACILLATING, "Vacillating")]
            * markers,
        ],
        [
            ("force", sample(counter(grey, "3", "2A1W"), 0.6), f"Force of 3, in {units}"),
            ("rebels", sample(counter(grey, "1", "", rebel=True), 0.6), "Rebels"),
            ("active", sample(ACTIVE, 0.5), "Active Force"),
            ("strait", link("M-14 0H15"), "Strait or way in"),
            *[("home_area", shield(grey), "Home Area")] * home_areas,
        ],
    )
