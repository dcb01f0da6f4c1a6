"""What `--bots` takes."""

import json
import sys
from pathlib import Path

import pytest

from byzantium_core import Record, loads

from .test_simulate import rows

MODULE = """
class Cycling:
    calls = 0

    def __call__(self, view, actions, rng):
        self.calls += 1
        return actions[self.calls % len(actions)]

cycling = Cycling()
First = lambda view, actions, rng: actions[0]
cheat = lambda view, actions, rng: __import__("byzantium_core").battle.Stop()
broken = lambda view, actions, rng: actions[0] if view.step < 5 else 1 / 0
"""
STUDY = "simulate battle --games 4 --rule max_actions=40"


@pytest.fixture(autouse=True)
def _module(byzantium):
    Path("My_bots.py").write_text(MODULE)
    yield
    sys.modules.pop("My_bots", None)


def test_own_bots_and_efforts_give_the_same_games_in_a_pool_and_in_play(byzantium):
    bots = "My_bots:First,My_bots:cycling,search:5"
    alone = byzantium(f"{STUDY} --bots {bots} --json --workers 1").out
    assert alone == byzantium(f"{STUDY} --bots {bots} --json --workers 2 --csv games.csv").out
    assert set(json.loads(alone)["win_rate_by_bot"]) == set(bots.split(","))
    row = rows()[3]
    flags = [f"--{n.replace('_', '-')}={row[n]}" for n in ("players", "bots", "seed", "bot_seed")]
    byzantium("play battle --rule max_actions=40 --save g.json", *flags)
    assert loads(Path("g.json").read_bytes(), Record).digest == row["digest"]


def test_a_save_keeps_an_effort_but_never_imports_a_bot(byzantium):
    byzantium("play battle --bots human,search:5 --save a.json")
    byzantium("play battle --resume a.json")
    assert loads(Path("a.json").read_bytes(), Record).tags["al_sadin"] == "search:5"

    out = byzantium("play battle --bots human,My_bots:First --save b.json").out
    assert "--resume b.json --bots human,My_bots:First" in out
    del sys.modules["My_bots"]
    assert (
        "al_sadin was played by 'My_bots:First'" in byzantium("play battle --resume b.json").error
    )
    assert "My_bots" not in sys.modules


def test_a_bot_that_raises_loses_no_game(byzantium):
    with pytest.raises(ZeroDivisionError, match="Raised by the bot My_bots:broken"):
        byzantium("play battle --bots My_bots:broken,My_bots:broken")
    assert loads(Path("battle-1.json").read_bytes(), Record).verify().step == 5


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("My_bots:cheat,random", "In game 0 of the study"),
        ("My_bots:frist,random", "has no attribute 'frist'"),
        ("no_bots:first,random", "No module named 'no_bots'"),
        ("My_bots:Cycling,random", "is not a function of (view, legal_actions, rng)"),
        ("search:0,random", "effort: 0 is too small"),
        ("greedy:9,random", "an effort is given as search:200"),
        ("human,random", "unknown bot 'human'"),
        ("My_bots:First,random --csv My_bots.py", "is in use by this command"),
    ],
)
def test_a_mistake_is_named(byzantium, options, message):
    assert message in byzantium(f"{STUDY} --workers 1 --bots {options}").error
