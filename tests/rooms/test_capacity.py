"""What a room stores and sends, and which rooms go when the database is full."""

import gzip
import json
from random import Random

import pytest

from benchmarks import maps
from tests.rooms.calling import (
    PAIRS,
    Table,
    eventually,
    http,
    ok,
    refusal,
    rooms_server,
    run_sql,
    stored_sizes,
)


@pytest.fixture(scope="module")
def small(database):
    with rooms_server(database, "--max-rooms", "5", "--max-megabytes", "1") as server:
        yield server


@pytest.fixture
def empty(small, database):
    run_sql(database, "DELETE FROM rooms")
    return small


def create(server, **body):
    return http.post(f"{server.url}/v1/rooms/battle", json={"players": PAIRS["battle"], **body})


def board_with_stories(tiles, story):
    board = maps.board(tiles)
    for tile in board["tiles"]:
        tile["history"] = story()
    return board


def exist(*tables):
    return [table.get().status_code == 200 for table in tables]


def test_empty_lobbies_go_first_then_unplayed_rooms_and_never_a_played_game(empty):
    played, unplayed, joined = Table.started(empty), Table.started(empty), Table.lobby(empty)
    played.play("roll"), joined.join("freydis")
    in_order = [Table.lobby(empty), Table.lobby(empty), unplayed, joined]
    for gone in range(1, 5):
        Table.started(empty).play("roll")
        assert exist(*in_order) == [False] * gone + [True] * (4 - gone)
    refused = create(empty)
    assert refusal(refused) == (503, "too_many_rooms")
    assert refused.headers["retry-after"] == "60"
    for text in (refused.json()["detail"], empty.log):
        assert "does not fit within --max-rooms 5" in text
    ok(played.post("resign", "freydis"))
    assert refusal(played.post("rematch", "freydis")) == (503, "too_many_rooms")
    assert played.see()["rematch"] is None


def test_a_new_lobby_outlasts_rooms_that_have_stood_for_half_an_hour(empty, database):
    idle = [Table.started(empty) for _ in range(4)]
    run_sql(database, "UPDATE rooms SET changed_at = changed_at - 2000")
    lobbies = [Table.lobby(empty) for _ in range(2)]
    assert exist(*idle[:2], *lobbies) == [False, True, True, True]


def test_the_moves_of_bots_alone_make_their_room_no_younger(empty, database):
    bots = Table.lobby(empty, bots=dict.fromkeys(PAIRS["battle"], "random"))
    made, step = run_sql(database, "SELECT changed_at FROM rooms"), bots.see()["step"]
    bots.wait_until(lambda room: room["step"] > step + 1)
    assert run_sql(database, "SELECT changed_at FROM rooms") == made


def test_a_rematch_that_was_dropped_is_made_again(empty):
    table = Table.started(empty)
    table.play("roll"), table.post("resign", "freydis")
    first = Table(empty, "battle", ok(table.post("rematch", "freydis"))["rematch"])
    for _ in range(4):
        Table.started(empty)
    second = Table(empty, "battle", ok(table.post("rematch", "freydis"))["rematch"])
    assert exist(first, second) == [False, True]


def test_bytes_are_bounded_too_and_a_refusal_drops_nothing(empty, database):
    rng = Random(1)
    board = board_with_stories(360, lambda: rng.randbytes(500).hex())
    tables = [Table.lobby(empty, board=board) for _ in range(3)]
    assert exist(*tables) == [False, True, True]
    for table in tables[1:]:
        table.join("demetrios"), table.join("freydis"), table.play("roll")
    lobby = Table.lobby(empty)
    assert "--max-megabytes 1," in create(empty, board=board).json()["detail"]
    assert exist(lobby, *tables[1:]) == [True] * 3
    counted, real = stored_sizes(database)
    assert counted == real


def test_a_small_request_stores_little_and_its_map_need_not_be_sent_again(empty, database):
    board = board_with_stories(500, lambda: "👑" * 1000)
    body = gzip.compress(json.dumps({"players": PAIRS["battle"], "board": board}).encode())
    headers = {"content-encoding": "gzip", "content-type": "application/json"}
    made = ok(http.post(f"{empty.url}/v1/rooms/battle", content=body, headers=headers))
    assert sum(stored_sizes(database)[1]) < 3 * len(body) < 100_000
    table = Table(empty, "battle", made["id"])
    joined = table.post("join", None, seat="freydis", name="Ann", omit_map=True)
    short = table.get(omit_map="true")
    assert len(joined.content) + len(short.content) < 10_000
    assert {**ok(short)["view"], "board": made["view"]["board"]} == table.see()["view"]
    assert "board" in Table.lobby(empty).see(omit_map="true")["view"]


def test_keep_days_spares_a_running_clock(empty, database):
    timed, untimed = Table.started(empty, move_limit=30 * 86400), Table.started(empty)
    run_sql(database, "UPDATE rooms SET changed_at = changed_at - 2e5")
    run_sql(database, f"UPDATE rooms SET changed_at = changed_at + 1e5 WHERE id = '{untimed.id}'")
    with rooms_server(database, "--keep-days", "1"):
        eventually(lambda: exist(untimed) == [False])
    assert exist(timed) == [True]
