import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from byzantium_core import GAMES, Record, battle, dump, dumps, loads, wargame
from byzantium_core._cli._play import _quoted

from ..battle.table import BOARD

SMALL = "play battle --board small.json --manual-chance --bots human,human"


def saved(name="battle-1.json"):
    return loads(Path(name).read_bytes(), Record)


@pytest.fixture(autouse=True)
def _small_board(byzantium):
    board = dump(BOARD)
    next(tile for tile in board["tiles"] if tile["id"] == "athens")["name"] = "Αθήνα"
    Path("small.json").write_text(dumps(board), "utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_a_person_plays_a_game_to_its_end_by_numbers(byzantium, game):
    ran = byzantium(f"play {game} --seed 1 --rule max_actions=150 --save g.json", typed="1\n" * 150)
    assert ran.error is None
    assert GAMES[game].outcome(saved("g.json").verify())


def test_notation_labels_and_enter_all_choose_and_typos_lose_nothing(byzantium):
    typed = ["", "Die  4", "hlep", "move red", "0", "", "²", "move to αθηνα", "quit"]
    ran = byzantium(SMALL, typed="\n".join(typed))
    assert "Did you mean help?" in ran.out
    assert "is not 4 steps from here." in ran.out
    assert "Choose a number from 1 to 2" in ran.out
    assert saved().actions == ("roll", "die 4", "move athens")


def test_undo_goes_back_past_the_bots_to_a_persons_decision(byzantium):
    ran = byzantium("play battle --seed 1 --board small.json", typed="undo\n1\n1\nundo\n")
    assert "There is nothing to undo." in ran.out
    assert saved().actions == ("roll",)


def test_a_saved_game_resumes_with_the_same_people_and_can_be_undone(byzantium):
    ran = byzantium(SMALL, typed="roll\ndie 1\nmove m1\n")
    assert "byzantium play battle --resume battle-1.json" in ran.out
    byzantium("play battle --resume battle-1.json", typed="undo\nmove m9\nroll\n")
    assert saved().actions == ("roll", "die 1", "move m9", "roll")
    assert saved().tags == {"demetrios": "human", "al_sadin": "human"}


def test_no_file_is_overwritten_unasked(byzantium):
    Path("battle-1.json").write_text("precious")
    assert "already exists" in byzantium("play battle --save battle-1.json").error
    ran = byzantium(SMALL, typed="save battle-1.json\nsave nowhere/g.json\nroll\n")
    assert "already exists" in ran.out
    assert "No such file or directory" in ran.out
    assert Path("battle-1.json").read_text() == "precious"
    assert saved("battle-2.json").actions == ("roll",)


def test_a_failed_save_leaves_the_last_one_whole(byzantium, monkeypatch, tmp_path):
    byzantium(SMALL, typed="roll\n")
    replace = os.replace

    def full_disk(draft, target):
        if Path(target).parent == tmp_path:
            raise OSError(28, "No space left on device")
        replace(draft, target)

    (tmp_path / "spare").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "spare"))
    monkeypatch.setattr(os, "replace", full_disk)
    assert "No space left" in byzantium("play battle --resume battle-1.json", typed="die 2\n").out
    assert saved().actions == ("roll",)
    assert saved("spare/battle-1.json").actions == ("roll", "die 2")
    assert not list(tmp_path.glob(".*"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_saves_the_game():
    with subprocess.Popen(
        [sys.executable, "-u", "-m", "byzantium_core", *SMALL.split()],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        text=True,
        bufsize=1,
    ) as process:
        process.stdin.write("roll\n")
        assert any("[die 6]" in line for line in process.stdout)
        assert process.stdout.read(2) == "> "
        process.send_signal(signal.SIGINT)
        assert "Saved to battle-1.json" in process.communicate(timeout=60)[0]
    assert battle.actor(saved().verify()) == "chance"


def test_hint_and_show_do_not_move_the_game(byzantium):
    ran = byzantium(SMALL, typed="hint\nshow\nhelp\n")
    assert "Try: Roll the die  [roll]" in ran.out
    assert ran.out.count("Round 1") == 2
    assert saved().actions == ()


def test_a_name_that_looks_like_markup_stays_text(byzantium):
    Path("odd.json").write_text(dumps(BOARD).replace('"name":null', '"name":"[/bold] :smile:"'))
    assert "[/bold] :smile:" in byzantium("play battle --board odd.json").out


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("play batle", "did you mean 'battle'?"),
        ("play battle --bots human,gredy", "--bots: unknown bot 'gredy'; did you mean 'greedy'?"),
        ("play battle --players freydis,al-sadin --bots human", "--bots: names 1 for 2 seats"),
        ("play battle --rule deck-end=stop", "rules.deck_end: unknown value 'stop'"),
        ("play battle --rule capitol_points=3", "did you mean 'capital_points'?"),
        ("play battle --scenario 2", "--scenario: does not apply to battle"),
        ("play battle --sariego", "--sariego: does not apply to battle"),
        ("play battle --board lost.json", "lost.json: No such file or directory"),
        ("play battle --resume small.json", "small.json: expected a game's state"),
        ("play battle --resume small.json --seed 1", "keeps its own players, seed and rules"),
    ],
)
def test_a_mistake_is_named(byzantium, command, message):
    assert message in byzantium(command).error


def test_a_file_that_cannot_be_written_is_refused_before_the_game(byzantium):
    ran = byzantium("play battle --bots random,random --save nowhere/g.json")
    assert (ran.out, ran.error) == ("", "Error: nowhere/g.json: No such file or directory")


def test_a_finished_game_whose_file_fails_is_kept_elsewhere(byzantium, monkeypatch, tmp_path):
    def remove_the_folder(console, prompt):
        shutil.rmtree("games")
        return "roll"

    Path("games").mkdir()
    monkeypatch.setattr("rich.console.Console.input", remove_the_folder)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    error = byzantium("play battle --rule max_actions=1 --save games/g.json").error
    assert f"saved to {tmp_path / 'battle-1.json'} instead" in error
    assert battle.outcome(saved().verify())


def test_a_game_leaves_only_the_file_that_it_should(byzantium):
    byzantium("play battle --rule max_actions=1", typed="roll\n")
    byzantium(SMALL, typed="roll\nsave mine.json\n")
    assert sorted(os.listdir()) == ["mine.json", "small.json"]  # noqa: PTH208


def test_what_happened_before_the_first_decision_is_told(byzantium):
    start = wargame.new_game(wargame.SEATS[:2], seed=1)
    first = wargame.describe(start, wargame.opening(start)[0])
    assert byzantium("play wargame --seed 1 --bots human,human").out.splitlines()[1] == first


def test_the_command_to_resume_is_quoted_for_windows(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    assert _quoted([r"C:\games\a.json", "my game.json"]) == r'C:\games\a.json "my game.json"'
