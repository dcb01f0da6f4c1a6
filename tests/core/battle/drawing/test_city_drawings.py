"""The pictures on the city cards."""

from xml.etree import ElementTree

import pytest

from byzantium_core import InvalidData, battle, load

HOSTILE = '</title><script>alert("Ω")</script>&amp;'
OURS = battle.catalogue(drawings=True).city_drawings


def drawing(**city):
    """The drawing of the one city, beside the capital, of a custom board."""
    tiles = [
        {"id": "a"},
        {"id": "b", "kind": "quarantine"},
        {"id": "c", "kind": "capital"},
        {"kind": "city", **city},
    ]
    board = {
        "id": "mine",
        "tiles": [
            {"kind": "porphyry", "x": 50 * at, "y": 0, **each} for at, each in enumerate(tiles)
        ],
        "roads": [{"path": [*(each["id"] for each in tiles), "a"]}],
        "starts": {"demetrios": "a", "freydis": "b"},
    }
    state = battle.new_game(["demetrios", "freydis"], board=load(board, battle.Board), seed=1)
    return battle.catalogue(state, drawings=True).city_drawings[city["id"]]


def shapes(svg):
    return svg.partition("</title>")[2]


def test_each_built_in_city_has_a_drawing_of_its_own_that_names_its_landmark():
    for city in battle.catalogue().cities:
        assert ElementTree.fromstring(OURS[city.id])[0].text == f"{city.name}: {city.landmark}"
    assert len({shapes(svg) for svg in [*OURS.values(), drawing(id="paris")]}) == 19


@pytest.mark.parametrize(
    "city", [{"id": "athens"}, {"id": "t7", "name": "ATHENS "}, {"id": "bari", "name": "Athens"}]
)
def test_a_custom_city_with_one_of_our_names_or_ids_has_our_landmark(city):
    assert shapes(drawing(**city)) == shapes(OURS["athens"])


def test_a_citys_name_stays_text():
    svg = drawing(id="t7", name=HOSTILE, landmark=HOSTILE)
    assert svg.isascii()
    assert ElementTree.fromstring(svg)[0].text == f"{HOSTILE}: {HOSTILE}"
    assert shapes(svg) == shapes(drawing(id="paris"))


def test_drawings_are_made_only_when_asked_for():
    assert battle.catalogue().city_drawings == {}
    with pytest.raises(InvalidData, match="drawings"):
        battle.catalogue(drawings="no")
