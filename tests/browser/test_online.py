"""Rooms, played from several browser profiles."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.games import HOSTILE, border_edition, ring
from tests.rooms.calling import rooms_server

NAME = HOSTILE[:28]
YOUR_TURN = re.compile("^Your turn")
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
NOTIFICATIONS = """window.sent = [];
    document.hasFocus = () => false;
    window.Notification = class {
      static permission = "granted";
      constructor(title) { sent.push(title); }
    };"""


@pytest.fixture(scope="module")
def rooms_url(tmp_path_factory):
    with rooms_server(f"sqlite:///{tmp_path_factory.mktemp('rooms') / 'rooms.db'}") as server:
        yield server.url


def invite(host):
    host.button("Play online").click()
    host.page.get_by_label("Time for a decision").select_option(label="1 hour")
    host.button("Make the room").click()
    return host.page.get_by_label("Invitation link").input_value()


def sit(board, link, seat, name):
    board.page.goto(link)
    board.page.get_by_label("Your name").fill(name)
    board.button(f"Take this seat: {seat}").click()
    expect(board.page.locator(".seats")).to_contain_text(f"{name} (you)")
    return board


def mover(*boards):
    """The board whose player must decide, once it shows. None when all show the end."""
    while True:
        modes = [board.rest() for board in boards]
        if set(modes) == {"over"}:
            return None
        if "choosing" in modes:
            return boards[modes.index("choosing")]
        boards[0].page.wait_for_timeout(20)


def ring_room(host, **fields):
    host.visit().upload("Upload a board", "ring.json", ring())
    expect(host.page.get_by_text("from ring.json")).to_be_visible()
    return invite(host.set_up("battle", {"Demetrios": "human", "Freydis": "greedy"}, **fields))


def border_room(host):
    host.set_up("wargame", {"Byzantine": "human", "Muslim": "human"}, years=1)
    host.upload("Upload an edition", "border.json", border_edition())
    expect(host.page.get_by_text("from border.json")).to_be_visible()
    return invite(host)


def test_without_rooms_the_page_does_not_offer_them(board):
    expect(board.visit().button("Play online")).to_have_count(0)


def test_a_room_is_on_the_second_edition_unless_the_first_is_chosen(new_board, rooms_url):
    def edition_of_a_room():
        with host.page.expect_response("**/v1/rooms/wargame/*") as fetched:
            invite(host)
        return fetched.value.json()["view"]["edition"]

    host = new_board(rooms_url).set_up("wargame", {"Byzantine": "human", "Muslim": "human"})
    assert edition_of_a_room() == "reconstruction_2"
    expect(host.games()).to_contain_text("second edition")
    host.edition("reconstruction_1")
    assert edition_of_a_room() == "reconstruction_1"


def test_two_friends_play_battle_while_a_third_watches(new_board, rooms_url):
    ann, bob, watcher = (new_board(rooms_url) for _ in range(3))
    bob.page.add_init_script(NOTIFICATIONS)
    link = ring_room(ann, max_actions=8)
    assert Axe().run(ann.page).violations_count == 0
    sit(bob, link, "Freydis", NAME)
    expect(ann.page.locator(".lobby")).to_contain_text(NAME)
    sit(ann, link, "Demetrios", "Ann")
    watcher.page.goto(link)
    expect(watcher.prompt).to_contain_text("Ann (Demetrios) is playing.")
    expect(ann.page).to_have_title(YOUR_TURN)
    expect(bob.page).not_to_have_title(YOUR_TURN)
    assert watcher.offered() == bob.offered() == []

    while board := mover(ann, bob, watcher):
        board.choose(board.offered()[0])
    saved = watcher.record()
    assert (saved.tags["demetrios_name"], saved.tags["freydis_name"]) == ("Ann", NAME)
    assert saved.verify().step == ann.step == bob.step
    assert "Your turn in Byzantium" in bob.page.evaluate("sent")
    expect(ann.page.locator("main img:not(.landmark)")).to_have_count(0)
    assert (ann.press("Watch it again"), ann.step) == ("replay", 0)
    expect(ann.games()).to_contain_text("Demetrios: Ann (you)")


def test_two_friends_play_the_wargame_with_secrets_undo_and_a_deputy(
    new_board, rooms_url, failures_expected
):
    ann, bob, phone = (new_board(rooms_url) for _ in range(3))
    link = border_room(ann)
    sit(ann, link, "Byzantine", "Ann")
    sit(bob, link, "Muslim", "Bob")
    ann.choose("buy", "recruit militia")
    expect(ann.page.locator(".seats .chip.marker")).to_have_text(["Tactics"])
    ann.press("Undo")
    assert ann.step == 1
    expect(ann.button("Undo")).to_be_disabled()
    expect(bob.page.locator('[data-seat="byzantine"]')).to_contain_text("1 hidden marker")
    assert "Tactics" not in bob.everything()

    bob.button("Room").click()
    phone.page.goto(bob.page.get_by_label("Your private link").input_value())
    phone.button("That is me").click()
    expect(phone.page.locator(".seats")).to_contain_text("Bob (you)")
    assert phone.page.url == link
    phone.button("Room").click()

    # First the request is lost, and then only its answer. The boxes show what the server holds.
    failures_expected.append("net::ERR_")
    bob.page.route("**/deputy", lambda route: route.abort(), times=1)
    bob.page.get_by_label("Deputy").click()
    expect(bob.page.get_by_role("dialog")).to_contain_text("That may not have been saved.")
    expect(bob.page.get_by_label("Deputy")).not_to_be_checked()
    bob.page.route("**/deputy", lambda route: (route.fetch(), route.abort()), times=1)
    bob.page.get_by_label("Deputy").click()
    expect(phone.page.get_by_label("Deputy")).to_be_checked()
    expect(bob.page.get_by_role("dialog")).to_contain_text("That may not have been saved.")
    expect(bob.page.get_by_label("Deputy")).to_be_checked()
    phone.button("Close").click()
    bob.page.close()

    # Going out and back in offers Bob an interception, which his deputy answers.
    ann.choose("end", "activate byzantine_1", "roll", "move west", "move marches")
    while mover(ann, phone) is ann:
        ann.choose(ann.offered()[-1])
    assert "recruit militia" in phone.offered()
    assert "Your deputy answers" in phone.everything()
    assert "deputy" not in ann.everything()
    while board := mover(ann, phone):
        board.choose(board.offered()[-1])
    assert ann.record().verify().ending == "years"


def test_a_lost_connection_catches_up_and_a_resignation_ends_the_game(
    new_board, rooms_url, failures_expected
):
    failures_expected.append("net::ERR_")
    ann, bob = new_board(rooms_url), new_board(rooms_url)
    link = border_room(ann)
    sit(ann, link, "Byzantine", "Ann")
    sit(bob, link, "Muslim", "Bob")
    bob.page.route("**/v1/rooms/**", lambda route: route.abort())
    bob.page.evaluate("dispatchEvent(new Event('online'))")
    expect(bob.notices).to_contain_text("The connection is lost")
    ann.choose("recruit militia", "place west")
    bob.page.unroute("**/v1/rooms/**")
    expect(bob.page.locator(".recap")).to_contain_text("While you were away")
    expect(bob.page.locator(".recap")).to_contain_text("Militia")
    expect(bob.notices).to_be_empty()

    # A hidden tab holds no request open, and still learns that its turn has come.
    with bob.page.expect_request(re.compile("wait=0")):
        bob.page.evaluate(HIDE)
    ann.choose("end", "end")
    expect(bob.page).to_have_title(YOUR_TURN)
    expect(bob.page.locator(".deadline")).to_contain_text("left to decide")

    bob.games().get_by_role("link", name="Continue").click()
    bob.button("Room").click()
    bob.button("Resign").click()
    bob.button("Yes, resign").click()
    expect(ann.prompt).to_have_text("Ann (Byzantine) wins.")
    assert ann.record().tags["resigned"] == "muslim"
