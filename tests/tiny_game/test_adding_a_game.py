"""Follows "Adding a game" in docs/architecture.md on a copy of the core, with `race.py`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

import byzantium_core
from tests.server import Server

HERE = Path(__file__).parent


def replace_once(file, old, new):
    text = file.read_text("utf-8")
    assert text.count(old) == 1
    file.write_text(text.replace(old, new), "utf-8")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("three_games")
    core = shutil.copytree(Path(byzantium_core.__file__).parent, folder / "byzantium_core")
    (core / "race").mkdir()
    shutil.copy(HERE / "race.py", core / "race" / "__init__.py")
    replace_once(core / "_registry.py", "import battle, wargame", "import battle, race, wargame")
    replace_once(core / "_registry.py", "(battle, wargame)", "(battle, race, wargame)")
    return folder


@pytest.fixture(scope="module")
def env(folder):
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder), os.getenv("PYTHONPATH")]))}


@pytest.fixture
def python(folder, env):
    def run(*arguments):
        command = [sys.executable, *arguments]
        done = subprocess.run(
            command, cwd=folder, env=os.environ | env, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_all_three_games_satisfy_the_protocol(folder, python):
    lines = ["from byzantium_core import BaseAction, BaseEvent, Game, GameState, GameView"]
    for id in ("race", "battle", "wargame"):
        types = ", ".join(f"{id}.{name}" for name in ("State", "Action", "Event", "View"))
        lines += [f"from byzantium_core import {id}", f"game_{id}: Game[{types}] = {id}"]
        bases = "tuple[GameState, BaseAction, BaseEvent, GameView]"
        lines += [f"def bases_{id}(values: tuple[{types}]) -> {bases}: return values"]
    (folder / "typed.py").write_text("\n".join(lines))
    assert "Success" in python("-m", "mypy", "--strict", "--follow-imports=silent", "typed.py")


def test_it_passes_the_conformance_suite(folder, python):
    suite = shutil.copytree(HERE.parent / "core" / "conformance", folder / "conformance")
    with (suite / "set_ups.py").open("a") as file:
        file.write('SET_UPS.append(SetUp("race", "plain", ("hare", "tortoise")))\n')
        file.write('CONSERVED["race"] = lambda state: state.players\n')
    assert " passed" in python(
        "-m",
        "pytest",
        "conformance/test_conformance.py",
        "conformance/test_analysis.py",
        "-k",
        "race",
    )


def test_it_has_records_bots_studies_and_commands(python):
    def byzantium(line):
        return python("-m", "byzantium_core", *line.split())

    byzantium("play race --bots search,random --seed 1 --save race.json")
    assert "a race record of" in byzantium("check race.json")
    assert "From luck" in byzantium("review race.json")
    study = json.loads(byzantium("simulate race --games 8 --workers 1 --json"))
    assert study["end_reasons"] == {"goal": 8}
    byzantium("export battle board.json")
    assert "Board empire_1" in byzantium("check board.json")


def test_it_has_adapters(python):
    code = """
import pyspiel
from pettingzoo.test import api_test
from byzantium_core.adapters import openspiel, pettingzoo
api_test(pettingzoo.env("race"), num_cycles=20)
pyspiel.random_sim_test(pyspiel.load_game("byzantium_race"), 2, serialize=False, verbose=False)
"""
    assert "Passed API test" in python("-c", code)


def test_it_has_routes_and_a_contract(env):
    with (
        Server(env=env) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http,
    ):

        def post(route, **body):
            return http.post(f"/v1/race/{route}", json=body).raise_for_status()

        state = post("new", players=["hare", "tortoise"], seed=1).json()["state"]
        turn = post("apply", state=state, action="roll").json()
        assert (turn["revealed"], turn["events"][0]["text"]) == (True, "The hare ran.")
        assert post("render", state=state).text.startswith("<svg")
        assert len(post("analyse", state=state).json()["actions"]) == 2
        bots = {"hare": "search", "tortoise": "greedy"}
        assert post("autoplay", state=state, bots=bots).json()["outcome"]["reason"] == "goal"
        assert post("catalogue").json()["goal"] == 10
        assert "/v1/race/apply" in http.get("/openapi.json").json()["paths"]
