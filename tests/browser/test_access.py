"""The keyboard, screen readers and phones."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.board import PHONE
from tests.browser.games import PEOPLE, begin_operations, record, ring_game

FOCUS_RING = "getComputedStyle(document.activeElement).outlineStyle"
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


def tab_to(board, target):
    for _ in range(60):
        board.page.keyboard.press("Tab")
        if target.evaluate("node => node === document.activeElement"):
            return
    pytest.fail("the Tab key never gets there")


def view_box(board):
    return [float(part) for part in board.page.get_attribute(".frame > svg", "viewBox").split()]


def test_a_game_is_started_and_played_by_keyboard_and_announced(board):
    keys = board.visit().page.keyboard
    tab_to(board, board.button("Start the game"))
    keys.press("Enter")
    board.rest()
    expect(board.button("Roll the die")).to_be_focused()
    assert board.page.evaluate(FOCUS_RING) == "solid"
    keys.press("Enter")
    expect(board.announcer).to_contain_text("Demetrios rolls a")
    expect(board.announcer).to_contain_text(board.prompt.locator("span").last.inner_text())
    for _ in range(5):
        step = board.step
        expect(board.page.locator(".choice:focus")).to_have_count(1)
        keys.press("Space")
        assert board.step > step

    tab_to(board, board.page.get_by_role("tab", name="Log"))
    keys.press("ArrowRight")
    expect(board.page.get_by_role("tab", name="Cities", selected=True)).to_be_focused()
    tab_to(board, board.page.locator(".frame"))
    whole = view_box(board)
    keys.press("+")
    closer = view_box(board)
    keys.press("ArrowRight")
    assert closer[2] < whole[2]
    assert view_box(board)[0] > closer[0]
    keys.press("0")
    assert view_box(board) == whole


def test_arrows_and_number_keys_pick_among_the_choices(board):
    board.open(record(ring_game(manual_chance=True), PEOPLE, ["roll"]))
    board.rest()
    keys = board.page.keyboard
    keys.press("2")
    offered = board.offered()
    keys.press("ArrowDown")
    expect(board.choices.nth(1)).to_be_focused()
    assert f"move {board.page.get_attribute('.frame .aimed', 'data-place')}" == offered[1]
    keys.press("1")
    board.rest()
    assert board.record().actions[:3] == ("roll", "die 2", offered[0])


@pytest.mark.parametrize(
    ("game", "players", "lead_up"),
    [
        ("battle", {"Demetrios": "human", "Freydis": "random"}, "roll"),
        ("wargame", {"Byzantine": "human", "Khazar": "random"}, "end"),
    ],
)
def test_at_phone_width_the_action_is_in_view_and_can_be_tapped(new_board, game, players, lead_up):
    board = new_board(viewport=PHONE, has_touch=True, is_mobile=True)
    page = board.set_up(game, players, seed="phone").page
    assert page.evaluate(OVERFLOW) == 0
    expect(board.button("Start the game")).to_be_in_viewport(ratio=1)
    board.start()
    while lead_up not in board.offered():
        board.choose(board.offered()[-1])
    board.choose(lead_up)

    assert page.evaluate(OVERFLOW) == 0
    expect(board.prompt).to_be_in_viewport(ratio=1)
    expect(board.choices.first).to_be_in_viewport()
    heights = board.choices.evaluate_all("all => all.map(node => node.offsetHeight)")
    assert min(heights) >= 44
    targets = page.locator(f".offered[data-{'force' if game == 'wargame' else 'place'}] .spot")
    # Forces lie too far apart to be read together, so only some are in view.
    frame = page.locator(".frame").bounding_box()
    box = next(
        box
        for box in (target.bounding_box() for target in targets.all())
        if 0 < box["x"] < frame["width"] - 70 and 0 < box["y"] < frame["height"] - box["height"]
    )

    step = board.step
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".table")).not_to_have_attribute("data-step", str(step))
    board.rest()
    page.set_viewport_size({"width": 320, "height": 568})
    assert page.evaluate(OVERFLOW) == 0
    panel = page.locator(".decision").bounding_box()
    for part in (".latest .die", ".hand", ".decision"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        box = page.locator(part).bounding_box()
        assert part == ".decision" or box["y"] + box["height"] <= panel["y"]


def test_on_a_phone_a_tapped_citys_card_opens_over_the_map(new_board):
    board = new_board(viewport=PHONE)
    board.open(record(ring_game(manual_chance=True), PEOPLE))
    board.rest()
    board.press("Show the whole map")
    board.click_on_map('[data-place="athens"]')
    expect(board.page.locator(".peek").get_by_text("The story of Athens.")).to_be_in_viewport()


def test_axe_finds_no_fault_on_any_screen(board):
    def check():
        results = Axe().run(board.page)
        assert results.violations_count == 0, results.generate_report()

    board.open(record(ring_game(manual_chance=True), PEOPLE, ["roll", "die 2"]))
    board.rest()
    check()
    board.button("How to play").click()
    check()
    board.button("Close").click()
    board.games()
    board.set_up("wargame", {"Byzantine": "human", "Muslim": "human"}, table_mode=True)
    board.page.get_by_label("A game under way").check()
    expect(board.page.get_by_label("Whose turn")).to_be_visible()
    check()
    board.open(begin_operations())
    board.take_over()
    board.tab("Combat")
    check()
    board.press("Replay")
    check()


def test_dragging_pans_the_map_and_picks_nothing(board):
    board.open(record(ring_game(manual_chance=True), PEOPLE, ["roll", "die 2"]))
    board.rest()
    board.press("Zoom in")
    before, box = view_box(board), board.page.locator(".offered .spot").first.bounding_box()
    mouse = board.page.mouse
    mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    mouse.down()
    mouse.move(box["x"] - 60, box["y"] + box["height"] / 2, steps=20)
    mouse.up()
    assert view_box(board)[0] > before[0]
    assert board.step == 2
