"""The city cards on the web board."""

from playwright.sync_api import expect

from byzantium_core import battle, load
from tests.browser.games import HOSTILE, PEOPLE, record, ring
from tests.browser.phones import SCREENS


def test_a_taken_citys_card_is_shown_and_then_lies_in_its_owners_hand(board):
    page, name = board.page, HOSTILE[:40]
    start = battle.position(
        list(PEOPLE),
        board=load(ring(name), battle.Board),
        manual_chance=True,
        turn="demetrios",
        hands={"demetrios": {"armies": 1}},
    )
    board.open(record(start, PEOPLE, ["roll", "die 2", "move athens"]))
    expect(page.locator(".landmark")).to_have_count(0)
    board.choose("capture athens")
    expect(page.locator(".latest .card")).to_contain_text(f"Demetrios captures {name}")
    page.wait_for_function("() => document.querySelector('.latest .landmark').naturalWidth")

    expect(page.locator('[data-seat="freydis"] .landmark')).to_have_count(0)
    page.locator('[data-seat="demetrios"]').get_by_role("button", name=name).click()
    expect(page.locator(".entry.found")).to_contain_text("Held by Demetrios")
    expect(page.locator(".entry.found .landmark")).to_be_in_viewport()

    page.set_viewport_size(SCREENS[-1])
    page.locator(".latest .card").click()
    expect(page.locator(".peek .landmark")).to_be_in_viewport()
