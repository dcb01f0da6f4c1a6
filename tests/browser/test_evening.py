"""An evening among friends, with its mishaps, over plain HTTP as on a home network."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.board import PHONE
from tests.browser.chromium import HOME_NETWORK
from tests.browser.games import HOSTILE
from tests.browser.test_online import mover, sit
from tests.rooms.calling import Table, eventually, rooms_server

COUNT_TONES = """window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('evening') / 'rooms.db'}"
    with rooms_server(database, "--notify-hosts", "127.0.0.1") as running:
        yield running


@pytest.fixture
def friend(new_board, server, failures_expected):
    failures_expected += ["net::ERR_", "status of 401", "status of 404", "status of 422"]
    return lambda **options: new_board(f"http://{HOME_NETWORK}:{server.port}", **options)


@pytest.fixture
def webhook():
    """A mock's address, and the bodies that have been posted to it."""
    posted = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            posted.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as mock:
        threading.Thread(target=mock.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{mock.server_port}/hook", posted
        mock.shutdown()


def shows(board, selector, text):
    expect(board.page.locator(selector)).to_contain_text(text)


def link_to(board, table, seat=None):
    """With a seat, a private link as release 0.2.0 wrote it."""
    return f"{board.url}/#room/{table.game}/{table.id}" + (f"/{table.tokens[seat]}" if seat else "")


def make_room(host):
    """A room for four, in which a player can be replaced after a second and not two minutes."""

    def shorten_the_wait(route):
        body = route.request.post_data_json
        assert body["replace_after"] == 120
        route.continue_(post_data=json.dumps(body | {"replace_after": 1}))

    host.page.route("**/v1/rooms/battle", shorten_the_wait)
    host.visit().page.get_by_label("Max actions").fill("16")
    host.button("Play online").click()
    shows(host, "dialog", "Replace an absent player after")
    menus = host.page.locator("dialog .who select")
    assert [menu.input_value() for menu in menus.all()] == ["human", "human", "", ""]
    for menu in menus.all():
        menu.select_option("human")
    host.button("Make the room").click()
    return host.page.get_by_label("Invitation link").input_value()


def play_until(wanted, *boards):
    while (board := mover(*boards)) is not wanted:
        board.choose(board.offered()[0])


def test_three_friends_get_through_an_evening(friend, server):
    ann, bob, cy = friend(), friend(), friend(viewport=PHONE)
    link = make_room(ann)
    assert not ann.page.evaluate("isSecureContext")
    shows(ann, ".terms", "Max actions: 16.")
    shows(ann, ".terms", "Game length: Full game.")
    shows(ann, ".terms", "If the game waits 1 second for you")
    expect(ann.page.get_by_role("img", name="QR code of the invitation")).to_be_visible()
    ann.button("Copy").click()
    expect(ann.button("Copied")).to_be_visible()

    # Bob's link has a full stop after it. He takes the wrong seat, and mistypes his name.
    sit(bob, f"{link}.", "Demetrios", "Bbo")
    bob.button("Leave this seat").click()
    expect(bob.button("Take this seat: Demetrios")).to_be_visible()
    cy.page.route(re.compile("wait=25"), lambda route: None)
    cy.page.goto(link)
    cy.page.get_by_label("Your name").fill("Cy")
    bob.button("Take this seat: Al-Sadin").click()
    shows(bob, ".private", "Do not send it to anyone")
    assert "#private-seat/" in bob.page.get_by_label("Your private link").input_value()
    bob.page.get_by_label("Your name").fill("Bob")
    bob.button("Change name").click()
    shows(ann, ".lobby", "Bob")

    # Cy's phone has not heard of that yet.
    cy.button("Take this seat: Al-Sadin").click()
    expect(cy.notices).to_contain_text("Bob took that seat just before you.")
    cy.page.unroute_all()
    cy.button("Take this seat: Jean-Pierre").click()
    sit(ann, link, "Demetrios", "Ann")

    # The fourth does not come.
    bob.tab("Talk").get_by_label("Say something").fill(HOSTILE)
    bob.button("Send").click()
    shows(cy, ".bubble", f"Bob (Al-Sadin): {HOSTILE}")
    assert Axe().run(ann.page).violations_count == 0
    ann.button("Give to a bot: Freydis").click()
    ann.button("Give it").click()
    shows(cy, ".callouts", "Keep your private link.")
    cy.button("Got it").click()

    # What Bob is typing outlasts Ann's moves, and Cy's list of games follows them.
    bob.page.get_by_label("Say something").fill("Good lu")
    cy.button("Menu").click()
    expect(cy.games()).to_contain_text("Ann's turn")
    play_until(bob, ann, bob)
    expect(bob.page.get_by_label("Say something")).to_be_focused()
    expect(bob.page.get_by_label("Say something")).to_have_value("Good lu")
    cy.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    shows(cy, ".saved li", "Bob's turn")
    cy.page.get_by_role("link", name="Continue").click()

    # Bob clears his browser, and has not kept his private link.
    bob.page.evaluate(
        "localStorage.removeItem(Object.keys(localStorage).find(k => /room/.test(k)))"
    )
    assert bob.reload() == "waiting"
    ann.button("Ask to replace Bob").click()
    shows(cy, ".callouts", "Ann has asked to replace Bob.")
    cy.button("Ask to replace Bob").click()
    bob.page.get_by_label("Your name").fill("Bob again")
    bob.button("Take this seat: Al-Sadin").click()
    shows(bob, ".seats", "Bob again (you)")

    server.kill()
    expect(ann.notices).to_contain_text("The connection is lost")
    server.start()
    for board in (ann, bob, cy):
        expect(board.notices).to_be_empty()

    cy.button("Menu").click()
    cy.button("Room").click()
    cy.button("Resign").click()
    cy.button("Yes, resign").click()
    cy.button("Back to the map").click()
    shows(ann, ".seats", "Cy, resigned")
    play_until(None, ann, bob, cy)
    log = ann.tab("Log").text_content()
    for line in (
        "Bbo leaves the Demetrios seat.",
        "Bbo is now called Bob.",
        "Hard bot takes the Freydis seat.",
        "Bob again replaces Bob in the Al-Sadin seat.",
        "Cy (Jean-Pierre) resigns.",
    ):
        assert line in log
    expect(cy.prompt).to_have_text(ann.prompt.text_content())
    shows(cy, ".ranking", "Cy (Jean-Pierre)")

    ann.button("Play again").click()
    bob.button("Go to the rematch").click()
    shows(bob, ".prompt", "Ann (Demetrios) is playing.")
    shows(bob, ".seats", "Bob again (you)")
    assert link != bob.page.url == ann.page.url


def test_a_resigned_seat_that_the_rules_make_a_winner_is_shown_as_none(friend, server):
    # Nobody can score in one action, so by the rules all three share the win.
    seats = ["demetrios", "al_sadin", "freydis"]
    table, cy = Table.lobby(server, players=seats, rules={"max_actions": 1}), friend()
    for seat, name in zip(seats, ["Ann", "Bob", "Cy"], strict=True):
        table.join(seat, name)
    table.post("resign", "freydis")
    assert "freydis" in table.play()["view"]["outcome"]["winners"]
    cy.page.goto(link_to(cy, table, "freydis"))
    shows(cy, ".prompt", "Ann (Demetrios) and Bob (Al-Sadin) share the win.")
    expect(cy.page.locator(".seat[aria-current=true] h3")).to_have_text(["Demetrios", "Al-Sadin"])
    assert "Freydis" not in cy.page.locator(".victory").text_content()
    assert "Freydis" not in cy.page.locator("[role=tabpanel] li").first.text_content()


def test_a_private_link_that_went_to_the_wrong_person_can_be_put_down(friend, server):
    table, cy = Table.started(server), friend()
    cy.page.goto(link_to(cy, table, "demetrios") + ").")
    shows(cy, ".callouts", "This was Ann's private link")
    cy.button("That is not me").click()
    shows(cy, ".decision", "You are watching.")
    assert cy.reload() == "waiting"


def test_a_player_whose_seat_is_freed_is_told_and_can_sit_again(friend, server):
    table = Table.lobby(server, players=["demetrios", "al_sadin", "freydis"])
    table.join("demetrios")
    bob = friend()
    sit(bob, link_to(bob, table), "Freydis", "Bob")
    table.post("open", "demetrios", seat="freydis")
    expect(bob.notices).to_contain_text("You no longer have your seat")
    bob.button("Take this seat: Al-Sadin").click()
    shows(bob, ".lobby", "Bob (you)")


def test_a_player_is_called_by_a_chime_and_a_webhook(friend, server, webhook):
    def give_bob_the_turn():
        while table.see()["actor"] != "freydis":
            table.play()
        expect(bob.page).to_have_title(re.compile("^Your turn"))

    url, posted = webhook
    table, bob = Table.lobby(server), friend()
    table.join("demetrios")
    bob.page.add_init_script(COUNT_TONES)
    sit(bob, link_to(bob, table), "Freydis", "Bob")
    bob.button("Room").click()
    bob.page.get_by_label("Webhook", exact=True).fill(url)
    bob.button("Save webhook").click()
    shows(bob, "dialog", "A webhook is set.")
    give_bob_the_turn()
    bob.page.wait_for_function("() => tones === 2")
    eventually(lambda: posted)

    bob.page.get_by_label("Sound").uncheck()
    bob.button("Close").click()
    while bob.rest() == "choosing":
        bob.choose(bob.offered()[0])
    give_bob_the_turn()
    assert (bob.rest(), bob.page.evaluate("tones")) == ("choosing", 2)


def test_the_countdown_ignores_a_wrong_clock_and_the_log_says_when_time_ran_out(friend, server):
    bob = friend()
    bob.page.clock.set_fixed_time("2001-01-01")
    bob.page.goto(link_to(bob, Table.started(server, move_limit=3000)))
    shows(bob, ".deadline", re.compile(r"^(50:00|4[89]:\d\d) left to decide$"))
    before = bob.page.locator(".deadline").text_content()
    expect(bob.page.locator(".deadline")).not_to_have_text(before)
    bob.page.goto(link_to(bob, Table.started(server, move_limit=1)))
    shows(bob, "[role=tabpanel]", "Time runs out for Ann, and a bot decides.")
    shows(bob, ".callouts", "the game is paused")


def test_the_page_waits_out_a_429_and_goes_back_with_a_restored_backup(
    friend, server, failures_expected
):
    failures_expected.append("status of 429")
    table, backup, bob = Table.started(server), Table.started(server), friend()
    table.play()
    bob.page.goto(link_to(bob, table))
    assert bob.step == 1
    looks = re.compile(f"/{table.id}[?]")
    problem = {"content_type": "application/problem+json", "json": {"detail": "Too many."}}
    bob.page.route(looks, lambda route: route.fulfill(status=429, **problem))
    bob.page.evaluate("dispatchEvent(new Event('online'))")
    expect(bob.notices).to_contain_text("The page keeps trying")
    # A room in which nobody has moved stands for this one as it was.
    bob.page.route(
        looks, lambda route: route.continue_(url=route.request.url.replace(table.id, backup.id))
    )
    expect(bob.notices).to_be_empty()
    assert bob.step == 0
    expect(bob.tab("Log")).not_to_contain_text("rolls")


def test_a_room_that_release_0_2_0_listed_shows_whose_turn_it_is_now(friend, server):
    table, bob = Table.started(server), friend()
    saved = {"game": "battle", "token": table.tokens["demetrios"], "seat": "demetrios"}
    saved |= {"seen": 0, "savedAt": 1, "summary": "Waiting for players", "players": []}
    bob.visit()
    for id in (table.id, "0" * 32):
        entry = [f"byzantium:room:{id}", json.dumps(saved | {"id": id})]
        bob.page.evaluate("([key, text]) => localStorage.setItem(key, text)", entry)
    bob.page.reload()
    shows(bob, ".saved", "No longer on the server")
    bob.page.locator(".saved li", has_text="Your turn").get_by_role("link").click()
    assert bob.rest() == "choosing"
