"""The playing screen at the sizes that a phone shows inside its browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from byzantium_core import battle, wargame
from tests.browser.games import record
from tests.browser.phones import SCREENS, TOUCH, follow, greedy_game, measure
from tests.browser.test_online import invite, rooms_url, sit  # noqa: F401

PEOPLE = {"Demetrios": "human", "Freydis": "human"}
SMALLEST = SCREENS[-1]
# The words whose letters stand on more than one line.
BROKEN_WORDS = """nodes => nodes.flatMap((node) => {
  const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT), broken = [];
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/\\S+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
})"""


@pytest.fixture
def phone(new_board):
    return new_board(viewport=SMALLEST, **TOUCH)


def check_sizes(board):
    """Assert what holds of every decision on every phone, and give the sizes on the smallest."""
    for height, sizes in measure(board).items():
        assert sizes["overflow"] <= 0
        assert sizes["map"] >= 0.39 * height
        assert sizes["scale"] >= (0.2 if sizes["badged"] else 0.35)
        assert all(size >= 24 for size in sizes["targets"])
        assert sizes["targets"] or not sizes["offered"]
        assert all(size >= 44 for size in sizes["buttons"])
        assert sizes["whole"] or not sizes["buttons"]
        assert sizes["wholeAttacks"] or not sizes["attacks"]
        if sizes["badged"] and sizes["isMove"]:
            assert len(sizes["targets"]) == sizes["offered"]
    return sizes


def test_battles_moves_leave_room_for_the_map_and_are_all_on_it(phone):
    start = battle.new_game(list(battle.SEATS), seed=1)
    actions = greedy_game(battle, start, 72)
    seen = [check_sizes(phone) for _ in follow(phone, battle, start, actions, 60)]
    assert sum(sizes["isMove"] for sizes in seen) >= 3


def test_the_wargames_attack_buttons_fit_under_the_map(phone):
    start = wargame.new_game(list(wargame.SEATS), seed=1)
    actions = greedy_game(wargame, start, 100)
    attack = next(at for at, action in enumerate(actions) if action.startswith("attack"))
    steps = follow(phone, wargame, start, actions[: attack + 4], attack - 4)
    assert sum(check_sizes(phone)["attacks"] for _ in steps) > 0


def test_in_a_room_a_tap_on_a_number_moves_and_the_rest_unfolds(new_board, rooms_url):  # noqa: F811
    phone = new_board(rooms_url, viewport=SMALLEST, **TOUCH)
    page = phone.set_up("battle", PEOPLE).page
    sit(phone, invite(phone), "Demetrios", "Ann")
    phone.button("Give to a bot: Freydis").tap()
    phone.button("Give it").tap()
    phone.choose("roll")
    expect(page.locator(".badges text").first).to_be_in_viewport()
    phone.button("Got it").tap()
    check_sizes(phone)

    for part in (".masthead", ".seats", ".tabs"):
        expect(page.locator(part)).to_be_hidden()
    phone.button("Menu").tap()
    expect(page.get_by_role("link", name="Games")).to_be_in_viewport()
    expect(phone.prompt).to_be_in_viewport()
    expect(phone.tab("Log")).to_contain_text("rolls")
    phone.button("Back to the map").tap()

    check_sizes(phone)
    step = phone.step
    page.locator(".badges text").first.tap()
    expect(page.locator(".table")).not_to_have_attribute("data-step", str(step))


def test_no_name_breaks_when_the_win_is_shared(phone):
    start = battle.new_game(list(battle.SEATS), seed=1, rules=battle.Rules(max_actions=1))
    phone.open(record(start, dict.fromkeys(battle.SEATS, "human"), ["roll"]))
    assert phone.rest() == "over"
    expect(phone.prompt).to_contain_text("Jean-Pierre")
    names = phone.page.locator(".prompt, .victory, .ranking, .seat h3")
    assert names.evaluate_all(BROKEN_WORDS) == []
    results = Axe().run(phone.page)
    assert results.violations_count == 0, results.generate_report()
    phone.button("Menu").tap()
    assert names.evaluate_all(BROKEN_WORDS) == []
    phone.button("Replay").tap()
    expect(phone.page.locator(".replay")).to_be_in_viewport()
