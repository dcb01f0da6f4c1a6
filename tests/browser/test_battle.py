from playwright.sync_api import expect

from byzantium_core import Record, battle, bots
from tests.browser.games import HOSTILE, PEOPLE, played, record, ring, ring_game

AGAINST_A_BOT = {"Demetrios": "human", "Freydis": "greedy"}


def test_a_whole_game_is_played_by_clicks(board):
    board.visit().upload("Upload a board", "ring.json", ring())
    expect(board.page.get_by_text("from ring.json")).to_be_visible()
    board.set_up("battle", AGAINST_A_BOT, seed="1025", capture_needs_army=False, max_actions=80)
    board.start()
    on_the_map = 0
    while board.rest() != "over":
        if board.page.locator(".frame .offered").count():
            board.click_on_map(".offered")
            on_the_map += 1
        else:
            board.choices.first.click()

    saved = board.record()
    end = saved.verify()
    outcome = battle.outcome(end)
    assert on_the_map > 0
    assert (end.seed, end.rules.capture_needs_army) == ("1025", False)
    assert saved.tags == {"demetrios": "human", "freydis": "greedy"}
    winners = board.page.locator(".result .winner span:not(.token)").all_inner_texts()
    assert sorted(map(str.lower, winners)) == sorted(outcome.winners)
    for seat, score in outcome.scores.items():
        expect(board.page.locator(f'[data-seat="{seat}"] .score')).to_have_text(f"Score: {score}")


def test_the_set_up_explains_every_option_and_the_first_player_can_be_chosen(board):
    board.set_up("battle", {"Demetrios": "human", "Freydis": "human"}, first_to_play="freydis")
    form = board.page.locator(".form").inner_text()
    catalogue = battle.catalogue()
    assert all(option.description.replace("`", "") in form for option in catalogue.rule_options)
    assert all(character.ability in form for character in catalogue.characters)
    assert battle.seats(board.start().record().start) == ("freydis", "demetrios")


def test_table_mode_takes_a_real_die_and_card_and_shows_what_they_do(board):
    board.visit().upload("Upload a board", "ring.json", ring())
    expect(board.page.get_by_text("from ring.json")).to_be_visible()
    board.set_up("battle", AGAINST_A_BOT, table_mode=True).start().choose("roll")
    board.press("The die shows 1")
    expect(board.page.get_by_role("img", name="Die: 1")).to_be_visible()
    offered = board.page.locator(".offered").evaluate_all("all => all.map(g => g.dataset.place)")
    assert sorted(offered) == ["red_1", "red_3"]

    board.click_on_map('[data-place="red_3"]')
    board.choose("draw army")
    army = next(card for card in battle.catalogue().cards if card.id == "army")
    expect(board.page.locator(".latest")).to_contain_text(army.name)
    expect(board.page.locator(".latest")).to_contain_text(army.effect)
    expect(board.page.locator('[data-seat="demetrios"]')).to_contain_text("1 Army")
    expect(board.tab("Log")).to_contain_text(f"Demetrios draws {army.name}.")
    assert board.offered() == [f"die {face}" for face in range(1, 7)]  # The bot's roll.
    assert board.record().actions == ("roll", "die 1", "move red_3", "draw army", "roll")


def test_a_hostile_city_name_stays_text(board):
    board.open(record(ring_game(HOSTILE, manual_chance=True), PEOPLE, ["roll", "die 2"]))
    board.rest()
    expect(board.choices.filter(has_text=HOSTILE)).to_have_count(1)
    board.choose("move athens")
    expect(board.tab("Log")).to_contain_text(HOSTILE)
    board.click_on_map('[data-place="athens"]')
    expect(board.page.locator(".entry.found h3")).to_have_text(HOSTILE)
    expect(board.page.locator("main img:not(.landmark), main script")).to_have_count(0)


def test_the_pawn_walks_its_path_unless_motion_is_reduced(new_board):
    spy = """const animate = Element.prototype.animate;
        window.walks = [];
        Element.prototype.animate = function (frames, options) {
          if (this.dataset.pawn) walks.push([this.dataset.pawn, frames.length]);
          return animate.call(this, frames, options);
        };"""
    for motion, walks in [("no-preference", [["demetrios", 3]]), ("reduce", [])]:
        board = new_board(reduced_motion=motion)
        board.page.add_init_script(spy)
        board.open(record(ring_game(manual_chance=True), PEOPLE, ["roll", "die 2"]))
        board.rest()
        board.option("Pace", "fast")
        board.choose("move athens")
        assert board.page.evaluate("walks") == walks


def test_a_hint_marks_a_choice_and_its_tile_and_plays_nothing(board):
    rules = battle.Rules(capture_needs_army=False)
    board.open(record(ring_game(manual_chance=True, rules=rules), PEOPLE, ["roll", "die 2"]))
    board.rest()
    board.press("Hint")
    hinted = board.page.locator(".choice.hinted")
    expect(hinted).to_be_focused()
    tile = board.page.locator(".frame .hinted").get_attribute("data-place")
    assert hinted.get_attribute("data-notation") == f"move {tile}"
    expect(board.announcer).to_contain_text("Hint: Move to")
    expect(hinted.locator(".reason")).not_to_be_empty()
    assert board.step == 2


def test_undo_warns_only_when_something_was_revealed(board):
    board.open(record(ring_game(manual_chance=True), PEOPLE))
    board.rest()
    expect(board.button("Undo")).to_be_disabled()
    board.choose("roll", "die 2", "move athens")
    board.press("Undo")
    assert board.step == 2

    board.button("Undo").click()
    expect(board.page.get_by_role("dialog")).to_contain_text("A die was rolled")
    board.press("Keep playing")
    assert board.step == 2
    board.button("Undo").click()
    board.press("Undo anyway")
    board.choose("die 5")
    assert board.record().actions == ("roll", "die 5")


def test_undo_in_an_opened_record_goes_back_over_the_bots_moves(board):
    start = battle.new_game(["demetrios", "freydis"], seed="undo")
    actions = played(battle, start, 60)
    actors, state = [], start
    for action in actions:
        actors.append(battle.actor(state))
        state = battle.apply(state, battle.parse_action(action)).state
    # The record ends where the bot has just finished a turn.
    end = max(n for n in range(1, 60) if actors[n - 1 : n + 1] == ["freydis", "demetrios"])
    board.open(record(start, {"demetrios": "human", "freydis": "random"}, actions[:end]))
    board.rest()
    board.button("Undo").click()
    board.press("Undo anyway")
    assert board.step == max(n for n in range(end) if actors[n] == "demetrios")


def test_bots_can_be_watched_paused_and_skipped_to_the_end(board):
    board.visit().page.evaluate("localStorage['byzantium:pace'] = 'slow'")
    board.page.reload()
    board.set_up("battle", {"Demetrios": "greedy", "Freydis": "random"}, max_actions=200)
    board.button("Start the game").click()
    board.page.locator('.table[data-step="1"]').wait_for()
    board.button("Pause").click()
    expect(board.prompt).to_contain_text("is waiting")
    board.button("Skip ahead").click()
    assert board.rest() == "over"
    assert battle.outcome(board.record().verify())


def test_a_replay_steps_through_the_game_and_changes_nothing(board):
    start = ring_game(manual_chance=True)
    actions = ["roll", "die 2", "move athens", "roll"]
    board.open(record(start, PEOPLE, actions))
    board.rest()
    pawn = board.page.locator('[data-pawn="demetrios"] title')
    assert board.press("Replay") == "replay"
    assert board.step == 0
    for _ in range(3):
        expect(pawn).not_to_contain_text("on Athens")
        board.press("Next action")
    expect(pawn).to_contain_text("on Athens")
    board.press("Previous action")
    expect(board.page.locator(".counter")).to_have_text("Action 2 of 4")
    expect(board.tab("Log")).not_to_contain_text("Athens")
    board.page.get_by_label("Actions played").fill("1")
    assert board.step == 1
    board.button("Play").click()
    expect(board.page.locator(".counter")).to_have_text("Action 4 of 4")
    assert board.press("Back to the game") == "choosing"
    assert list(board.record().actions) == actions


def test_a_double_click_plays_one_action(board):
    board.open(record(ring_game(seed="1"), PEOPLE))
    board.rest()
    box = board.choices.first.bounding_box()
    board.page.mouse.move(box["x"] + 50, box["y"] + 15)
    for count in (1, 2):
        board.page.mouse.down(click_count=count)
        board.page.mouse.up(click_count=count)
        assert board.step == 1


def test_the_second_half_of_a_double_click_does_not_pause_the_bots(board):
    board.page.add_init_script("localStorage['byzantium:pace'] = 'slow'")
    board.page.route("**/autoplay", lambda route: None)
    bot = {**PEOPLE, "freydis": "random"}
    board.open(record(ring_game(manual_chance=True), bot, ["roll", "die 2"]))
    board.page.locator('[data-notation="move athens"]').click()
    board.button("Pause").hover()
    board.page.evaluate("addEventListener('click', () => (window.clicked = true))")
    board.page.mouse.down(click_count=2)
    board.page.mouse.up(click_count=2)
    assert not board.page.evaluate("window.clicked")
    board.button("Pause").click()
    assert board.page.evaluate("window.clicked")


def test_a_choice_says_what_it_will_do_and_the_log_why_nothing_happened(new_board):
    board = new_board(viewport={"width": 1920, "height": 1080})
    board.open(record(ring_game(manual_chance=True), PEOPLE, ["roll", "die 2"]))
    board.rest()
    athens = board.page.locator('[data-notation="move athens"]')
    expect(athens).to_contain_text("Capturing Athens takes 1 Army, and you have none.")
    board.page.locator('[data-badge="place:athens"] circle').click(force=True)
    assert board.step == 3
    expect(board.tab("Log").locator("li").first).to_contain_text("too few Armies")


def test_a_click_on_a_city_does_not_spend_an_army_unasked(board):
    start = battle.position(
        list(PEOPLE),
        board=ring_game().board,
        manual_chance=True,
        hands={"demetrios": {"armies": 1}},
    )
    board.open(record(start, PEOPLE, ["roll", "die 2", "move athens"]))
    board.rest()
    board.click_on_map('[data-place="athens"]')
    assert (board.step, board.offered()) == (3, ["capture athens"])


def test_a_double_click_on_undo_goes_back_once_and_focus_returns_to_the_choices(board):
    rules = battle.Rules(capture_needs_army=False)
    board.open(record(ring_game(manual_chance=True, rules=rules), PEOPLE, ["roll", "die 2"]))
    board.choose("move athens", "pass")
    board.button("Undo").dblclick()
    assert board.step == 3
    expect(board.page.locator(".choice:focus")).to_have_count(1)


def test_skipping_ahead_goes_on_for_as_many_requests_as_it_takes(board):
    def one_bot_at_a_time(route):
        body = route.request.post_data_json
        seat = body["state"]["players"][body["state"]["turn"]]["character"]
        route.continue_(post_data={**body, "bots": {seat: "random"}})

    board.page.route("**/autoplay", one_bot_at_a_time)
    board.page.add_init_script("localStorage['byzantium:pace'] = 'slow'")
    start = ring_game(seed="1", rules=battle.Rules(max_actions=12))
    board.open(record(start, dict.fromkeys(PEOPLE, "random")))
    board.button("Pause").click()
    board.button("Skip ahead").click()
    expect(board.page.locator(".result")).to_be_visible(timeout=15_000)


def test_a_drag_of_the_slider_holds_while_the_replay_plays(board):
    start = battle.new_game(list(PEOPLE), seed="1")
    board.open(record(start, PEOPLE, played(battle, start, 200)))
    board.rest()
    board.press("Replay")
    board.button("Play").click()
    box = board.page.get_by_label("Actions played").bounding_box()
    board.page.mouse.move(box["x"] + 0.75 * box["width"], box["y"] + box["height"] / 2)
    board.page.mouse.down()
    expect(board.button("Play")).to_be_visible()
    board.page.mouse.up()
    assert 140 < board.step < 160


def test_win_chances_can_be_hidden_and_turning_points_lead_into_the_replay(board):
    start = ring_game(seed="1", rules=battle.Rules(capture_needs_army=False, max_actions=20))
    actions = played(battle, start, 20)
    board.open(record(start, PEOPLE, actions[:1]))
    standing = battle.standings(battle.view(Record.of(start, actions[:1]).verify(), None))
    card = board.page.locator('[data-seat="freydis"]')
    expect(card).to_contain_text(f"{standing['freydis'].win_chance:.0%} to win")
    board.option("Show win chances", False)
    expect(card).not_to_contain_text("to win")

    board.open(record(start, PEOPLE, actions))
    swings = bots.review(Record.of(start, actions), effort=1).turning_points
    links = board.page.get_by_role("list", name="Turning points").get_by_role("button")
    expect(links).to_contain_text([swing.text for swing in swings])
    expect(board.page.locator(".win-chart polyline")).to_have_count(2)
    links.last.click()
    assert (board.rest(), board.step) == ("replay", swings[-1].index + 1)
