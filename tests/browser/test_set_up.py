"""The form starts what it shows, and a real table can be entered."""

from attrs import evolve
from playwright.sync_api import expect

from byzantium_core import battle, dump, wargame
from tests.browser.games import PEOPLE, RIVALS, border_edition, border_game, record, ring_game

DUEL = {"Byzantine": "human", "Muslim": "human"}


def test_the_form_keeps_what_was_chosen_and_the_variant_follows_the_players(board):
    page = board.set_up("wargame", {**DUEL, "Frank": "human"}, scenario=3).page
    board.button("Turn on all that these players can use").click()
    expect(page.get_by_label("Limited alliance")).not_to_be_checked()
    page.get_by_role("combobox", name="Frank", exact=True).select_option("")
    expect(page.get_by_label("Limited alliance")).to_be_checked()
    board.upload(
        "Upload an edition", "mine.json", dump(wargame.catalogue().edition) | {"id": "mine"}
    )
    expect(page.get_by_text("from mine.json")).to_be_visible()
    start = board.start().record().start
    assert (start.scenario, start.edition.id, start.rules) == (3, "mine", wargame.Rules.sariego(2))

    page.go_back()
    expect(page.get_by_role("combobox", name="Muslim", exact=True)).to_have_value("human")
    saved = page.locator(".saved li")
    expect(saved).to_contain_text("Manzikert")
    expect(saved).to_contain_text("Byzantine: Person · Muslim: Person")


def test_the_second_edition_is_preselected_and_the_first_can_be_chosen(board):
    first, second = (wargame.catalogue(edition=f"reconstruction_{n}").edition for n in (1, 2))
    page = board.set_up("wargame", DUEL, scenario=3).page
    expect(page.get_by_label("Built-in edition")).to_have_value(second.id)
    assert board.start().record().start.edition == second
    expect(board.games()).to_contain_text(second.name)

    page.get_by_label("Treachery").fill("9")
    own_cup = evolve(second, markers={**second.markers, "treachery": 9})
    assert board.start().record().start.edition == own_cup

    board.games()
    start = board.edition(first.id).start().record().start
    assert (start.edition, start.scenario) == (first, 3)


def test_after_an_outage_the_edition_that_was_asked_for_is_tried_again(board, failures_expected):
    failures_expected.append("net::ERR_")
    menu = board.set_up("wargame", DUEL).page.get_by_label("Built-in edition")
    board.page.route("**/wargame/catalogue", lambda route: route.abort(), times=1)
    menu.select_option("reconstruction_1")
    expect(board.notices).to_contain_text("cannot be reached")
    expect(menu).to_have_value("reconstruction_2")
    board.button("Try again").click()
    expect(menu).to_have_value("reconstruction_1")


def test_after_an_outage_one_games_card_never_starts_the_other(board, failures_expected):
    failures_expected.append("net::ERR_")
    board.visit().page.route("**/wargame/catalogue", lambda route: route.abort(), times=1)
    board.page.locator(".game", has_text="the wargame").click()
    expect(board.notices).to_contain_text("cannot be reached")
    expect(board.button("Start the game")).to_have_count(0)
    board.button("Try again").click()
    expect(board.page.get_by_label("Scenario")).to_be_visible()


def test_a_refusal_is_worded_as_the_form_is(board, failures_expected):
    failures_expected.append("422")
    board.visit().page.get_by_label("Gain Gold").fill("1000")
    board.button("Start the game").click()
    expect(board.page.locator(".problem")).to_have_text("Deck: 1,040 cards; the limit is 1,000.")


def test_a_card_that_our_deck_lacks_is_entered_after_correcting_the_counts(board):
    start = ring_game(manual_chance=True, rules=battle.Rules(deck={"army": 2, "sack": 1}))
    turns = ["roll", "die 1", "move red_1", "draw army", "roll", "die 1", "move red_3"]
    board.open(record(start, PEOPLE, turns))
    assert "draw plague" not in board.offered()
    board.button("Correct the box's counts").click()
    board.page.get_by_role("dialog").get_by_label("Plague").fill("5")
    board.press("Use these counts")
    board.choose("draw plague")
    end = board.record().verify()
    assert (end.rules.deck["plague"], end.deck["plague"], end.deck["army"]) == (5, 4, 1)


def test_the_cups_counts_are_set_at_set_up_and_corrected_in_play(board, failures_expected):
    failures_expected.append("422")
    board.set_up("wargame", DUEL, table_mode=True)
    board.upload("Upload an edition", "border.json", border_edition())
    expect(board.page.get_by_label("Tactics")).to_have_value("10")
    board.page.get_by_label("Tactics").fill("7")
    assert board.start().record().start.cup == {"tactics": 7}

    board.open(record(border_game(manual_chance=True), RIVALS, ["buy", "draw tactics", "buy"]))
    board.take_over()
    board.button("Correct the box's counts").click()
    dialog = board.page.get_by_role("dialog")
    dialog.get_by_label("Tactics").fill("0")
    dialog.get_by_label("Revolt").fill("2")
    board.button("Use these counts").click()
    expect(dialog).to_contain_text("do not fit the game so far")
    dialog.get_by_label("Tactics").fill("1")
    board.press("Use these counts")
    board.choose("draw revolt")
    assert board.record().verify().cup == {"revolt": 1}


def test_a_battle_under_way_is_entered_from_the_table(board):
    board.set_up("battle", {"Demetrios": "human", "Freydis": "human"}, table_mode=True)
    board.page.get_by_label("A game under way").check()
    table = board.page.locator(".under-way")
    table.get_by_label("About to roll").select_option("freydis")
    table.locator("summary", has_text="Freydis").click()
    table.get_by_role("combobox", name="Pawn on").select_option(label="Athens")
    table.get_by_role("spinbutton", name="Armies").fill("2")
    table.get_by_text("Who owns each city").click()
    table.get_by_role("combobox", name="Athens").select_option("demetrios")
    assert board.start().record().start == battle.position(
        list(PEOPLE),
        manual_chance=True,
        turn="freydis",
        pawns={"freydis": "athens"},
        hands={"freydis": {"armies": 2}},
        owners={"athens": "demetrios"},
    )


def test_the_years_of_a_game_under_way_follow_an_uploaded_edition(board):
    board.set_up("wargame", DUEL, table_mode=True)
    board.page.get_by_label("A game under way").check()
    year = board.page.locator(".under-way").get_by_role("spinbutton", name="Year", exact=True)
    expect(year).to_have_value("711")
    later = dump(wargame.catalogue().edition) | {"id": "later"}
    later["scenarios"][0]["year"] = 800
    board.upload("Upload an edition", "later.json", later)
    expect(year).to_have_value("800")


def test_a_wargame_under_way_is_entered_from_the_table(board):
    board.set_up("wargame", DUEL, table_mode=True, new_stratagems=True)
    board.page.get_by_label("A game under way").check()
    table = board.page.locator(".under-way")
    table.get_by_role("spinbutton", name="Year").fill("715")
    table.get_by_label("Whose turn").select_option("byzantine")
    table.get_by_label("Phase").select_option("recruitment")
    table.locator("summary", has_text="Byzantine").click()
    table.get_by_role("spinbutton", name="Score").fill("-4")
    board.button("Add a Force").click()
    force = table.get_by_role("group", name="Byzantine Force").last
    force.get_by_label("Force in").select_option("syria")
    force.get_by_label("Warrior").fill("2")
    force.get_by_label("Leadership").check()
    table.get_by_text("Who controls each area").click()
    table.get_by_role("combobox", name="Syria").select_option("byzantine")
    view = wargame.view(board.start().record().start, None)
    assert (view.year, view.turn, view.phase) == (715, "byzantine", "recruitment")
    assert (view.control["syria"], view.cities["antioch"]) == ("byzantine", "byzantine")
    led = [(force.area, force.units) for force in view.forces if force.id == view.leadership]
    assert led == [("syria", ("warrior", "warrior"))]
    assert [power.score for power in view.powers if power.power == "byzantine"] == [-4]
