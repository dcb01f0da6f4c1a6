"""Stock schemathesis, with all its checks, against a real server."""

import json
from collections import defaultdict

import pytest

from byzantium_core import GAMES
from tests.contract import fuzz
from tests.contract.document import ROOT

TAKE_A_STATE = {
    "apply",
    "inspect",
    "autoplay",
    "hint",
    "analyse",
    "review",
    "replay",
    "render",
    "catalogue",
}


def successes(report):
    """The route, the body and the answer's text of each POST that succeeded."""
    for entry in json.loads(report.read_bytes())["log"]["entries"]:
        request, response = entry["request"], entry["response"]
        route = request["url"].rpartition("/")[2]
        if response["status"] == 200 and route in TAKE_A_STATE and request.get("postData"):
            yield route, json.loads(request["postData"]["text"]), response["content"]["text"]


def run(url, game, report, options):
    common = f"--include-tag {game} --include-tag service --generation-database none --no-color"
    assert fuzz.main([url, *f"{common} {options}".split(), "--report-har-path", str(report)]) == 0
    return successes(report)


@pytest.mark.parametrize("game", GAMES)
def test_fuzzing_finds_nothing_and_reaches_mid_game_on_every_route(game, server_url, tmp_path):
    # The coverage phase, which tries every bound of every field, takes minutes.
    options = "--phases examples,fuzzing --max-examples 10 --seed 1"
    steps = defaultdict(set)
    for route, body, _ in run(server_url, game, tmp_path / "run.har", options):
        steps[route].add((body.get("state") or body.get("view") or {}).get("step", 0))
    assert {route for route in steps if max(steps[route]) > 40} == TAKE_A_STATE


@pytest.mark.parametrize("game", GAMES)
def test_fuzzing_plays_on_through_the_links(game, server_url, tmp_path):
    # Schemathesis follows links at random even when seeded, so a short run can miss `apply`.
    for seed in range(4):
        options = f"--phases stateful --max-examples 8 --seed {seed}"
        reached = []
        for route, body, answer in run(server_url, game, tmp_path / "run.har", options):
            if route == "apply" and body["state"] in reached:
                return
            if route in ("apply", "autoplay", "replay") and (turn := json.loads(answer))["played"]:
                reached.append(turn["state"])
    pytest.fail("no link led to a successful `apply`")


def test_the_manual_gives_the_settings_that_these_tests_use():
    settings = (ROOT / "schemathesis.toml").read_text("utf-8")
    assert settings in (ROOT / "docs" / "http-api.md").read_text("utf-8")


def test_the_fuzzer_has_no_default_target(capsys):
    assert fuzz.main([]) == 2
    assert "URL" in capsys.readouterr().err
