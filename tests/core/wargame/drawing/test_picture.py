"""The picture of the wargame."""

from itertools import combinations, islice, pairwise
from random import Random

import pytest
from attrs import evolve

from byzantium_core import dump, load, wargame
from byzantium_core._svg.palette import SEA
from byzantium_core.wargame._drawing.counters import ACTIVE, LEADERSHIP, VACILLATING
from byzantium_core.wargame._drawing.shapes import COLONY, CROWN, RIVER
from byzantium_core.wargame._model.state import Force
from tests.core.conformance.playing import playthrough
from tests.core.svg.reading import HOSTILE, hooks, inside, parse, position, sound, tooltip, words

START = wargame.new_game(wargame.SEATS, seed=1)
VARIANT = wargame.Rules.sariego(4)


def draw(state, **changes):
    return wargame.render_svg(evolve(wargame.view(state, None), **changes))


def crowd(area):
    """As many Forces as one area can hold."""
    units = ("field_army", "warrior", "warrior", "nomad_horde", "militia")
    return tuple(
        Force(f"{power}_{name}", power, area, units, "rebels" in name, name == "1")
        for power in wargame.SEATS
        for name in ("1", "2", "rebels_1")
    )


def outline(place):
    corners = place.find("*[@class='spot']").get("d").strip("Mz").split()
    return [tuple(map(float, corner.split(","))) for corner in corners]


def apart(groups):
    pairs = combinations(map(position, groups.values()), 2)
    return all(abs(a[0] - b[0]) >= 66 or abs(a[1] - b[1]) >= 56 for a, b in pairs)


def chain(points, name="Theme", backdrop=None, outlines=None):
    """A game on a row of areas at `points`, each with a city, and the Danube after the first."""
    data = dump(START.edition)
    ids = [f"a{i}" for i in range(len(points))]
    spots = [{"name": name, "x": x, "y": y} for x, y in points]
    holdings = {"treasury": 5, "par": 0}
    force = {"area": "a0", "units": {"militia": 2}, "basileus": True}
    data |= {
        "backdrop": backdrop,
        "areas": [
            {"id": id, "value": 9999, "coasts": ["sea"], "outline": corners, **spot}
            for id, spot, corners in zip(ids, spots, outlines or [[]] * len(ids), strict=True)
        ],
        "cities": [
            {"id": id, "area": id, "rating": 99, "port": ["sea"], **spot}
            for id, spot in zip(ids, spots, strict=True)
        ],
        "capital": "a0",
        "home_boxes": [{"id": "home", "power": "frank", "income": 3, **spots[-1]}],
        "seas": [{"id": "sea", **spots[0]}],
        "borders": [
            {"between": list(pair), "danube": "a0" in pair} for pair in pairwise([*ids, "home"])
        ],
        "istria": None,
        "buda": None,
        "scenarios": [
            {
                "name": name,
                "year": 800,
                "years": 3,
                "order": list(wargame.SEATS),
                "powers": dict.fromkeys(wargame.SEATS, holdings)
                | {"byzantine": holdings | {"areas": ids[:1], "forces": [force]}},
            }
        ],
    }
    return wargame.new_game(wargame.SEATS, seed=1, edition=load(data, wargame.Edition))


@pytest.mark.parametrize("rules", [wargame.Rules(), VARIANT], ids=["base", "variant"])
@pytest.mark.parametrize("scenario", [1, 2, 3, 4])
def test_everything_is_shown_and_no_label_overlaps_throughout_a_game(scenario, rules):
    start = wargame.new_game(wargame.SEATS, scenario=scenario, seed=scenario, rules=rules)
    map = start._map
    names = {place.name for place in (map.areas | map.boxes).values()}
    names |= {f"{city.name} {city.rating}" for city in map.cities.values()}
    for state, _, _ in islice(playthrough(wargame, start, scenario), 0, 1300, 320):
        root = sound(draw(state))
        assert set(words(root)) >= names
        assert hooks(root, "place").keys() == {*map.places, *map.seas}
        assert hooks(root, "city").keys() == map.cities.keys()
        assert hooks(root, "force").keys() == {force.id for force in state.forces}
        assert apart(hooks(root, "force"))


def test_a_lone_force_stands_inside_its_area():
    forces = tuple(Force(id, "frank", id, ("militia",)) for id in START._map.places)
    root = sound(draw(START, forces=forces))
    places = hooks(root, "place")
    for id, force in hooks(root, "force").items():
        assert inside(outline(places[id]), position(force)), id


def test_the_fullest_areas_still_show_every_force():
    forces = [
        evolve(force, id=f"{force.id}_{area}")
        for area in ("thrace", "macedonia", "crete", "croatia")
        for force in crowd(area)
    ]
    counters = hooks(sound(draw(START, forces=tuple(forces))), "force")
    assert len(counters) == 48
    assert apart(counters)


def test_a_counter_gives_its_power_strength_and_units():
    counters = hooks(sound(draw(START, forces=crowd("thrace"))), "force")
    assert words(counters["khazar_1"]) == ["K", "5", "1A2W1N1M"]
    assert words(counters["khazar_rebels_1"]) == ["K", "5", "Rebel"]
    assert tooltip(counters["khazar_1"]) == (
        "Khazar Force 1: 1 Field Army, 2 Warriors, 1 Nomad Horde and 1 Militia, the Basileus"
    )


@pytest.mark.parametrize(
    ("symbol", "changes"),
    [
        pytest.param(ACTIVE, {"active": "frank_2"}, id="active"),
        pytest.param(LEADERSHIP, {"leadership": "frank_2"}, id="leadership"),
        pytest.param(VACILLATING, {"vacillating": "frank_2"}, id="vacillating"),
        pytest.param(COLONY, {"colonies": ("thrace",)}, id="colony"),
        pytest.param(CROWN, {"forces": crowd("thrace")[:1]}, id="basileus"),
    ],
)
def test_each_mark_appears_where_it_applies(symbol, changes):
    plain = {"forces": (Force("frank_2", "frank", "thrace", ("militia",)),)}
    assert draw(START, **plain | changes).count(symbol) == draw(START, **plain).count(symbol) + 1


def test_control_is_shown_by_initial_and_not_by_colour_alone():
    root = sound(draw(START, control={"thrace": "khazar"}, cities={"rome": "muslim"}))
    places, cities = hooks(root, "place"), hooks(root, "city")
    assert words(places["thrace"]) == ["K", str(START._map.values["thrace"])]
    assert words(places["egypt"]) == [str(START._map.values["egypt"])]
    assert words(cities["rome"]) == ["M"]
    assert "held by nobody" in tooltip(cities["bari"])


def test_the_legend_tells_players_from_neutrals():
    state = wargame.new_game(["byzantine", "muslim"], seed=1)
    legend = words(hooks(sound(draw(state)), "legend")[""])
    assert legend[legend.index("Frank") + 1] == "Neutral"
    assert legend[legend.index("Muslim") + 1] == str(state._power("muslim").score)


def test_a_notebook_shows_a_state_as_the_spectator_sees_it():
    assert START._repr_svg_() == wargame.view(START, None)._repr_svg_() == draw(START)


def test_names_stay_text():
    root = sound(draw(chain([(0, 0), (5, 0)], HOSTILE)))
    for group in (root, *hooks(root, "place").values(), *hooks(root, "city").values()):
        assert tooltip(group).startswith(HOSTILE)


@pytest.mark.parametrize(
    "outlines", [None, [[0, 0, 9, 0, 9, 9, 0, 9], [9, 0, 18, 0, 18, 9, 9, 9]]], ids=["link", "edge"]
)
def test_the_danube_is_shown_without_the_backdrop(outlines):
    root = sound(draw(chain([(4, 4), (14, 4)], outlines=outlines)))
    root.remove(hooks(root, "legend")[""])
    assert root.find(f".//path[@stroke='{RIVER}']") is not None
    assert root.find(f".//path[@fill='{SEA}']") is None


FAR = 1_000_000
SCATTER = Random(1)
LAYOUTS = {
    "one area": [(0, 0)],
    "all equal": [(7, 7)] * 12,
    "negative": [(-9, -9), (-8, -9), (-8, -8)],
    "the far corners": [(-FAR, -FAR), (FAR, -FAR), (FAR, FAR), (-FAR, FAR)],
    "an outlier": [(0, 0), (1, 0), (2, 0), (2, 1), (FAR, -FAR)],
    "200 scattered": [(SCATTER.randint(-FAR, FAR), SCATTER.randint(0, FAR)) for _ in range(200)],
}


@pytest.mark.parametrize("outlined", [False, True], ids=["plain", "specks on the backdrop"])
@pytest.mark.parametrize("points", LAYOUTS.values(), ids=LAYOUTS)
def test_a_custom_edition_draws_whatever_its_coordinates(points, outlined):
    specks = [[x, y] * 3 for x, y in points] if outlined else None
    state = chain(points, "W" * 80, "mediterranean" if outlined else None, specks)
    root = sound(draw(state, forces=crowd("a0")))
    assert len(hooks(root, "place")) == len(points) + 2
    assert apart(hooks(root, "force"))


def test_an_edge_that_many_danube_borders_share_is_drawn_once():
    square = [0, 0, 400, 0, 400, 400, 0, 400]
    state = chain([(200, 200)] * 6, outlines=[square] * 6)
    data = dump(state.edition)
    pairs = combinations([area["id"] for area in data["areas"]], 2)
    data["borders"] = [{"between": list(pair), "danube": True} for pair in pairs]
    data["borders"].append({"between": ["a5", "home"]})
    edition = load(data, wargame.Edition)
    root = parse(draw(wargame.new_game(wargame.SEATS[:2], edition=edition)))
    river = root.find(f".//path[@stroke='{RIVER}']")
    assert river.get("d").count("M") == 4
