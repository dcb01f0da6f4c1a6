"""The web board through nginx, with a password and a path prefix, over plain HTTP."""

import pytest

from tests.browser.chromium import CHROMIUM_FLAGS, find_chromium
from tests.browser.test_online import mover, ring_room, sit
from tests.deploy.nginx import FLAGS, PASSWORD, USER, nginx
from tests.rooms.calling import rooms_server

# Browsers tell a server more about a request's origin on loopback than they do on a home network.
HOST = "games.test"


@pytest.fixture(scope="module")
def browser(browser):
    flags = [*CHROMIUM_FLAGS, f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
    with browser.browser_type.launch(executable_path=find_chromium(), args=flags) as mapped:
        yield mapped


@pytest.fixture(scope="module")
def rooms(tmp_path_factory):
    with rooms_server(f"sqlite:///{tmp_path_factory.mktemp('rooms')}/rooms", *FLAGS) as server:
        yield server


@pytest.mark.parametrize("keeps_host", [True, False], ids=["documented", "host rewritten"])
def test_the_page_plays_a_game_through_nginx(new_board, rooms, keeps_host):
    with nginx(rooms, keeps_host=keeps_host) as port:
        url = f"http://{HOST}:{port}/byzantium"
        login = {"username": USER, "password": PASSWORD}
        ann, bob = (new_board(url, http_credentials=login) for _ in range(2))
        link = ring_room(ann, max_actions=4)
        assert link.startswith(f"{url}/")
        sit(bob, link, "Freydis", "Bob")
        sit(ann, link, "Demetrios", "Ann")
        while board := mover(ann, bob):
            board.choose(board.offered()[0])
        assert ann.record().tags["demetrios_name"] == "Ann"
        for board in (ann, bob):
            board.page.close()
