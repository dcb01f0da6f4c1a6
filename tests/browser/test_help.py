import re

import pytest
from playwright.sync_api import expect

from byzantium_core import wargame
from generators.rules_pages import GAMES, WEB, rules_page
from tests.browser.games import RIVALS, border_edition, border_game, record


@pytest.mark.parametrize("game", GAMES)
def test_the_full_rules_are_those_of_the_manual(game):
    committed = (WEB / game / "rules.html").read_text(encoding="utf-8")
    assert committed == rules_page(game), "run scripts/generate"


@pytest.mark.parametrize("game", GAMES)
def test_the_full_rules_have_no_programmers_notation(game):
    _, page = rules_page(game).split("\n", 1)
    assert re.findall(r"<code>|`|\w+_\w+|\.py\b|\b[A-Z]{3,}\b|\w\(|\w=", page) == []


def test_the_help_follows_the_variant_and_an_uploaded_editions_prices(board):
    board.set_up("wargame", {"Byzantine": "human", "Muslim": "human"}, defense_points=True)
    edition = border_edition()
    edition["costs"]["recruit"] = edition["costs"]["recruit"] | {"warrior": 17}
    board.upload("Upload an edition", "border.json", edition)
    expect(board.page.get_by_text("from border.json")).to_be_visible()
    board.button("How to play").click()
    guide = board.tab("In short")
    expect(guide).to_contain_text("Warrior 17")
    expect(guide).to_contain_text("Two or three defenders take 1 off")
    expect(guide).not_to_contain_text(re.compile("truce|colony|Danube|Ambush"))
    expect(board.tab("In force").get_by_role("row", name="Warrior").first).to_contain_text("17")


def test_the_short_game_is_called_that(board):
    board.set_up("battle", {"Demetrios": "human", "Freydis": "novice"}, game_length="end")
    board.button("How to play").click()
    expect(board.tab("In force")).to_contain_text("Game length: Short game")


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
        "+4 in 801: lands 4, par 0"
    )
    board.button("How to play").click()
    dialog = board.page.get_by_role("dialog")
    expect(dialog).to_contain_text("The highest score after the year 801 wins.")
    dialog.get_by_role("tab", name="In force").click()
    expect(dialog).to_contain_text("Colonies: on")
    expect(dialog).to_contain_text("Tactics: 10")
