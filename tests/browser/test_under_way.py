"""A game under way: nothing that is entered is lost, and nothing is skipped by default."""

from attrs import evolve
from playwright.sync_api import expect

from byzantium_core import wargame
from tests.browser.games import RIVALS

DUEL = {"Byzantine": "human", "Muslim": "human"}


def under_way(board, game, players):
    board.set_up(game, players, table_mode=True).page.get_by_label("A game under way").check()
    return board.page.locator(".under-way")


def seat(board, name, who):
    board.page.locator(f'.who select[aria-label="{name}"]').select_option(who)


def test_an_untouched_table_is_the_start_of_a_new_game(board):
    under_way(board, "wargame", DUEL)
    new = wargame.new_game(list(RIVALS), manual_chance=True)
    start = board.start().record().start
    assert set(start.forces) == set(new.forces)
    assert evolve(start, forces=new.forces) == new


def test_entries_outlast_changes_to_the_players_the_colonies_and_the_years(board):
    table = under_way(board, "wargame", {**DUEL, "Frank": "human"})
    page = board.page
    table.get_by_role("spinbutton", name="Year").fill("715")
    table.locator("summary", has_text="Byzantine").click()
    table.get_by_role("spinbutton", name="Treasury").fill("77")
    board.button("Add a Force").click()
    force = table.get_by_role("group", name="Byzantine Force").last
    force.get_by_label("Force in").select_option("crete")
    force.get_by_label("Warrior").fill("2")

    seat(board, "Frank", "")
    expect(table.get_by_text("Truces")).to_have_count(0)
    page.get_by_role("checkbox", name="Colonies").check()
    expect(table.locator("summary", has_text="Colonies")).to_be_visible()
    years = page.get_by_role("spinbutton", name="Years")
    years.fill("2")
    years.blur()
    expect(page.locator(".problem")).to_contain_text("Year: ")
    years.fill("6")
    years.blur()
    expect(page.locator(".problem")).to_be_empty()
    expect(table.get_by_role("spinbutton", name="Treasury")).to_have_value("77")

    start = board.start().record().start
    assert (start.year, start.rules.years, start.rules.colonies) == (715, 6, True)
    assert [each.treasury for each in start.powers if each.power == "byzantine"] == [77]
    assert ("crete", ("warrior", "warrior")) in [(each.area, each.units) for each in start.forces]


def test_entries_for_a_player_who_is_left_out_are_named_and_come_back(board):
    names = ["Demetrios", "Freydis", "Al-Sadin"]
    table = under_way(board, "battle", dict.fromkeys(names, "human"))
    table.locator("summary", has_text="Freydis").click()
    table.get_by_role("spinbutton", name="Armies").fill("2")
    table.get_by_text("Who owns each city").click()
    table.get_by_role("combobox", name="Athens").select_option("freydis")
    table.get_by_role("combobox", name="Antioch").select_option("demetrios")
    seat(board, "Freydis", "")
    expect(board.page.locator(".unused")).to_contain_text("Freydis (Armies) and Cities (Athens).")
    seat(board, "Freydis", "human")
    expect(board.page.locator(".unused")).to_be_empty()
    start = board.start().record().start
    assert start.owners == {"athens": "freydis", "antioch": "demetrios"}
    assert [each.armies for each in start.players] == [0, 0, 2]


def test_a_pawn_is_placed_by_a_click_on_the_map(board):
    table = under_way(board, "battle", {"Demetrios": "human", "Freydis": "human"})
    table.locator("summary", has_text="Freydis").click()
    board.button("Pick on the map").click()
    dialog = board.page.get_by_role("dialog", name="Where is Freydis?")
    dialog.locator('[data-place="athens"] .spot').click(force=True)
    expect(dialog).to_have_count(0)
    assert board.start().record().start.players[1].tile == "athens"
