"""The frontend in examples/typescript, built as its README says."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.contract.document import ROOT
from tests.contract.test_generators import run


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The folder to serve, from a copy with the contract where the example looks for it."""
    root = tmp_path_factory.mktemp("clone")
    made = shutil.ignore_patterns("node_modules", "main.js", "schema.d.ts", "package-lock.json")
    folder = root / "examples" / "typescript"
    shutil.copytree(ROOT / "examples" / "typescript", folder, ignore=made)
    shutil.copy(ROOT / "openapi.json", root)
    run(folder, "npm", "install", "--no-audit", "--no-fund", "--ignore-scripts")
    run(folder, "npm", "run", "build")
    return folder / "public"


@pytest.fixture
def start(board, built, server_url):
    """Opens a game with these rules. Every label is emptied, so the page cannot be reading one."""
    page = board.page

    def serve(route):
        route.fulfill(path=built / route.request.url.partition("?")[0].rpartition("/")[2])

    def start(game, **rules):
        def without_labels(route):
            body = route.request.post_data_json
            if route.request.url.endswith("new"):
                body["rules"] = rules
            turn = route.fetch(post_data=json.dumps(body)).json()
            for legal in turn["legal_actions"]:
                legal["label"] = ""
            route.fulfill(json=turn)

        page.route(f"{server_url}/example/**", serve)
        page.route("**/v1/*/{new,apply,autoplay}", without_labels)
        page.goto(f"{server_url}/example/index.html?game={game}&seed=1025&api={server_url}")
        return page

    return start


def choose(page, *preferred):
    """Wait for a decision and click the first choice, or the first with one of these names."""
    choices = page.locator(".choice:enabled")
    expect(choices.first).to_be_visible()
    names = choices.locator("b").all_inner_texts()
    places = [place for word in preferred for place, name in enumerate(names) if word in name]
    choices.nth(places[0] if places else 0).click()


def test_battle_is_played_to_its_end_and_a_move_is_made_on_the_map(start):
    page = start("battle", max_actions=24)
    choose(page, "Roll")
    page.locator(".target").first.hover()
    expect(page.locator(".path")).to_have_attribute("points", re.compile(r"\d+,\d+ \d+,\d+"))
    page.locator(".target").first.click()
    expect(page.locator("#log")).to_contain_text("Demetrios moves")
    over = page.get_by_role("heading", name="Won by")
    while page.locator(".choice:enabled").or_(over).first.wait_for() or not over.is_visible():
        choose(page)


def test_the_wargame_shows_the_cost_column_and_odds_of_an_attack(start):
    page = start("wargame")
    attack = page.locator(".choice:enabled", has=page.locator(".fact", has_text="column"))
    attack = attack.filter(has=page.locator(".cost"))  # A counterattack is free.
    for _ in range(60):
        expect(page.locator(".choice:enabled").first).to_be_visible()
        if attack.count():
            break
        choose(page, "Move", "Activate", "Halt", "End", "Pass")
    expect(attack.first.locator(".cost")).to_contain_text("OP")
    shares = attack.first.locator(".odds span").all_inner_texts()
    assert sum(int(share[-3]) for share in shares) == 6
