import pytest
from playwright.sync_api import expect

from byzantium_core import wargame
from generators.rules_pages import GAMES, WEB, rules_page
from tests.browser.games import RIVALS, border_game, record


@pytest.mark.parametrize("game", GAMES)
def test_the_full_rules_are_those_of_the_manual(game):
    committed = (WEB / game / "rules.html").read_text(encoding="utf-8")
    assert committed == rules_page(game), "run scripts/generate"


def test_the_guide_is_offered_before_a_first_game_and_follows_the_form(board):
    board.set_up("battle", {"Demetrios": "human", "Freydis": "human"}, capital_points=3)
    board.button("Learn it in two minutes").click()
    expect(board.tab("In short")).to_contain_text("and the capital 3")
    expect(board.tab("Map key")).to_contain_text("Porphyry: draw a card")
    expect(board.tab("Full rules")).to_contain_text("Our rulings")
    board.page.reload()
    expect(board.button("Start the game")).to_be_visible()
    expect(board.button("Learn it in two minutes")).to_have_count(0)


def test_while_the_form_is_refused_the_help_is_still_for_its_edition(board):
    board.set_up("wargame", {"Byzantine": "human"})
    expect(board.page.locator(".problem")).to_contain_text("at least two players")
    board.button("How to play").click()
    expect(board.tab("In force")).to_contain_text("second edition")


def test_in_play_the_help_gives_this_games_end_and_options(board):
    board.open(record(border_game(seed="1", rules=wargame.Rules(colonies=True)), RIVALS))
    board.rest()
    expect(board.page.locator(".countdown")).to_contain_text("Year 1 of 2")
    expect(board.page.locator('[data-seat="byzantine"]')).to_contain_text(
        "+4 this year: areas 3, cities 1"
    )
    board.button("How to play").click()
    dialog = board.page.get_by_role("dialog")
    expect(dialog).to_contain_text("The highest score after the year 801 wins.")
    dialog.get_by_role("tab", name="In force").click()
    expect(dialog).to_contain_text("Colonies: on")
    expect(dialog).to_contain_text("Tactics: 10")
