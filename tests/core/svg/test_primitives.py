"""The parts that both games' drawings share."""

from itertools import combinations

import pytest

from byzantium_core._svg.lettering import ems, label, shorten
from byzantium_core._svg.markup import element
from byzantium_core._svg.space import Box, Space, spread
from tests.core.svg.reading import HOSTILE, at_sea, overlaps, parse, project


def test_text_stays_text_in_content_and_in_attributes():
    root = parse(element("g", element("title", HOSTILE), data_name=HOSTILE))
    assert [node.tag for node in root.iter()] == ["g", "title"]
    assert root[0].text == root.get("data-name") == HOSTILE


def test_crowded_labels_shrink_and_are_then_left_out():
    space = Space(Box(0, 0, 320, 200))
    root = parse(
        element("g", *(label(space, "Thessaloniki", (160, 100), 20, 20) for _ in range(30)))
    )
    sizes = [float(text.get("font-size")) for text in root]
    assert 1 < len(sizes) < 30
    assert sizes[0] == 20 > min(sizes)
    assert overlaps(root) == []


def test_the_overlap_check_sees_an_overlap():
    twice = [label(Space(), "Athens", (x, 0), 10, 20) for x in (0, 50)]
    assert overlaps(parse(element("g", *twice))) == [("Athens", "Athens")]


@pytest.mark.parametrize("name", ["W" * 80, "Κωνσταντινούπολις" * 4, "君士坦丁堡" * 9])
def test_a_long_name_is_cut_to_fit(name):
    short = shorten(name, 10)
    assert 8 < ems(short) <= 10
    assert name.startswith(short.removesuffix("…"))


def test_spreading_moves_only_the_points_that_collide():
    points = spread([(0, 0), (500, -500), *[(1, 1)] * 40], gap=30, step=50)
    assert points[:2] == [(0, 0), (500, -500)]
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) >= 30 for a, b in combinations(points, 2))


@pytest.mark.parametrize(
    ("longitude", "latitude", "wet"),
    [
        pytest.param(34, 43, True, id="Black Sea"),
        pytest.param(51, 41, True, id="Caspian"),
        pytest.param(28.2, 40.75, True, id="Marmara"),
        pytest.param(33.2, 35, False, id="Cyprus"),
        pytest.param(32.9, 39.9, False, id="Ankara"),
    ],
)
def test_the_coastline_is_true(longitude, latitude, wet):
    assert at_sea(project(longitude, latitude)) == wet
