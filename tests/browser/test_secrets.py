"""Every marker of the border game is Tactics, so that word in the page means a hand is showing."""

from playwright.sync_api import expect

from byzantium_core import dump, load, wargame
from tests.browser.games import RIVALS, border_edition, border_game, border_position, record

SECRET = "Tactics"


def test_a_hand_shows_only_after_its_hand_over(board):
    board.open(record(border_game(seed="1"), RIVALS))
    assert board.rest() == "hand-over"
    assert board.offered() == []
    expect(board.button("Hint")).to_be_disabled()
    board.take_over()
    board.choose("buy")
    expect(board.page.locator(".seats .chip.marker")).to_have_text([SECRET])
    expect(board.tab("Log")).to_contain_text(SECRET)

    assert board.reload() == "hand-over"
    assert SECRET not in board.everything()
    board.take_over()
    assert SECRET in board.everything()

    board.press("Replay")
    board.press("Last position")
    assert SECRET not in board.everything()
    assert board.press("Back to the game") == "hand-over"
    assert SECRET not in board.everything()

    board.take_over()
    board.choose("end")
    board.press("Hint")
    board.choose("end")
    expect(board.prompt).to_contain_text("Hand over to the Muslim player")
    expect(board.prompt).to_be_focused()
    assert SECRET not in board.everything()
    assert "Hint:" not in board.everything()
    board.take_over()
    assert SECRET not in board.everything()
    expect(board.page.locator('[data-seat="byzantine"]')).to_contain_text("1 hidden marker")

    assert board.press("Undo") == "hand-over"
    expect(board.prompt).to_contain_text("Byzantine")
    assert SECRET not in board.everything()


def test_a_sealed_bid_leaves_no_trace_for_the_other_player(board):
    board.open(record(border_game(seed="1", rules=wargame.Rules(limited_alliance=True)), RIVALS))
    board.take_over()
    board.choose("bid 13")
    assert "13 Treasury" not in board.everything()
    board.take_over()
    expect(board.choices.first).to_be_focused()
    assert "13" not in board.tab("Log").inner_text() + board.page.locator(".seats").inner_text()
    assert "13" not in board.announcer.inner_text()
    board.choose("bid 2")
    expect(board.tab("Log")).to_contain_text("13")


def test_a_bots_hand_never_shows(board):
    actions = ["end", "end", "buy", "end", "end"]
    board.open(record(border_game(seed="1"), {"byzantine": "human", "muslim": "greedy"}, actions))
    assert board.rest() == "choosing"
    expect(board.page.locator('[data-seat="muslim"]')).to_contain_text("1 hidden marker")
    board.press("Replay")
    for _ in actions:
        board.press("Next action")
        assert SECRET not in board.everything()


def test_a_real_draw_is_entered_in_private_and_does_not_betray_the_cup(board):
    edition = load({**border_edition(), "markers": {"tactics": 1, "treachery": 1}}, wargame.Edition)
    start = wargame.new_game(list(RIVALS), edition=edition, manual_chance=True)
    board.open(record(start, RIVALS, ["buy", "draw tactics", "end", "end", "buy"]))
    assert board.rest() == "hand-over"
    expect(board.prompt).to_contain_text("Muslim")
    board.take_over()
    assert board.offered() == ["draw tactics", "draw treachery"]


def test_a_bare_state_asks_who_plays_before_it_shows_a_hand(board):
    state = wargame.apply(border_game(seed="1"), wargame.parse_action("buy")).state
    board.open(dump(state))
    board.page.get_by_role("dialog").get_by_label("Muslim").select_option("random")
    assert SECRET not in board.everything()
    assert board.press("Open") == "choosing"
    expect(board.page.locator(".seats .chip.marker")).to_have_text([SECRET])
    assert board.record().tags == {"byzantine": "human", "muslim": "random"}


def test_with_hands_covered_others_may_watch_and_nobody_hands_over(board):
    start = border_position(seed="1", hands={"byzantine": ["tactics"]})
    board.open(record(start, RIVALS, ["end", "activate byzantine_1", "roll"]))
    board.rest()
    board.press("Play with hands covered")
    assert SECRET not in board.everything()
    board.choose("attack muslim_1 raid")
    # Whoever holds any marker is asked about Tactics, so from here the word itself tells nothing.
    assert board.offered() == ["pass"]
    board.press("Show hand")
    assert board.offered() == ["play tactics", "pass"]
    board.press("Cover hand")
    assert board.offered() == ["pass"]
    expect(board.page.locator(".chip.marker")).to_have_count(0)
    while "Muslim," not in board.prompt.inner_text():
        board.choose(board.offered()[-1])
        assert board.rest() == "choosing"


def test_the_covered_screen_is_the_same_for_any_two_hands_of_one_size(new_board):
    def screens(marker):
        rules, hands = wargame.Rules(new_stratagems=True), {"muslim": ["tactics"]}
        start = border_position(
            manual_chance=True, rules=rules, hands={**hands, "byzantine": [marker]}
        )
        board = new_board()
        board.open(record(start, RIVALS, ["end", "activate byzantine_1", "roll", "die 6"]))
        board.press("Play with hands covered")
        found = [board.everything()]
        for notation in ("attack muslim_1 raid", "pass"):
            board.choose(notation)
            found.append(board.everything())
        return found

    assert screens("ambush") == screens("tactics")


def test_forced_choices_are_skipped_unless_that_would_tell_what_a_hand_holds(board):
    hands = {"muslim": ["tactics"]}
    start = border_position(seed="1", treasuries={"byzantine": 0}, hands=hands)
    board.open(record(start, RIVALS))
    board.take_over()
    assert board.offered() == ["end"]
    board.page.get_by_label("Skip forced choices like this").click()
    board.page.locator('[data-notation="activate byzantine_1"]').wait_for()
    assert board.step == 1

    poor = border_position(seed="1", turn="muslim", treasuries={"muslim": 0}, hands=hands)
    board.open(record(poor, RIVALS))
    board.take_over()
    assert (board.offered(), board.step) == (["end"], 0)
