"""Stock schemathesis, with all its checks, against a real server."""

import json
from collections import defaultdict

import pytest

from byzantium_core import GAMES
from tests.contract.document import CONTRACT, schemathesis, validator

TAKE_A_STATE = {
    "apply",
    "match",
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
    """The game, the route, the body and the answer's text of each POST that succeeded."""
    for entry in json.loads(report.read_bytes())["log"]["entries"]:
        request, response = entry["request"], entry["response"]
        game, route = request["url"].split("/")[-2:]
        if response["status"] == 200 and route in TAKE_A_STATE and request.get("postData"):
            yield game, route, json.loads(request["postData"]["text"]), response["content"]["text"]


def run(url, report, options):
    options = [*options.split(), "--report-har-path", report]
    schemathesis(f"{url}/openapi-fuzzing.json", url, options)
    return successes(report)


def test_fuzzing_the_committed_contract_finds_nothing(server_url):
    # The coverage phase, which tries every bound of every field, takes minutes.
    options = "--phases fuzzing --max-examples 3 --seed 1"
    schemathesis("openapi.json", server_url, options.split())


def test_the_second_document_adds_only_links_and_valid_examples(http):
    document, examples = http.get("/openapi-fuzzing.json").json(), 0
    for path in document["paths"].values():
        if post := path.get("post"):
            post["responses"]["200"].pop("links", None)
            (content,) = post["requestBody"]["content"].values()
            for example in content["schema"].pop("examples", ()):
                validator(content["schema"]).validate(example)
                examples += 1
    assert examples
    assert document == CONTRACT


def test_its_examples_reach_mid_game_on_every_route(server_url, tmp_path):
    steps = defaultdict(set)
    for game, route, body, _ in run(server_url, tmp_path / "run.har", "--phases examples"):
        position = body.get("state") or body.get("view") or {}
        steps[game, route].add(position.get("step", 0))
    reached = {key for key in steps if max(steps[key]) > 40}
    assert reached == {(game, route) for game in GAMES for route in TAKE_A_STATE}


@pytest.mark.parametrize("game", GAMES)
def test_fuzzing_plays_on_through_the_links(game, server_url, tmp_path):
    # Schemathesis follows links at random even when seeded, so a short run can miss `apply`.
    for seed in range(8):
        options = f"--phases stateful --mode positive --max-examples 4 --seed {seed}"
        options += f" --include-operation-id-regex {game}_(new|apply|autoplay|replay)$"
        reached = []
        for _, route, body, answer in run(server_url, tmp_path / "run.har", options):
            if route == "apply" and body["state"] in reached:
                return
            if route in ("apply", "autoplay", "replay") and (turn := json.loads(answer))["played"]:
                reached.append(turn["state"])
    pytest.fail("no link led to a successful `apply`")
