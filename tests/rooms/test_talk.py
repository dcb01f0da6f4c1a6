"""Table talk, and the place of notes among the game's events."""

import pytest
from msgspec import Raw

from byzantium_api.service import ProblemError
from byzantium_rooms import _talk as talk
from byzantium_rooms._room import Room, Seat
from tests.rooms.calling import AUCTION, Table, at_once, notes, ok, refusal

TEXT = "<img src=x onerror=alert(1)> '); DROP TABLE rooms; -- Ζωή 👑"


def test_talk_wakes_seats_and_spectators_and_stays_text(server):
    table = Table.started(server)
    for room in at_once(
        lambda: table.see(after=3, wait=30),
        lambda: table.see("demetrios", after=3, wait=30),
        lambda: ok(table.post("say", "freydis", text=TEXT, after=3)),
    ):
        assert notes(room, "seat", "name", "text") == [("said", "freydis", "Ann", TEXT)]


def test_talk_makes_no_move_or_undo_stale_and_hides_no_retry(server):
    table = Table.started(server, "wargame", rules=AUCTION)
    seat = table.see()["actor"]
    for route, body, step in [("move", {"action": "bid 1"}, 1), ("undo", {}, 0)]:
        version = table.see()["version"]
        for attempt in range(2):
            ok(table.post("say", "muslim", text=f"{route} {attempt}"))
            assert ok(table.post(route, seat, version=version, **body))["step"] == step
        assert refusal(table.post(route, seat, version=version - 2, **body))[1] == "stale_version"


def test_an_undo_keeps_the_talk_and_moves_it_back_among_the_events(server):
    table = Table.started(server, "wargame", rules=AUCTION)
    before, bid = len(table.see()["events"]), table.play("bid 1")
    said = ok(table.post("say", "muslim", text="Sure?"))
    assert notes(said, "event")[-1] == ("said", before + len(bid["events"])) != ("said", before)
    ok(table.post("undo", bid["seat"], version=bid["version"]))
    assert notes(table.see(), "event", "version")[-1] == ("said", before, said["version"])


def test_a_retry_says_nothing_twice_but_a_new_key_does(server):
    table = Table.started(server)
    for text, key in [("a", None), ("a", None), ("b", "1"), ("b", "2"), ("b", "1"), ("a", None)]:
        room = ok(table.post("say", "freydis", text=text, key=key, after=3))
    assert [note["text"] for note in room["notes"]] == ["a", "b", "b", "a"]


def test_talk_is_bounded_in_length_and_rate(server):
    table = Table.started(server)
    for text in ("", "x" * 501, "two\nlines"):
        assert refusal(table.post("say", "freydis", text=text)) == (400, "invalid_request")
    answers = at_once(
        *[lambda n=n: table.post("say", "freydis", text=n * 500) for n in "0123456789a"]
    )
    (refused,) = [each for each in answers if each.is_error]
    assert refusal(refused) == (429, "too_fast")
    assert 0 < int(refused.headers["retry-after"]) <= 30
    ok(table.post("say", "demetrios", text="I can still talk."))


def test_a_seat_says_500_lines_in_all(monkeypatch):
    monkeypatch.setattr(talk, "BURST_SECONDS", 0)
    fields = {"has_custom_map": False, "seed_digest": "", "move_limit": None, "state": Raw(b"{}")}
    room = Room(id="", game="battle", seats={"a": Seat(), "b": Seat()}, **fields)
    for number in range(500):
        room = talk.say(room, "a", str(number), None).room
    with pytest.raises(ProblemError, match="500 lines in a game"):
        talk.say(room, "a", "One more", None)
    assert talk.say(room, "b", "One more", None).room.version == 501
