import csv
import json
from pathlib import Path

import pytest

from byzantium_core import GAMES, Record, battle, dumps, loads
from byzantium_core._cli._workers import worker_count

from ..battle.table import BOARD

STUDY = "simulate battle --bots greedy,random,random --games 9 --seed 1 --rule deck_end=end"


def rows(name="games.csv"):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_json_is_the_same_on_any_number_of_workers(byzantium):
    alone = json.loads(byzantium(f"{STUDY} --json --workers 1").out)
    assert alone == json.loads(byzantium(f"{STUDY} --json --workers 2").out)
    assert set(alone["win_rate_by_seat"]) == {"demetrios", "al_sadin", "jean_pierre"}
    greedy = alone["win_rate_by_bot"]["greedy"]
    assert greedy["low"] < greedy["rate"] <= greedy["high"]
    assert sum(alone["end_reasons"].values()) == 9
    assert alone["median_length"] > 0


def test_the_table_shows_bots_and_seats(byzantium):
    out = byzantium(f"{STUDY} --workers 1").out
    assert all(word in out for word in ("greedy", "jean_pierre", "95% interval", "Median turns"))


@pytest.mark.parametrize("game", GAMES)
def test_a_csv_row_holds_the_options_that_play_the_game_again(byzantium, game):
    byzantium(
        f"simulate {game} --bots search,random --effort 20 --games 2 --workers 1 --csv games.csv",
        *("--rules", '{"max_actions": 80}'),
    )
    row = rows()[1]
    options = ["players", "bots", "seed", "bot_seed", "rules", "effort"]
    flags = [f"--{name.replace('_', '-')}={row[name]}" for name in options]
    assert byzantium(f"play {row['game']} --save again.json", *flags).error is None
    assert loads(Path("again.json").read_bytes(), Record).digest == row["digest"]


def test_rule_options_stack(byzantium):
    Path("house.json").write_text('{"capital_points": 3, "deck_end": "vote"}', "utf-16")
    changes = "--rule capture-needs-army=off --rule max_actions=5"
    byzantium(f"{STUDY} --workers 1 --csv games.csv --rules house.json {changes}")
    rules = json.loads(rows()[0]["rules"])
    assert (rules["capital_points"], rules["deck_end"]) == (3, "end")
    assert (rules["capture_needs_army"], rules["max_actions"]) == (False, 5)


def test_a_users_text_stays_text_in_a_spreadsheet(byzantium):
    Path("=Ελλάς(1).json").write_text(dumps(BOARD))
    byzantium(f"{STUDY} --workers 1 --csv games.csv --board =Ελλάς(1).json", "--seed", "=1+1")
    assert rows()[0]["board"] == "'=Ελλάς(1).json"
    assert not any(cell.startswith("=") for row in rows() for cell in row.values())
    assert Path("games.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_a_refused_study_leaves_the_last_results_alone(byzantium):
    Path("games.csv").write_text("earlier")
    assert (
        "cannot play twice"
        in byzantium("simulate battle --players freydis,freydis --csv games.csv").error
    )
    assert Path("games.csv").read_text() == "earlier"


def test_one_count_of_the_deck_can_be_changed(byzantium):
    byzantium(f"{STUDY} --games 1 --csv games.csv --rule deck.sack=8 --rule Deck.Greek-Fire=0")
    deck = {**battle.Rules().deck, "sack": 8}
    del deck["greek_fire"]
    assert json.loads(rows()[0]["rules"])["deck"] == deck


def test_cut_off_games_are_warned_of_apart_from_the_json(byzantium):
    ran = byzantium(f"{STUDY} --workers 1 --json --rule max_actions=5")
    assert json.loads(ran.out)["end_reasons"] == {"limit": 9}
    assert ran.warnings.startswith("Warning: 9 of 9 games were cut off")
    assert byzantium(f"{STUDY} --games 1").warnings == ""


def test_a_bot_in_every_seat_gets_no_table(byzantium):
    assert "random" not in byzantium(f"{STUDY} --games 1 --bots random,random").out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--board b.json --csv ./b.json", "is in use by this command"),
        ("--board b.json --html link.json", "is in use by this command"),
        ("--rules r.json --csv r.json", "is in use by this command"),
        ("--csv out --html out", "is in use by this command"),
        ("--csv b.json", "b.json holds a saved board"),
        ("--csv nowhere/games.csv", "No such file or directory"),
        ("--html .", "is not a file"),
    ],
)
def test_a_study_destroys_no_file_and_says_so_before_it_plays(byzantium, options, message):
    Path("b.json").write_text(dumps(BOARD))
    Path("r.json").write_text("{}")
    Path("link.json").hardlink_to("b.json")
    ran = byzantium(f"{STUDY} {options}")
    assert (message in ran.error, ran.out) == (True, "")
    assert (Path("b.json").read_text(), Path("r.json").read_text()) == (dumps(BOARD), "{}")


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(128), raising=False)
    monkeypatch.setattr("sys.platform", "win32")
    assert [worker_count(wanted, 1000) for wanted in (None, 64, 8)] == [61, 61, 8]
