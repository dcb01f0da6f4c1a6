import json
from pathlib import Path

import pytest

from byzantium_core import GAMES, Record, dump, dumps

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
