"""What docs/custom-maps.md says of the built-in board."""

import re
from collections import Counter
from itertools import combinations, pairwise
from math import dist

import pytest

from byzantium_core import battle
from tests.core.svg.reading import at_sea, cross, project

BOARD = battle.Board.built_in("empire_1")
POINTS = {tile.id: (tile.x, tile.y) for tile in BOARD.tiles}
KINDS = Counter(tile.kind for tile in BOARD.tiles)
CITIES = {tile.id: tile for tile in BOARD.tiles if tile.kind in ("city", "capital")}
STEPS = [step for road in BOARD.roads for step in pairwise(road.path)]


def test_it_has_110_to_150_tiles_and_about_a_quarter_of_the_paving_is_porphyry():
    assert 110 <= len(BOARD.tiles) <= 150
    assert 0.2 <= KINDS["porphyry"] / (KINDS["porphyry"] + KINDS["mosaic"]) <= 0.3


def test_its_18_cities_include_the_seven_known_to_be_in_the_box():
    known = {"athens", "antioch", "thessaloniki", "melitene", "smyrna", "attaleia"}
    assert len(CITIES) == 18
    assert known < CITIES.keys()
    assert CITIES["constantinople"].kind == "capital"


def test_each_city_card_has_a_name_a_landmark_and_two_sentences():
    for city in CITIES.values():
        assert city.name
        assert city.landmark
        assert len(re.findall(r"\.(?: |$)", city.history)) == 2


@pytest.mark.parametrize(
    ("tile", "longitude", "latitude"),
    [
        ("constantinople", 28.98, 41.01),
        ("ragusa", 18.09, 42.65),
        ("antioch", 36.16, 36.2),
        ("cherson", 33.49, 44.61),
    ],
)
def test_places_stand_at_their_true_positions(tile, longitude, latitude):
    assert POINTS[tile] == project(longitude, latitude)


def test_ragusa_is_the_quarantine_and_the_tile_nearest_the_upper_left_corner():
    corner = tuple(map(min, zip(*POINTS.values(), strict=True)))
    tile = min(BOARD.tiles, key=lambda tile: dist(POINTS[tile.id], corner))
    assert (tile.id, tile.kind) == ("ragusa", "quarantine")


def test_the_navies_lie_at_sea_on_opposite_sides():
    west, east = POINTS["navy_west"], POINTS["navy_east"]
    assert KINDS["navy"] == 2
    assert at_sea(west)
    assert at_sea(east)
    assert west[0] + 400 < POINTS["constantinople"][0] < east[0] - 400


def test_each_character_has_a_start_of_their_own():
    assert len({BOARD.starts[character] for character in battle.SEATS}) == 4


def test_roads_branch_only_at_cities_and_have_no_dead_ends():
    for tile, exits in Counter(tile for step in STEPS for tile in step).items():
        assert exits == 2 or (exits > 2 and tile in CITIES)


def test_roads_never_cross():
    segments = [(POINTS[here], POINTS[there]) for here, there in STEPS]
    assert not any(cross(*pair) for pair in combinations(segments, 2))


def test_tiles_are_evenly_spaced():
    assert max(dist(POINTS[here], POINTS[there]) for here, there in STEPS) < 66
    assert min(dist(*pair) for pair in combinations(POINTS.values(), 2)) > 44
