import json
from pathlib import Path

import pytest

from byzantium_core import GAMES, Record, battle, dump, dumps, wargame

from ..battle.table import BOARD, arrange


@pytest.mark.parametrize("game", GAMES)
def test_what_is_exported_passes_the_check(byzantium, game):
    assert byzantium(f"export {game} mine.json").error is None
    assert byzantium(f"export {game}").out == Path("mine.json").read_text("utf-8")
    assert "mine.json is valid" in byzantium("check mine.json").out
    assert "already exists" in byzantium(f"export {game} mine.json").error


@pytest.mark.parametrize("game", GAMES)
def test_a_state_from_notepad_passes_the_check(byzantium, game):
    state = GAMES[game].new_game(GAMES[game].SEATS, seed=1)
    Path("state.json").write_text(dumps(state, indent=2), "utf-16", newline="\r\n")
    assert f"a {game} state at step 0" in byzantium("check state.json").out


def test_replay_narrates_and_verifies(byzantium):
    record = Record.of(arrange(), ["roll", "die 2", "move red", "draw army"])
    Path("game.json").write_text(dumps(record))
    out = byzantium("replay game.json --seat Al-Sadin").out
    assert out.startswith("Demetrios rolls a 2.\nDemetrios moves 2 steps to the porphyry tile ")
    assert out.endswith("Verified: a battle record of 4 actions; al_sadin decides next.\n")

    Path("game.json").write_text(dumps(record).replace("draw army", "draw gold"))
    for command in ("replay", "check"):
        assert "game.json: digest: the actions lead" in byzantium(f"{command} game.json").error


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            dumps(BOARD).replace("porphyry", "porphry"),
            "tiles[2].kind: unknown value 'porphry'; did",
        ),
        (dumps(BOARD).replace('"tiles"', '"tile"'), "unknown key 'tile'; did you mean 'tiles'?"),
        (json.dumps({**dump(arrange()), "format": 2}), "format: expected 1, got 2"),
        ('{\n"id": }', "not valid JSON at line 2"),
        ("[1]", "this is not a board, an edition, a state or a record"),
        (" " * (20 * 2**20 + 1), "too large; the limit is 20 MiB"),
    ],
    ids=["value", "key", "format", "syntax", "kind", "size"],
)
def test_a_mistake_names_the_file_and_the_place(byzantium, text, message):
    Path("mine.json").write_text(text)
    assert f"mine.json: {message}" in byzantium("check mine.json").error


def test_each_mistake_is_a_line_with_the_files_name(byzantium):
    Path("mine.json").write_text(dumps(BOARD, indent=2).replace('"x": ', '"xx": ', 2))
    first, second = byzantium("check mine.json").error.splitlines()
    assert first.endswith(
        f"unknown key 'xx'; did you mean 'x'? (in {BOARD.tiles[0].id!r}) [line 7]"
    )
    assert second.startswith("mine.json: tiles[1]: unknown key 'xx'")


def test_the_other_games_file_is_named_as_such(byzantium):
    byzantium("export wargame mine.json")
    error = byzantium("play battle --board mine.json").error
    assert "mine.json: this is a wargame edition, not a battle board" in error


def test_export_puts_the_schema_beside_the_file_and_overwrites_nothing(byzantium):
    def schema_of(name):
        assert byzantium(f"export battle maps/{name}").error is None
        return json.loads(Path("maps", name).read_bytes())["$schema"]

    Path("maps").mkdir()
    Path("maps/board.schema.json").write_text("mine")
    assert schema_of("a.json") == schema_of("b.json") == "./board-2.schema.json"
    assert Path("maps/board.schema.json").read_text() == "mine"
    shown = byzantium("export battle --schema").out
    assert Path("maps/board-2.schema.json").read_text("utf-8") == shown
    assert json.loads(shown)["title"] == "Board"


def test_render_draws_a_board_a_state_and_a_records_last_position(byzantium):
    record = Record.of(arrange(), ["roll", "die 2", "move red"])
    set_up = battle.new_game(battle.SEATS, board=BOARD, manual_chance=True)
    for saved, state in ((BOARD, set_up), (arrange(), arrange()), (record, record.replay())):
        Path("mine.json").write_text(dumps(saved))
        assert byzantium("render mine.json -o map.svg").error is None
        assert (
            Path("map.svg").read_text("utf-8") == battle.render_svg(battle.view(state, None)) + "\n"
        )
    assert "only an .svg file is replaced" in byzantium("render mine.json -o mine.json").error
    assert "drawings are SVG" in byzantium("render mine.json -o map.JPG").error
    assert "keeps its own scenario" in byzantium("render mine.json --scenario 2").error


def test_render_sets_up_an_editions_scenario_with_the_players_that_its_rules_allow(byzantium):
    byzantium("export wargame mine.json")
    rules = wargame.Rules(limited_alliance=True)
    state = wargame.new_game(wargame.SEATS[:2], scenario=2, rules=rules, manual_chance=True)
    out = byzantium("render mine.json --scenario 2 --rule limited_alliance --seat Muslim").out
    assert out == wargame.render_svg(wargame.view(state, "muslim")) + "\n"


def test_replay_tells_what_happened_before_the_first_decision(byzantium):
    game = GAMES["wargame"]
    start = game.new_game(game.SEATS, seed=1)
    Path("game.json").write_text(dumps(Record.of(start)))
    assert byzantium("replay game.json").out.startswith(
        game.describe(start, game.opening(start)[0])
    )
