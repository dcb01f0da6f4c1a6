"""The drawings as chat bots use them: saved to a file, and turned into a PNG by another program."""

import io
import shutil
import subprocess

import pytest
import resvg_py
from attrs import evolve
from PIL import Image, ImageColor

from byzantium_core import GAMES, battle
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
    picture = Image.open(io.BytesIO(convert(path))).convert("RGB")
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
