"""The command as a real process: signals, closed terminals, full disks and old consoles."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from subprocess import PIPE

import psutil
import pytest

from byzantium_core import Record, dumps, loads

from ..battle.table import BOARD

pty = pytest.importorskip("pty", reason="needs POSIX terminals and signals")
resource = pytest.importorskip("resource")

COMMAND = [sys.executable, "-m", "byzantium_core"]
PLAY = ["play", "battle", "--manual-chance", "--bots", "human,human"]
STALLS = """
import os, pathlib, time

def bot(view, actions, rng):
    if view.step < 4:
        return actions[0]
    pathlib.Path(f"stalled{os.getpid()}").touch()
    time.sleep(600)
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the command in an empty folder, and kills it when the test ends."""
    monkeypatch.chdir(tmp_path)
    processes = []

    def popen(*arguments, prepare=lambda: None, **options):
        def in_child():
            for number in (signal.SIGINT, signal.SIGHUP):
                signal.signal(number, signal.SIG_DFL)
            prepare()

        options = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, **options}
        command = [*COMMAND, *arguments]
        processes.append(
            subprocess.Popen(command, preexec_fn=in_child, start_new_session=True, **options)
        )
        return processes[-1]

    yield popen
    for process in processes:
        process.kill()
        process.wait()


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def actions():
    file = Path("battle-1.json")
    return loads(file.read_bytes(), Record).actions if file.exists() else None


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_game_is_on_disk_before_each_prompt_and_closing_the_terminal_keeps_it(start):
    ours, theirs = pty.openpty()
    process = start(*PLAY, stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)
    os.write(ours, b"roll\n")
    wait_until(lambda: actions() == ("roll",))
    os.close(ours)
    process.send_signal(signal.SIGHUP)
    process.wait(60)
    assert actions() == ("roll",)
    assert [path.name for path in Path().iterdir()] == ["battle-1.json"]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP], ids=lambda each: each.name)
def test_a_signal_in_a_bots_turn_saves_the_game(start, number):
    Path("stalls.py").write_text(STALLS)
    process = start("play", "battle", "--bots", "stalls:bot,stalls:bot")
    wait_until(lambda: list(Path().glob("stalled*")))
    process.send_signal(number)
    assert b"Saved to battle-1.json" in process.communicate(timeout=60)[0]
    assert (process.returncode, len(actions())) == (128 + number, 4)


@pytest.mark.parametrize(
    ("send", "number"),
    [(os.kill, signal.SIGTERM), (os.killpg, signal.SIGHUP), (os.killpg, signal.SIGINT),
     (os.kill, signal.SIGKILL)],
    ids=["SIGTERM", "SIGHUP", "SIGINT", "SIGKILL"],
)  # fmt: skip
def test_a_stopped_study_leaves_no_workers_and_the_last_results(start, send, number):
    Path("stalls.py").write_text(STALLS)
    Path("g.csv").write_text("earlier")
    process = start("simulate", "battle", "--bots=stalls:bot,random", "--workers=2", "--csv=g.csv")
    wait_until(lambda: len(list(Path().glob("stalled*"))) == 2)
    workers = psutil.Process(process.pid).children(recursive=True)
    send(process.pid, number)
    assert process.communicate(timeout=60)[1].strip() == b""
    wait_until(lambda: all(map(is_gone, workers)))
    assert Path("g.csv").read_text() == "earlier"
    assert number == signal.SIGKILL or not list(Path().glob(".*"))


@pytest.mark.parametrize("games", [8, 80], ids=["at the end", "midway"])
def test_a_study_is_printed_although_its_file_does_not_fit(start, games):
    Path("g.csv").write_text("earlier")
    process = start(
        *f"simulate battle --games {games} --rule max_actions=1 --workers 1".split(),
        *("--json", "--csv", "g.csv"),
        prepare=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        env={**os.environ, "PYTHONDONTWRITEBYTECODE": "1"},
    )
    out, error = process.communicate(timeout=120)
    assert (json.loads(out)["games"], process.returncode) == (games, 1)
    assert error.endswith(b"Error: g.csv: File too large\n")
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("g.csv", "earlier")]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("command", "kept"),
    [("simulate battle --games 1 --csv g.csv", "g.csv"), ("play battle", "battle-1.json")],
)
def test_output_to_a_full_disk_is_an_error_and_files_are_still_written(start, command, kept):
    with Path("/dev/full").open("w") as full:
        process = start(*command.split(), stdout=full)
        error = process.communicate(timeout=120)[1]
    assert (error, process.returncode) == (b"Error: [Errno 28] No space left on device\n", 1)
    assert Path(kept).stat().st_size > 0


@pytest.mark.parametrize(
    "command", ["play battle --board b.json", "compare battle --games 1 --vary deck_end=end,end"]
)
def test_a_legacy_console_gets_no_question_marks_for_what_it_cannot_show(start, command):
    Path("b.json").write_text(dumps(BOARD).replace('"name":null', '"name":"Αθήνα"'), "utf-8")
    process = start(*command.split(), env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    out = process.communicate(timeout=120)[0].replace(b"luck?", b"")
    assert (b"-----" in out, b"?" in out, process.returncode) == (True, False, 0)
