import re
from base64 import b64decode
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest

from byzantium_core import battle, dumps

from ..battle.table import BOARD

NAME = '<script>&"Αθήνα$\\x$ 京'
CHARTS = ["Wins by seat", "Wins by place in the order", "Game lengths", "How early games"]


def page():
    return Path("page.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("command", "parts"),
    [
        (
            "simulate battle --bots greedy,random --rule deck_end=end",
            ["Wins by bot", "Landings", "Captures", "Cities held", "Cards drawn", "Abilities"],
        ),
        (
            "compare wargame --bots random,random --rule years=3 --vary istria=off,on",
            ["What differs", "Battles: istria=on", "Changes of control", "Markers", "Units"],
        ),
    ],
    ids=["battle", "wargame"],
)
def test_the_page_is_whole_and_the_same_on_any_number_of_workers(byzantium, command, parts):
    assert byzantium(f"{command} --games 3 --workers 1 --html page.html").error is None
    first = page()
    assert [part for part in [*CHARTS, *parts, "association, not cause"] if part not in first] == []
    assert {link[:5] for link in re.findall(r'(?:src|href)="([^"]*)"', first)} == {"data:", "#boar"}
    byzantium(f"{command} --games 3 --workers 2 --html page.html")
    assert page() == first


def test_discs_lie_on_their_tiles_and_names_stay_text(byzantium):
    Path("b.json").write_text(dumps(BOARD).replace('"name":null', f'"name":{dumps(NAME)}'), "utf-8")
    command = "compare battle --games 2 --workers 1 --rule max_actions=30 --html page.html"
    ran = byzantium(command, "--vary", "board=b.json,b.json", "--seed", NAME)
    assert ran.error is None
    assert "<script" not in page()
    assert f"<td>{NAME}" in unescape(page())
    assert "games with board=b.json were cut off" in page()

    (picture,) = re.findall(r'<image [^>]*base64,([^"]*)"', page())
    tiles = ElementTree.fromstring(b64decode(picture)).iterfind(".//*[@data-place]")
    points = {(float(tile.get("data-x")), float(tile.get("data-y"))) for tile in tiles}
    discs = {(float(x), float(y)) for x, y in re.findall(r'<circle cx="(.*?)" cy="(.*?)"', page())}
    assert len(discs) > 3
    assert discs <= points


def test_a_game_without_measures_has_only_charts(byzantium, monkeypatch):
    monkeypatch.delattr(battle, "MEASURES")
    byzantium("simulate battle --games 1 --rule max_actions=1 --html page.html")
    assert all(chart in page() for chart in CHARTS)
    assert "Where things happen" not in page()


def test_a_missing_extra_is_named_before_the_study(byzantium, monkeypatch):
    monkeypatch.setattr("byzantium_core._cli._simulate.find_spec", lambda name: None)
    ran = byzantium("simulate battle --html page.html")
    assert (ran.out, "needs the [report] extra" in ran.error) == ("", True)
