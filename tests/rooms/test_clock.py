"""The clock measures the time that a player really had, and stops when everybody has left."""

import sqlite3
import time
from contextlib import closing

import pytest

from tests.rooms.calling import AUCTION, Table, eventually, notes, ok, refusal, rooms_server

LIMIT = 3600


def test_a_countdown_needs_no_clock_of_the_callers(server):
    assert Table.lobby(server, move_limit=LIMIT).see()["seconds_left"] is None
    assert LIMIT - 60 < Table.started(server, move_limit=LIMIT).see()["seconds_left"] <= LIMIT


def test_an_undo_brings_back_the_time_that_the_decision_has_left(server):
    table = Table.started(server, "wargame", rules=AUCTION, move_limit=3)
    while not (room := table.see())["step"]:
        # Moving and undoing goes on until the first decision's time is up, and no longer.
        moved = table.post("move", room["actor"], version=room["version"], action="bid 1")
        time.sleep(0.3)
        undone = table.post("undo", room["actor"], version=room["version"] + 1)
        if undone.is_success:
            assert room["version"] < 30
        elif moved.is_success:
            assert refusal(undone)[1] in ("cannot_undo", "stale_version")
    assert not any(table.see(seat)["can_undo"] for seat in table.tokens)
    ok(table.post("resign", "muslim"))


def test_the_clock_stands_still_while_the_server_is_away(tmp_path):
    file = tmp_path / "rooms.sqlite"
    with rooms_server(f"sqlite:///{file}") as server:
        table = Table.started(server, move_limit=LIMIT, replace_after=LIMIT)
        ok(table.post("open", "freydis", seat="demetrios"))
        eventually(lambda: table.see()["seconds_left"] < LIMIT - 3)
        server.kill()
        with closing(sqlite3.connect(file)) as database, database:
            # The same reading of the clock, but taken a day earlier.
            database.execute(
                "UPDATE room_clock SET beat_at = beat_at - 9e4, stopped_for = stopped_for - 9e4"
            )
        server.start()
        room = table.see(after=4, wait=1)
        assert (room["step"], room["openings"]["demetrios"]["open"]) == (0, False)
        # What was used before the outage stays used.
        assert LIMIT - 60 < room["seconds_left"] < LIMIT - 1
        assert room["replace_in"] == pytest.approx(room["seconds_left"], abs=1)


def test_the_clock_stands_still_while_the_database_is_away(cluster):
    with rooms_server(cluster.new_database()) as server:
        table = Table.started(server, move_limit=LIMIT)
        start, before = time.monotonic(), table.see()["seconds_left"]
        cluster.stop()
        time.sleep(3)
        cluster.start()
        eventually(lambda: table.get().is_success)
        table.see(after=3, wait=0.5)
        used = before - table.see()["seconds_left"]
        assert used < time.monotonic() - start - 3


def test_a_room_that_everybody_left_pauses_until_a_player_comes_back(server):
    left, watched = (Table.started(server, move_limit=1) for _ in range(2))
    assert not watched.wait_until(lambda room: room["step"] > 4 or room["paused"], "freydis")[
        "paused"
    ]
    ok(watched.post("resign", "freydis"))
    paused = left.wait_until(lambda room: room["paused"])
    assert (paused["step"], paused["deadline"]) == (3, None)
    assert [each[0] for each in notes(left.see())[2:]] == ["timed_out"] * 3
    assert left.see(after=paused["version"], wait=1.5)["version"] == paused["version"]
    back = left.see("freydis")
    assert (back["paused"], back["step"], back["deadline"] is None) == (False, 3, False)
    assert left.see(after=back["version"], wait=30)["step"] == 4
    ok(left.post("resign", "freydis"))
