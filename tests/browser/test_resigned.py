"""A record with resignations has one result, whichever screen shows it."""

from playwright.sync_api import expect

from byzantium_core import battle
from tests.browser.games import PEOPLE, RIVALS, border_game, record

BESIDE_ATHENS = battle.catalogue().board._track.exits["athens"][0]


def test_a_seat_that_resigned_does_not_win_with_the_top_score(board):
    start = battle.position(
        [*PEOPLE, "al_sadin"],
        manual_chance=True,
        rules=battle.Rules(max_actions=3),
        pawns={"demetrios": BESIDE_ATHENS},
        hands={"demetrios": {"armies": 1}},
        owners={"antioch": "demetrios", "smyrna": "freydis"},
    )
    tags = {**PEOPLE, "al_sadin": "human", "resigned": "demetrios", "freydis_name": "Ann"}
    board.open(record(start, tags, ["roll", "die 1", "move athens", "capture athens"]))
    assert board.rest() == "over"
    expect(board.prompt).to_have_text("Ann (Freydis) wins.")
    expect(board.page.locator(".ranking li", has_text="Demetrios")).to_contain_text("resigned")
    expect(board.page.locator(".win-chart li").last).to_contain_text("Demetrios resigned.")
    for step in (None, "Replay", "Last position"):
        if step:
            board.press(step)
        assert "Demetrios wins" not in board.everything()
    expect(board.tab("Log")).to_contain_text("Freydis wins with 1 point.")
    expect(board.page.locator('.seat[aria-current="true"] h3')).to_have_text(["Freydis"])
    expect(board.games()).to_contain_text("Freydis won after 1 round")


def test_a_game_that_a_resignation_ended_is_over_until_it_is_undone(board):
    board.open(record(border_game(seed="1"), {**RIVALS, "resigned": "byzantine"}, ["end"]))
    assert (board.rest(), board.reload(), board.offered()) == ("over", "over", [])
    expect(board.prompt).to_have_text("The Muslim wins.")
    assert board.record().result().winners == ("muslim",)
    board.press("Replay")
    expect(board.prompt).to_contain_text("Byzantine, you have")
    board.press("Last position")
    expect(board.prompt).to_have_text("The game is over.")
    board.press("Back to the game")
    assert board.press("Undo") == "hand-over"
    assert board.record().result() is None
