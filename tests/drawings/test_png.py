"""The drawings as chat bots use them: as PNG, made by `render_png` or by another program."""

import io
import shutil
import subprocess
import sys
from functools import partial

import pytest
import resvg_py
from attrs import evolve
from PIL import Image, ImageColor

from byzantium_core import GAMES, InvalidData, battle, render_png
from byzantium_core._svg.palette import INK
from tests.core.svg.reading import labels, parse


def cairosvg(path):
    try:
        from cairosvg import svg2png
    except OSError:
        pytest.skip("CairoSVG needs the cairo library")
    return svg2png(url=str(path))


def resvg(path):
    return resvg_py.svg_to_bytes(svg_path=str(path))


def librsvg(path):
    if not shutil.which("rsvg-convert"):
        pytest.skip("rsvg-convert is not installed")
    return subprocess.run(["rsvg-convert", path], capture_output=True, check=True).stdout


@pytest.mark.parametrize("convert", [cairosvg, resvg, librsvg])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_place_name_is_inked(game, convert, tmp_path):
    svg = game.render_svg(game.view(game.new_game(game.SEATS, seed=1), None))
    path = tmp_path / "position.svg"
    path.write_text(svg, encoding="cp1252")  # What Python does on Windows, unless told otherwise.
    check_names_are_inked(svg, convert(path))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_render_png_has_its_text_on_a_machine_with_no_fonts(game, monkeypatch):
    without_fonts = partial(resvg_py.svg_to_bytes, skip_system_fonts=True)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", without_fonts)
    view = game.view(game.new_game(game.SEATS, seed=1), None)
    svg = game.render_svg(view)
    width = int(parse(svg).get("viewBox").split()[2])
    check_names_are_inked(svg, game.render_png(view, width=width))


@pytest.fixture
def view():
    return battle.view(battle.new_game(battle.SEATS, seed=1), None)


def test_a_png_has_the_width_that_was_asked_for(view):
    assert Image.open(io.BytesIO(render_png(view, width=333))).width == 333


@pytest.mark.parametrize("width", [0, 8001, 300.5, "300"])
def test_an_impossible_width_is_refused(view, width):
    with pytest.raises(InvalidData, match=r"^width: "):
        battle.render_png(view, width)


@pytest.mark.parametrize("missing", ["resvg_py", "matplotlib"])
def test_without_the_extra_the_error_names_it(view, missing, monkeypatch):
    monkeypatch.setitem(sys.modules, missing, None)
    with pytest.raises(ModuleNotFoundError, match=r"\[png\] extra"):
        battle.render_png(view)


def check_names_are_inked(svg, png):
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    root = parse(svg)
    halos = [text.text for text in root.iter("text") if text.get("aria-hidden")]
    names = {text.text for text in root.iter("text") if text.get("fill") == INK} & set(halos)
    assert len(names) >= 18
    for name, box in labels(root):
        if name in names:
            colours = {colour: count for count, colour in picture.crop(box).getcolors(2**16)}
            assert colours.get(ImageColor.getrgb(INK), 0) > 5 * len(name), name


def test_a_name_in_any_script_is_written_in_ascii_and_read_back_whole():
    board = evolve(battle.Board.built_in("empire_1"), id="greek", name="Ρωμανία")
    svg = battle.render_svg(battle.view(battle.new_game(battle.SEATS, board=board), None))
    assert "Ρωμανία" in parse(svg.encode("ascii"))[0].text
