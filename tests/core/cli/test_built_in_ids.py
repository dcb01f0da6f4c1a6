import json
from pathlib import Path

import pytest

from byzantium_core import dumps, wargame

from ..battle.table import BOARD
from .test_simulate import rows

SECOND = "reconstruction_2"
SHORT = "wargame --rule years=1 --bots random,random"


@pytest.mark.parametrize("typed", [SECOND, "Reconstruction-2"])
def test_a_game_on_a_built_in_edition_is_saved_by_its_id_and_read_back(byzantium, typed):
    assert byzantium(f"play wargame --edition {typed} --save game.json", typed="1\n").error is None
    for command in ("play wargame --resume", "replay", "review --effort 1", "check", "render"):
        assert byzantium(f"{command} game.json").error is None
    assert json.loads(Path("game.json").read_bytes())["start"]["edition"] == SECOND


def test_studies_take_editions_by_their_ids(byzantium):
    byzantium(f"compare {SHORT} --vary edition=reconstruction_1,{SECOND} --games 1 --csv games.csv")
    first, second = rows()
    assert (first["edition"], second["edition"]) == ("reconstruction_1", SECOND)
    byzantium(f"simulate {SHORT} --edition {SECOND} --games 1 --csv games.csv --html page.html")
    assert rows()[0]["digest"] == second["digest"] != first["digest"]
    assert f"edition {SECOND}" in Path("page.html").read_text("utf-8")


def test_render_check_and_export_take_an_id(byzantium):
    state = wargame.new_game(wargame.SEATS, scenario=2, edition=SECOND, manual_chance=True)
    drawn = wargame.render_svg(wargame.view(state, None))
    assert byzantium(f"render {SECOND} --scenario 2").out == drawn + "\n"
    assert f"is valid: Edition {SECOND}" in byzantium(f"check {SECOND}").out
    assert "is valid: Board empire_1" in byzantium("check empire_1").out
    assert json.loads(byzantium(f"export {SECOND}").out)["id"] == SECOND


def test_a_file_named_like_an_id_is_checked_but_a_folder_is_passed_over(byzantium):
    Path("empire_1").write_text(dumps(BOARD))
    assert f"is valid: Board {BOARD.id}" in byzantium("check empire_1").out
    Path(SECOND).mkdir()
    assert f"is valid: Edition {SECOND}" in byzantium(f"check {SECOND}").out


@pytest.mark.parametrize(
    ("command", "ids"),
    [
        (f"compare wargame --vary edition=reconstruction,{SECOND}", f"{SECOND}, reconstruction_1"),
        ("play battle --board reconstruction", "empire_1"),
        ("render reconstruction", f"empire_1, {SECOND}, reconstruction_1"),
    ],
)
def test_an_unknown_id_is_answered_with_those_that_the_command_takes(byzantium, command, ids):
    error = byzantium(command).error
    assert error == f"Error: reconstruction: is neither a file nor a built-in id ({ids})"
