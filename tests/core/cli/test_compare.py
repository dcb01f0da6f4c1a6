import json
from pathlib import Path

import pytest

from byzantium_core import Record, dumps, loads

from ..battle.table import BOARD
from .test_simulate import rows

SHORT = '--bots greedy,random --workers 1 --rules {"deck_end":"end","deck":{"army":2,"sack":1}}'


def test_the_tables_give_each_difference_and_what_would_settle_it(byzantium):
    out = byzantium(f"compare battle {SHORT} --games 30 --vary deck.besiege=0,12").out
    assert "deck.besiege=12, against deck.besiege=0:" in out
    lines = {line.split("|")[1].strip(): line for line in out.splitlines() if "|" in line}
    assert lines["mean turns"].endswith(" yes |")
    assert lines["demetrios"].endswith(" games |")
    assert "The intervals hold together" in out


@pytest.mark.parametrize(
    ("options", "labels"),
    [
        (f"battle {SHORT} --vary board=empire_1,b.json", ["board=empire_1", "board=b.json"]),
        (
            f'battle {SHORT} --vary deck={{"army":1,"sack":1}},{{"sack":2}}',
            ['deck={"army":1,"sack":1}', 'deck={"sack":2}'],
        ),
        (
            "wargame --rule years=1 --vary scenario=1,2 --vary Buda=off,on",
            ["baseline", "scenario=2", "buda=on"],
        ),
        ("wargame --rule years=1 --vary sariego=off,on", ["sariego=off", "sariego=on"]),
    ],
    ids=["board", "deck", "scenario", "sariego"],
)
def test_each_set_ups_row_plays_its_game_again(byzantium, options, labels):
    Path("b.json").write_text(dumps(BOARD))
    ran = byzantium(f"compare {options} --bots random,random --games 1 --json --csv games.csv")
    assert list(json.loads(ran.out)["studies"]) == [row["set_up"] for row in rows()] == labels
    assert len({row["digest"] for row in rows()}) == len(labels)
    row = rows()[-1]
    names = {"players", "bots", "seed", "bot_seed", "rules", "board", "scenario"} & row.keys()
    flags = [f"--{name.replace('_', '-')}={row[name]}" for name in names]
    byzantium(f"play {row['game']} --save again.json", *flags)
    assert loads(Path("again.json").read_bytes(), Record).digest == row["digest"]


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("compare battle", "vary: name something to vary"),
        ("compare battle --vary capital_points", "needs two or more values"),
        ("compare battle --vary seed=1,2", "vary: all set-ups share their seed"),
        ("compare battle --vary effort=10,20", "vary: all set-ups share their effort"),
        ("compare battle --vary scenario=1,2", "--scenario: does not apply to battle"),
        ("compare wargame --vary scenario=1,two", "scenario: expected an integer"),
        ("compare wargame --vary sariego=off,on --vary buda=off,on", "must be varied alone"),
    ],
)
def test_a_mistake_is_named(byzantium, command, message):
    assert message in byzantium(command).error
