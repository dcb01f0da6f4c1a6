"""The list of saved games says how each stands, and keeps the names that players give."""

import json
from pathlib import Path

from playwright.sync_api import expect

from byzantium_core import battle, dump, load, loads, wargame
from tests.browser.games import HOSTILE, PEOPLE, record, ring_game

RELEASED = json.loads((Path(__file__).parent / "released_storage.json").read_text(encoding="utf-8"))


def test_a_saved_game_shows_its_score_its_winner_and_its_length(board):
    start = ring_game(
        manual_chance=True, rules=battle.Rules(capture_needs_army=False, max_actions=4)
    )
    board.open(record(start, PEOPLE, ["roll", "die 2", "move athens", "capture athens"]))
    board.rest()
    expect(board.games()).to_contain_text("Score: Demetrios 1, Freydis 0")
    board.page.get_by_role("link", name="Continue").click()
    board.choose("roll")
    while board.rest() != "over":
        board.choices.first.click()
    expect(board.games()).to_contain_text("Demetrios won after 1 round: Demetrios 1, Freydis 0")


def test_a_name_survives_play_a_reload_and_a_download(board):
    board.open(record(ring_game(seed="1"), PEOPLE))
    board.rest()
    row = board.games()
    board.button("Rename").click()
    board.page.get_by_label("Name", exact=True).fill(HOSTILE[:60])
    board.page.keyboard.press("Enter")
    expect(row.locator("strong")).to_have_text(HOSTILE[:60])
    board.page.get_by_role("link", name="Continue").click()
    board.choose("roll")
    board.open(dump(board.record()))
    board.rest()
    expect(board.games().locator("strong")).to_have_text([HOSTILE[:60]] * 2)


def test_games_that_the_release_saved_show_their_scores_too(board):
    board.visit().page.evaluate("entries => Object.assign(localStorage, entries)", RELEASED)
    board.page.reload()
    saved = json.loads(RELEASED["byzantium:game:1aedc3p1hhlw9i"])
    standings = wargame.standings(wargame.view(load(saved["state"], wargame.State), None))
    row = board.page.locator(".saved li", has_text="the wargame")
    expect(row).to_contain_text(f"Byzantine {standings['byzantine'].score}")
    expect(row).to_contain_text("Byzantine: Person")
    assert board.page.evaluate("({ ...localStorage })") == RELEASED


def test_on_plain_http_the_position_is_downloaded_while_the_server_is_away(
    board, failures_expected
):
    failures_expected.append("net::ERR_")
    board.page.add_init_script("delete Crypto.prototype.subtle")
    start = ring_game(seed="1")
    board.open(record(start, PEOPLE, ["roll"]))
    board.rest()
    board.page.route("**/v1/**", lambda route: route.abort())
    kept = loads(board.download().read_bytes(), battle.State)
    assert kept == battle.apply(start, battle.Roll()).state
    expect(board.notices).to_contain_text("has the position but not the moves")
