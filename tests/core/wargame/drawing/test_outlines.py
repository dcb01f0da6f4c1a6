"""The built-in edition's outlines show the map that the rules play on."""

from itertools import combinations, product

import pytest

from byzantium_core import wargame
from byzantium_core.wargame._drawing.outlines import DANUBE, corners, edges
from tests.core.svg.reading import at_sea, cross, inside

STRAITS = {frozenset({"apulia", "sicily"}), frozenset({"thrace", "bithynia"})}


@pytest.fixture(params=[False, True], ids=["base", "variant"])
def map(request):
    rules = wargame.Rules(istria=request.param, buda=request.param)
    return wargame.new_game(wargame.SEATS, seed=1, rules=rules)._map


def shared_edges(map):
    sides = {id: edges(corners(area)) for id, area in map.areas.items()}
    pairs = {frozenset({a, b}): sides[a] & sides[b] for a, b in combinations(sides, 2)}
    return {pair: shared for pair, shared in pairs.items() if shared}


def test_areas_share_an_edge_exactly_where_they_have_a_border_by_land(map):
    borders = {frozenset(border.between) for border in map.borders}
    assert {pair for pair in borders if pair <= map.areas.keys()} == {*shared_edges(map), *STRAITS}


def test_the_areas_of_a_strait_touch_at_one_corner(map):
    for one, other in STRAITS:
        assert len(set(corners(map.areas[one])) & set(corners(map.areas[other]))) == 1


def test_a_border_crosses_the_danube_exactly_where_the_river_runs_along_it(map):
    river = edges(DANUBE)
    along = {pair for pair, shared in shared_edges(map).items() if shared & river}
    assert along == {frozenset(border.between) for border in map.borders if border.danube}


def test_no_outline_crosses_another_or_itself(map):
    sides = set().union(*(edges(corners(area)) for area in map.areas.values()))
    assert not any(cross(*pair) for pair in combinations(sides, 2))


def test_each_area_and_city_lies_in_its_own_outline_alone(map):
    def around(place):
        return [id for id, area in map.areas.items() if inside(corners(area), (place.x, place.y))]

    for area in map.areas.values():
        assert around(area) == [area.id]
    for city in map.cities.values():
        if city.id != map.buda:
            assert around(city) == [city.area]


def test_buda_on_the_danube_stands_between_its_two_banks():
    map = wargame.new_game(wargame.SEATS, seed=1, rules=wargame.Rules(buda=True))._map
    point = map.cities["buda"].x, map.cities["buda"].y
    assert point in DANUBE
    assert all(point in corners(map.areas[bank]) for bank in map.banks["buda"])


def test_seas_are_at_sea_and_ports_are_on_the_shore(map):
    assert all(at_sea((sea.x, sea.y)) for sea in map.seas.values())
    for city in map.cities.values():
        nearby = product(range(city.x - 20, city.x + 21, 10), range(city.y - 20, city.y + 21, 10))
        assert not city.port or any(at_sea(point) for point in nearby), city.id
