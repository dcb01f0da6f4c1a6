"""`follow`, through all that can befall a server or a room."""

import asyncio
import sqlite3
from contextlib import closing

import httpx
import pytest

from byzantium_client import (
    ApiError,
    AsyncClient,
    BadAnswer,
    Busy,
    Client,
    Unauthorized,
    Unreachable,
    _following,
    _retries,
)
from tests.browser.games import ring
from tests.rooms.calling import PAIRS, Table, rooms_server

OUTAGES = [
    httpx.ConnectError("refused"),
    httpx.ReadTimeout("silence"),
    httpx.RemoteProtocolError("cut off"),
    *(httpx.Response(status) for status in (404, 408, 429, 500, 502, 503, 504, 522)),
    httpx.Response(302, headers={"Location": "/maintenance"}),
    httpx.Response(200, html="<h1>Back soon</h1>"),
]


class Faulty(httpx.HTTPTransport):
    """Gives each of its `faults` in turn, in place of the server's answer."""

    faults = ()

    def handle_request(self, request):
        if not self.faults:
            return super().handle_request(request)
        fault, *self.faults = self.faults
        if isinstance(fault, Exception):
            raise fault
        return httpx.Response(fault.status_code, headers=fault.headers, content=fault.content)


@pytest.fixture
def line():
    return Faulty()


@pytest.fixture
def rooms(server, line, monkeypatch):
    monkeypatch.setattr(_retries, "OUTAGE_PAUSE", 0.001)
    with Client(server.url, transport=line, backoff=0) as client:
        yield client.rooms.battle


def following(rooms, table, seat=None, **options):
    feed = rooms.follow(table.id, token=table.tokens.get(seat), **options)
    return feed, next(feed)


def test_a_follower_waits_out_every_outage_and_misses_and_repeats_nothing(
    server, rooms, line, caplog
):
    table = Table.started(server)
    feed, first = following(rooms, table)
    table.play()
    rooms.say(table.id, "Back?", token=table.tokens["freydis"])
    line.faults = OUTAGES * 2
    second, whole = next(feed), rooms.get(table.id)
    assert not line.faults
    assert second.first_event == len(first.events)
    assert (first.events + second.events, first.notes + second.notes) == (whole.events, whole.notes)
    assert caplog.text.count("Waiting for the server") == 1


def test_a_move_waits_out_an_outage_only_while_its_room_is_followed(server, rooms, line):
    table = Table.started(server)
    token = table.tokens["demetrios"]
    feed, room = following(rooms, table, "demetrios")
    line.faults = OUTAGES
    assert rooms.move(table.id, room.version, "roll", token=token).step == next(feed).step == 1
    feed.close()
    line.faults = [httpx.Response(503)] * 6
    with pytest.raises(Busy):
        rooms.resign(table.id, token=token)


def test_a_follower_waits_as_long_as_retry_after_asks(server, rooms, line, monkeypatch):
    table, pauses = Table.started(server), []
    feed, _ = following(rooms, table)
    table.play()
    monkeypatch.setattr("time.sleep", pauses.append)
    line.faults = [httpx.Response(429, headers={"Retry-After": "300"})]
    assert next(feed).step == 1
    assert pauses == [pytest.approx(300, abs=0.01)]


@pytest.mark.parametrize(
    ("fault", "patience", "error", "words"),
    [
        (httpx.Response(401), None, ApiError, "Unauthorized"),
        (httpx.Response(308, headers={"Location": "/new"}), None, ApiError, "redirects to"),
        (httpx.Response(200, json={"id": 1}), None, BadAnswer, "not the Byzantium API's"),
        (httpx.ConnectError("refused"), 0, Unreachable, "refused"),
        (httpx.Response(404, json={"code": "not_found", "detail": "Gone"}), None, ApiError, "Gone"),
    ],
)
def test_a_follower_says_why_it_stops(server, rooms, line, fault, patience, error, words):
    feed, _ = following(rooms, Table.started(server), patience=patience)
    line.faults = [fault] * 6
    with pytest.raises(error, match=words):
        next(feed)


def test_an_address_that_never_answered_is_not_waited_for(rooms, line):
    line.faults = [httpx.ConnectError("refused")] * 6
    with pytest.raises(Unreachable):
        next(rooms.follow("0" * 32))


def test_a_follower_whose_seat_is_given_away_is_told(server, rooms):
    table = Table.lobby(server, players=[*PAIRS["battle"], "al_sadin"])
    table.join("demetrios")
    table.join("freydis")
    feed, _ = following(rooms, table, "freydis")
    rooms.open(table.id, "freydis", token=table.tokens["demetrios"])
    with pytest.raises(Unauthorized):
        next(feed)


def test_a_follower_goes_on_into_the_rematch_if_asked_to(server, rooms):
    table = Table.started(server)
    feed, _ = following(rooms, table, "demetrios", rematches=True)
    rooms.resign(table.id, token=table.tokens["freydis"])
    assert next(feed).status == "over"
    rematch = rooms.rematch(table.id, token=table.tokens["freydis"]).rematch
    assert next(feed).rematch == rematch
    room = next(feed)
    assert (room.id, room.status, room.seat) == (rematch, "playing", "demetrios")


def test_a_follower_fetches_a_custom_map_once(server):
    answers = []
    http = httpx.Client(event_hooks={"response": [lambda answer: answers.append(answer.read())]})
    table = Table.started(server, board=ring())
    with http, Client(server.url, http_client=http) as client:
        feed, first = following(client.rooms.battle, table)
        table.play()
        assert next(feed).view.board == first.view.board
    assert [b'"roads"' in answer for answer in answers] == [True, False]


def test_a_follower_goes_back_with_a_restored_backup(tmp_path, monkeypatch):
    monkeypatch.setattr(_following, "WAIT", 0.1)
    file = tmp_path / "rooms.sqlite"
    with (
        rooms_server(f"sqlite:///{file}") as server,
        Client(server.url) as client,
        closing(sqlite3.connect(":memory:")) as backup,
    ):
        rooms, table = client.rooms.battle, Table.started(server)
        with closing(sqlite3.connect(file)) as live:
            live.backup(backup)
        table.play()
        feed, before = following(rooms, table, "demetrios")
        server.stop()
        with closing(sqlite3.connect(file)) as live:
            backup.backup(live)
        server.start()
        # No request has failed, so only the version shows what has happened.
        resumed = next(rooms.follow(table.id, after=before.version))
        after = next(feed)
        assert (resumed.step, after.step, after.legal_actions[0].notation) == (0, 0, "roll")
        assert before.events[: after.first_event] + after.events == rooms.get(table.id).events


@pytest.mark.parametrize("pool", ["the client's", "the user's"])
def test_over_a_hundred_followers_leave_a_connection_for_a_move(server, pool):
    quiet, busy = Table.started(server), Table.started(server)
    # A call that has to wait for a follower's connection fails, since those are held for longer.
    timeout = httpx.Timeout(60, pool=_following.WAIT / 2)

    async def main():
        async with httpx.AsyncClient(timeout=timeout) as http:
            options = {"timeout": timeout} if pool == "the client's" else {"http_client": http}
            async with AsyncClient(server.url, **options) as client:
                rooms, waiting = client.rooms.battle, []
                for _ in range(110):
                    feed = rooms.follow(quiet.id, patience=0)
                    room = await anext(feed)
                    waiting.append(asyncio.ensure_future(anext(feed)))
                await rooms.get(busy.id)
                await rooms.move(busy.id, room.version, "roll", token=busy.tokens["demetrios"])
                quiet.play()
                return await asyncio.gather(*waiting)

    assert [room.step for room in asyncio.run(main())] == [1] * 110
