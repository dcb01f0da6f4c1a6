from random import Random

from playwright.sync_api import expect

from byzantium_core import dump, load, wargame
from tests.browser.games import (
    HOSTILE,
    RIVALS,
    begin_operations,
    border_edition,
    border_game,
    border_position,
    record,
)


def test_a_whole_game_is_played_by_clicks(board):
    players = {"Byzantine": "human", "Frank": "random", "Muslim": "greedy"}
    board.set_up("wargame", players, scenario=2, years=1, seed="711")
    board.edition("reconstruction_1")
    board.button("Turn on all that these players can use").click()
    board.start()
    rng, on_the_map, recruits = Random(1), 0, 0
    while board.rest() != "over":
        offered = board.offered()
        kinds = {notation.split()[0] for notation in offered}
        if kinds == {"place"}:
            board.click_on_map(".offered")
            on_the_map += 1
            recruits += 1
        elif "activate" in kinds and on_the_map < 3:
            board.click_on_map("[data-force].offered")
            on_the_map += 1
        elif "recruit" in kinds and not recruits:
            board.choose(next(each for each in offered if each.startswith("recruit")))
        elif "end" in kinds or "roll" in kinds:
            board.choose("end" if "end" in kinds else "roll")
        else:
            showing = board.page.locator(".choice:visible")
            showing.nth(rng.randrange(showing.count())).click()

    end = board.record().verify()
    assert on_the_map > 0
    assert end.scenario == 2
    assert (end.rules.istria, end.rules.home_areas, end.rules.limited_alliance) == (
        True,
        True,
        False,
    )
    for seat in wargame.outcome(end).winners:
        expect(board.prompt).to_contain_text(seat.title())
    for power in end.powers:
        card = board.page.locator(f'[data-seat="{power.power}"]')
        expect(card.get_by_text(f"Treasury {power.treasury}", exact=True)).to_be_visible()


def test_the_set_up_explains_each_switch_and_says_what_cannot_be(board):
    board.set_up("wargame", {"Byzantine": "human", "Frank": "greedy", "Muslim": "greedy"})
    form = board.page.locator(".form").inner_text()
    assert all(
        each.description.replace("`", "") in form for each in wargame.catalogue().rule_options
    )
    board.page.get_by_label("Home areas").check()
    expect(board.page.get_by_label("Colonies")).to_be_checked()
    expect(board.page.get_by_label("Limited alliance")).to_be_disabled()
    board.page.get_by_label("Table mode").check()
    expect(board.page.locator(".problem")).to_contain_text("needs a person in each seat")


def test_an_uploaded_edition_brings_its_own_scenarios(board):
    board.set_up("wargame", {"Byzantine": "human", "Muslim": "greedy"})
    board.upload("Upload an edition", "border.json", border_edition("Μακεδονία"))
    expect(board.page.get_by_label("Scenario").locator("option")).to_have_text(["800: A quarrel"])
    board.start()
    expect(board.tab("Areas")).to_contain_text("Μακεδονία")


def test_a_click_on_the_map_narrows_the_choices_and_an_attack_shows_its_odds(board):
    board.open(begin_operations(HOSTILE))
    board.take_over()
    everything = board.offered()
    board.click_on_map('[data-force="muslim_1"]')
    attacks = [f"attack muslim_1 {table}" for table in ("engagement", "raid", "assault")]
    assert board.offered() == attacks
    board.press("Show all")
    assert board.offered() == everything
    assert "move west" in everything

    signs = {"no_effect": "–", "counterattack": "C", "marginal": "M", "decisive": "D"}
    column = [signs[result] for result in border_edition()["tables"]["raid"][2]]
    expect(board.page.locator(f'[data-notation="{attacks[1]}"] .odds i')).to_have_text(column)
    board.choose(attacks[1])
    assert board.rest() == "choosing"  # The attacker rolls the real die without a hand-over.
    chart = board.tab("Combat").locator("table").first
    expect(chart.locator("caption")).to_have_text("Raid")
    expect(chart.locator('[aria-current="true"]')).to_have_text("3")
    expect(chart.locator("tbody td:nth-of-type(3)")).to_have_text(column)
    board.choose("die 4")
    expect(board.page.locator(".latest .rolled")).to_have_text(column[3])

    expect(board.tab("Areas")).to_contain_text(HOSTILE)
    expect(board.page.locator("main img, main script")).to_have_count(0)


def test_a_rival_who_holds_the_capital_is_flagged(board):
    start = border_game("Marches")
    cities = {**start.cities, start.edition.capital: "muslim"}
    saved = {**dump(start), "cities": cities, "control": {}, "capital_holder": "muslim"}
    board.open(record(load(saved, wargame.State), {**RIVALS, "muslim": "random"}))
    expect(board.page.locator(".countdown")).to_contain_text("Muslim wins at the end of this year")


def test_a_card_gives_the_next_scoring_and_the_final_one_each_with_its_own_par(board):
    data = border_edition()
    data["scenarios"][0]["par_tables"] = [
        {"pars": {"byzantine": [1, 2, 3], "muslim": [0, 0, 0]}},
        {"pars": {"byzantine": [5, 6, 7], "muslim": [0, 0, 0]}, "colonies": True},
    ]
    edition, rules = load(data, wargame.Edition), wargame.Rules(colonies=True)
    start = wargame.new_game(list(RIVALS), edition=edition, rules=rules, seed="1")
    board.open(record(start, RIVALS, ["end"] * 4))
    card = board.page.locator('[data-seat="byzantine"]')
    expect(card.locator(".note")).to_have_text("−3 at the end: lands 4, par 7")
    board.press("Replay")
    expect(card).to_contain_text("−2 in 801: lands 4, par 6 −3 at the end: par 7")

    board.open(record(start, RIVALS, ["end"] * 8))
    assert board.rest() == "over"
    expect(card.locator(".note")).to_have_text("1 area, 1 city")


def test_the_log_opens_with_the_first_score_and_income(board):
    start = border_game(seed="1")
    board.open(record(start, RIVALS))
    board.rest()
    assert wargame.opening(start)
    for event in wargame.opening(start):
        expect(board.tab("Log")).to_contain_text(wargame.describe(start, event))


def test_a_counterattack_shows_its_own_faces_and_defense_points_and_no_old_die(board):
    start = border_position(manual_chance=True, rules=wargame.Rules(defense_points=True))
    actions = ["end", "activate byzantine_1", "roll", "die 6", "attack muslim_1 assault", "die 1"]
    board.open(record(start, RIVALS, actions))
    board.take_over()
    attack = board.page.locator('[data-notation="attack byzantine_1 assault"]')
    expect(attack.locator(".odds i")).to_have_count(6)
    expect(attack.locator('[data-result="counterattack"]')).to_have_count(0)
    expect(attack).to_contain_text("Strength 3, less 1 defense point")
    expect(board.tab("Combat")).to_contain_text("less the defense points")
    attack.click()
    expect(board.page.get_by_role("img", name="Die: not rolled yet")).to_be_visible()
    expect(board.page.locator('.latest [data-result="counterattack"]')).to_have_count(0)


def test_a_click_on_the_map_spends_nothing_and_several_units_are_recruited_at_once(board):
    start = border_position(seed="1", rules=wargame.Rules(colonies=True))
    board.open(record(start, {**RIVALS, "muslim": "random"}))
    board.rest()
    board.click_on_map('[data-place="west"]')
    assert (board.step, board.offered()) == (0, ["colony west"])
    board.press("Show all")
    board.choose("recruit militia")
    board.page.get_by_role("radiogroup").get_by_text("3").click()
    board.choose("place west")
    assert board.record().actions == ("recruit militia", "place west") * 3
    expect(board.tab("Log")).to_contain_text("The Byzantine recruits 3 Militia in West.")
    board.press("Undo")
    assert board.step == 1


def test_no_second_unit_is_paid_for_where_only_one_can_be_raised(board):
    board.open(record(border_position(seed="1"), {**RIVALS, "muslim": "random"}))
    board.choose("recruit militia")
    board.page.get_by_role("radiogroup").get_by_text("3").click()
    board.choose("place marches")
    expect(board.notices).to_contain_text("You do not control Marches, so you can raise only one")
    assert board.record().actions == ("recruit militia", "place marches")


def test_the_cards_show_home_areas_and_both_banks_of_buda(board):
    start = wargame.new_game(list(RIVALS), seed="1", rules=wargame.Rules.sariego(3))
    board.open(record(start, RIVALS))
    board.take_over()
    areas = board.tab("Areas")
    expect(areas.locator('[data-entry="sirmium"]')).to_contain_text("Buda")
    expect(areas.locator('[data-entry="syria"]')).to_contain_text("Muslim Home Area")


def test_choices_below_the_edge_are_counted(new_board):
    board = new_board(viewport={"width": 1280, "height": 600})
    board.open(begin_operations())
    board.take_over()
    more = board.page.locator(".more")
    expect(more).to_contain_text("more ↓")
    for _ in range(10):
        if more.is_visible():
            more.dispatch_event("click")
    expect(board.page.locator('[data-notation="move west"]')).to_be_in_viewport()
