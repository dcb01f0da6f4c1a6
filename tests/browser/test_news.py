"""The page says what happened, where the player is looking and in a player's words."""

from itertools import pairwise

from playwright.sync_api import expect

from byzantium_core import battle, bots, load, wargame
from tests.browser.games import (
    PEOPLE,
    RIVALS,
    border_edition,
    border_position,
    played,
    record,
    ring_game,
)

AGAINST_A_BOT = {**RIVALS, "muslim": "random"}
MUSLIM_MARCHES = ["end", "end", "end", "activate muslim_1", "roll", "die 6"]


def test_when_the_turn_comes_back_the_losses_are_marked_and_the_map_is_not_covered(board):
    fight = ["attack byzantine_1 assault", "die 6", "draw tactics", "move east", "halt", "end"]
    board.open(record(border_position(manual_chance=True), RIVALS, [*MUSLIM_MARCHES, *fight]))
    board.take_over()
    recap = board.page.locator(".recap")
    expect(recap.locator("li").first).to_contain_text("Your loss: Byzantine Force 1")
    expect(board.page.locator(".ring.loss").first).to_be_attached()
    expect(board.page.locator(".trail")).to_have_count(1)
    expect(board.tab("Log").locator("details:not([open])")).to_have_count(1)
    frame = board.page.locator(".frame").bounding_box()
    assert recap.bounding_box()["x"] >= frame["x"] + frame["width"]
    board.choose("recruit militia", "place west")
    expect(recap).to_be_hidden()


def test_a_plague_that_one_draws_is_in_view_with_what_it_cost(new_board):
    board = new_board(viewport={"width": 390, "height": 664})
    edition = load({**border_edition(), "markers": {"plague": 1}}, wargame.Edition)
    board.open(record(wargame.new_game(list(RIVALS), edition=edition, seed=1), AGAINST_A_BOT))
    board.choose("buy")
    lines = board.page.locator(".recap li")
    expect(lines).to_have_text(
        [
            "The Byzantine must play Plague.",
            "Your loss: Byzantine Force 1 in Marches loses 1 Field Army.",
        ]
    )
    expect(lines.last).to_be_in_viewport()


def test_the_answer_to_ones_truce_is_told_even_if_it_is_no(board):
    seats = ["byzantine", "muslim", "frank"]
    start = wargame.new_game(seats, edition=load(border_edition(), wargame.Edition), seed=1)
    tags = {**AGAINST_A_BOT, "frank": "random"}
    board.open(record(start, tags, ["offer muslim 0", "decline", "pass", "pass"]))
    expect(board.page.locator(".recap")).to_contain_text("declines the Byzantine's truce")


def test_a_fallen_city_is_a_loss_and_the_summary_outlasts_an_interception(board):
    data = border_edition()
    data["cities"][0]["rating"] = 5
    start = wargame.position(
        list(RIVALS),
        edition=load(data, wargame.Edition),
        manual_chance=True,
        turn="byzantine",
    )
    siege = ["move west", "besiege city", "die 6", "move marches"]
    board.open(record(start, RIVALS, [*MUSLIM_MARCHES, *siege]))
    board.take_over()
    loss = board.page.locator(".recap .loss").first
    for notation in ("intercept byzantine_1", "die 1", "attack muslim_1 raid"):
        expect(loss).to_contain_text("City falls, and the Byzantine loses it.")
        board.choose(notation)


def test_a_card_that_ends_ones_turn_in_battle_is_told_when_the_turn_comes_back(board):
    start = ring_game(manual_chance=True)
    mine = ["roll", "die 1", "move red_1", "draw rebellion"]
    board.open(record(start, PEOPLE, [*mine, "roll", "die 2", "move start"]))
    expect(board.page.locator(".recap")).to_contain_text("Demetrios draws Rebellion.")


def test_the_capital_counts_among_a_players_cities(board):
    owners = {"athens": "freydis", "antioch": "freydis", "constantinople": "freydis"}
    board.open(record(battle.position(list(PEOPLE), seed=1, owners=owners), PEOPLE))
    chip = board.page.locator('[data-seat="freydis"] .chip').first
    expect(chip).to_have_text("3 cities, with the capital")


def test_the_end_gives_the_margin_and_the_length_and_its_marks_stand_apart(board):
    rules = battle.Rules(capture_needs_army=False, max_actions=60)
    start = battle.new_game(list(PEOPLE), seed="2", rules=rules)
    game = record(start, PEOPLE, played(battle, start, 60))
    board.open(game)
    assert board.rest() == "over"
    end = board.record().verify()
    low, high = sorted(battle.outcome(end).scores.values())
    expect(board.page.locator(".victory")).to_contain_text(
        f"Victory by {high - low} point{'s' * (high - low > 1)}, after {end.round} rounds"
    )
    marks = board.page.locator(".win-chart circle")
    expect(marks).to_have_count(5)
    boxes = [mark.bounding_box() for mark in marks.all()]
    assert all(one["x"] + one["width"] <= other["x"] for one, other in pairwise(boxes))


def test_bots_are_called_by_how_hard_they_are_and_colours_are_the_catalogues(board):
    menu = board.visit().page.get_by_role("combobox", name="Freydis")
    levels = [f"{level} bot" for level in ("Very easy", "Easy", "Hard", "Very hard")]
    assert len(levels) == len(bots.CATALOGUE)
    expect(menu.locator("option")).to_have_text(["Person", *levels, "Not playing"])
    token = board.page.locator('.who [data-colour="gold"]')
    expect(token).to_have_css("--dye", battle.catalogue().shades["gold"].fill)


def test_only_a_certain_chance_reads_as_none_or_all(board):
    script = "async chances => chances.map((await import('./web/common/words.js')).percent)"
    shown = board.visit().page.evaluate(script, [0, 0.004, 0.372, 0.996, 1])
    assert shown == ["0%", "<1%", "37%", ">99%", "100%"]
