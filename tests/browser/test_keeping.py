"""Nothing destroys the game in progress."""

import json
from pathlib import Path

from playwright.sync_api import expect

from byzantium_core import battle, dump
from tests.browser.board import Board
from tests.browser.games import PEOPLE, record, ring_game
from tests.server import Server

FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size >= 1; size >>= 1) {
    try { for (;;) localStorage.setItem(`filler ${n++}`, "x".repeat(size)); } catch {}
  }
}"""


def begin(board, *actions):
    board.open(record(ring_game("Ἀθῆναι", manual_chance=True), PEOPLE))
    board.choose(*actions)
    return board


def second_tab(board):
    second = Board(board.page.context.new_page(), board.url)
    second.page.goto(board.page.url)
    return second


def test_a_reload_keeps_the_game_its_log_and_its_undo(board):
    begin(board, "roll", "die 2", "move athens")
    log = board.tab("Log").inner_text()
    board.reload()
    assert (board.step, board.tab("Log").inner_text()) == (3, log)
    board.press("Undo")
    board.reload()
    assert board.step == 2


def test_a_new_game_leaves_the_old_one_to_continue_until_it_is_deleted(board):
    begin(board, "roll", "die 2")
    board.page.get_by_role("link", name="Games").click()
    assert board.start().step == 0
    board.page.get_by_role("link", name="Games").click()
    old = board.page.locator(".saved li", has_text="2 actions")
    old.get_by_role("link", name="Continue").click()
    assert board.step == 2
    address = board.page.url

    board.page.go_back()
    for answer, left in [("Cancel", 2), ("Delete it", 1)]:
        old.get_by_role("button", name="Delete").click()
        board.button(answer).click()
        expect(board.page.locator(".saved li")).to_have_count(left)
    board.page.goto(address)
    expect(board.notices).to_contain_text("not saved in this browser")


def test_a_second_tab_takes_over_and_the_first_can_take_the_game_back(board):
    begin(board, "roll")
    second = second_tab(board)
    second.choose("die 2")
    expect(board.prompt).to_contain_text("another tab")
    assert board.offered() == []
    board.button("Continue here").click()
    board.choose("move athens")
    assert board.record().actions == ("roll", "die 2", "move athens")
    expect(second.prompt).to_contain_text("another tab")


def test_two_tabs_that_move_at_once_keep_both_games(board):
    # This tab hears nothing of the other, as when both move in the same instant.
    board.page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    begin(board, "roll")
    second = second_tab(board)
    second.choose("die 2")
    board.page.wait_for_function("() => JSON.stringify(localStorage).includes('die 2')")
    board.choose("die 3")
    expect(board.notices).to_contain_text("saved as a copy")
    for tab, die in [(board, "die 3"), (second, "die 2")]:
        tab.reload()
        assert tab.record().actions == ("roll", die)


def test_with_full_storage_the_page_warns_and_the_game_goes_on(board):
    begin(board, "roll")
    board.page.evaluate(FILL_STORAGE)
    board.choose("die 2", "move athens", "roll", "die 1")
    expect(board.notices).to_contain_text("storage is full")
    assert board.page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    board.page.get_by_role("link", name="Games").click()
    board.page.get_by_role("link", name="Continue").click()
    assert len(board.record().actions) == 5

    board.page.evaluate("localStorage.removeItem('filler 0')")
    board.choices.first.click()
    expect(board.notices).to_be_empty()
    board.reload()
    assert board.step == 6


def test_while_the_server_is_away_the_page_says_so_and_keeps_the_game(new_board, failures_expected):
    failures_expected.append("net::ERR_")
    with Server() as server:
        board = begin(new_board(server.url), "roll", "die 2")
        server.kill()
        board.choose("move athens")
        expect(board.notices).to_contain_text("The server cannot be reached")
        assert board.record().verify().step == 2

        server.start()
        board.press("Try again")
        assert board.step == 3
        expect(board.notices).to_be_empty()


def test_a_refusal_or_a_proxys_error_page_is_reported_and_changes_nothing(board, failures_expected):
    failures_expected += ["422", "502"]
    begin(board, "roll")
    refusal = {"json": {"detail": "Not now."}, "content_type": "application/problem+json"}
    for route, answer, words in [
        ("apply", {"status": 422, **refusal}, "Not now."),
        ("render", {"status": 502, "body": "<h1>Bad gateway</h1>"}, "HTTP 502"),
    ]:
        board.page.route(f"**/{route}", lambda call, _, a=answer: call.fulfill(**a), times=1)
        board.choose("die 2")
        expect(board.notices).to_contain_text(words)
        assert board.step == 1
    board.choose("die 3")
    assert board.record().actions == ("roll", "die 3")


def test_the_page_works_under_a_path_prefix(new_board, server_url):
    board = new_board(f"{server_url}/games/byzantium")

    def proxy(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace("/games/byzantium", "")))

    board.page.route("**/games/byzantium/**", proxy)
    board.visit().start().choose("roll")
    assert board.step == 1


def test_a_tab_that_has_yielded_downloads_the_latest_position(board):
    second_tab(begin(board, "roll")).choose("die 2")
    board.page.wait_for_function("() => JSON.stringify(localStorage).includes('die 2')")
    expect(board.prompt).to_contain_text("another tab")
    assert board.record().actions == ("roll", "die 2")


def test_a_game_deleted_in_one_tab_stays_deleted_unless_the_other_keeps_it(board):
    begin(board, "roll")
    second = Board(board.page.context.new_page(), board.url).visit()
    second.button("Delete").click()
    second.button("Delete it").click()
    expect(board.prompt).to_contain_text("deleted in another tab")
    assert board.offered() == []
    expect(second.page.locator(".saved li")).to_have_count(0)
    board.press("Keep it after all")
    expect(second.page.locator(".saved li")).to_have_count(1)


def test_a_game_is_taken_back_while_bots_play_it_in_another_tab(board):
    board.visit().page.evaluate("localStorage['byzantium:pace'] = 'fast'")
    start = battle.new_game(list(PEOPLE), seed="1")
    board.open(record(start, dict.fromkeys(PEOPLE, "random")))
    expect(board.prompt).to_contain_text("is playing")
    second = second_tab(board)
    expect(second.prompt).to_contain_text("is playing")
    board.button("Continue here").click()
    expect(second.prompt).to_contain_text("another tab")
    expect(board.prompt).to_contain_text("is playing")
    expect(board.games()).to_have_count(1)


def test_deleting_a_game_makes_room_for_the_one_in_hand(board):
    begin(board, "roll")
    board.page.evaluate(FILL_STORAGE)
    board.games()
    board.upload("Open a record", "game.json", record(ring_game(manual_chance=True), PEOPLE))
    expect(board.notices).to_contain_text("storage is full")
    board.games().filter(has_text="1 action").get_by_role("button", name="Delete").click()
    board.button("Delete it").click()
    expect(board.notices).to_be_empty()
    board.page.reload()
    expect(board.page.locator(".saved li")).to_contain_text(["0 actions"])


def test_a_server_that_hangs_is_mentioned_within_seconds(board):
    begin(board, "roll")
    board.page.clock.install()
    held = []
    board.page.route("**/apply", lambda route: held.append(route))
    with board.page.expect_request("**/apply"):
        board.choices.first.click()
    board.page.clock.fast_forward(6000)
    expect(board.page.locator("#slow")).to_contain_text("slow to answer")
    held[0].continue_()
    assert board.step == 2
    expect(board.page.locator("#slow")).to_be_empty()


def test_games_that_the_released_page_saved_go_on_at_their_addresses(board):
    """The fixture is what the page at 8db3016 left in `localStorage`. It must never change."""
    stored = json.loads(
        Path(__file__).with_name("released_storage.json").read_text(encoding="utf-8")
    )
    board.visit().page.evaluate("entries => Object.assign(localStorage, entries)", stored)
    board.page.reload()
    rows = board.page.locator(".saved li")
    expect(rows.filter(has_text="Scenario 2")).to_contain_text(
        "Byzantine: Person · Frank: Hard bot"
    )
    expect(rows.filter(has_text="The Ring")).to_contain_text("Table mode")
    games = [json.loads(text) for key, text in stored.items() if key.startswith("byzantium:game:")]
    assert len(games) == 3
    for saved in games:
        board.page.goto(f"{board.url}/#{saved['id']}")
        board.page.locator(f'.table[data-step="{len(saved["actions"])}"]').wait_for()
        assert dump(board.record().verify()) == saved["state"]
        board.choose(board.offered()[0])
        assert board.step > len(saved["actions"])
