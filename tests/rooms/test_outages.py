"""A database that is paused or locked."""

import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest
import sqlalchemy as sql
from litestar.testing import TestClient

from byzantium_api.hosting import Settings
from byzantium_rooms import _transactions
from byzantium_rooms._app import create_app
from byzantium_rooms._settings import RoomSettings
from tests.rooms.calling import PAIRS, Table, eventually, http, ok, refusal, rooms_server

UNAVAILABLE = (503, "database_unavailable")
CROWD = 14
"""More requests than there are threads."""


def roll(table):
    return table.post("move", "demetrios", version=3, action="roll")


def create(server):
    return http.post(f"{server.url}/v1/rooms/battle", json={"players": PAIRS["battle"]})


def ready(server):
    return http.get(f"{server.url}/ready")


def assert_refused_in_time(requests):
    for answer in (each.result() for each in requests):
        assert refusal(answer) == UNAVAILABLE
        assert answer.elapsed.total_seconds() < 10


@contextmanager
def paused(processes):
    try:
        for each in processes:
            each.suspend()
        yield
    finally:
        for each in processes:
            each.resume()


def postmaster(cluster):
    return psutil.Process(int((cluster.folder / "data/postmaster.pid").read_text().split()[0]))


def sessions(cluster, database):
    name = database.rpartition("/")[2]
    return [each for each in postmaster(cluster).children() if name in each.cmdline()[0].split()]


@pytest.fixture
def pool():
    with ThreadPoolExecutor(3 * CROWD) as pool:
        yield pool


def test_a_writer_outside_sqlite_holds_up_no_read_and_no_stop(tmp_path, pool):
    file = tmp_path / "rooms.sqlite"
    with rooms_server(f"sqlite:///{file}") as server, closing(sqlite3.connect(file)) as outsider:
        table = Table.started(server)
        outsider.execute("BEGIN IMMEDIATE")
        requests = [pool.submit(roll, table) for _ in range(CROWD)]
        requests += [pool.submit(call, server) for call in [ready] + [create] * CROWD]
        assert table.see()["step"] == 0
        assert_refused_in_time(requests)
        assert server.log.count("The database does not answer") == 1

        outsider.rollback()
        assert [ok(roll(table))["step"] for _ in range(2)] == [1, 1]
        ok(ready(server))

        outsider.execute("BEGIN IMMEDIATE")
        for _ in range(CROWD):
            pool.submit(create, server)
        time.sleep(0.3)
        server.process.terminate()
        assert server.process.wait(10) == 0
        assert "Traceback" not in server.log


def test_a_lock_in_postgresql_holds_up_only_what_needs_it(cluster, pool):
    import psycopg

    database = cluster.new_database()
    with rooms_server(database) as server, psycopg.connect(database) as outsider:
        locked, other = Table.started(server), Table.started(server)
        outsider.execute("SELECT FROM rooms WHERE id = %s FOR UPDATE", [locked.id])
        outsider.execute("SELECT pg_advisory_xact_lock(%s)", [int.from_bytes(b"byzrooms")])
        requests = [pool.submit(roll, locked) for _ in range(CROWD)]
        requests += [pool.submit(create, server) for _ in range(CROWD)]
        time.sleep(0.3)
        assert ok(roll(other))["step"] == 1
        assert locked.see()["step"] == 0
        assert_refused_in_time(requests)
        waiting = "SELECT FROM pg_locks WHERE NOT granted"
        eventually(lambda: not outsider.execute(waiting).fetchall(), 10)

        outsider.rollback()
        assert [ok(roll(locked))["step"] for _ in range(2)] == [1, 1]


def test_a_paused_postgresql_gives_503_and_holds_up_no_stop(cluster, pool):
    database = cluster.new_database()
    with rooms_server(database) as server:
        table = Table.started(server)
        with paused([postmaster(cluster), *sessions(cluster, database)]):
            requests = [pool.submit(table.get, after=3, wait=50), pool.submit(ready, server)]
            requests += [pool.submit(roll, table) for _ in range(CROWD)]
            requests += [pool.submit(table.get) for _ in range(CROWD)]
            assert_refused_in_time(requests)
            ok(http.get(f"{server.url}/health"))
            assert "The database does not answer" in server.log
        eventually(lambda: ready(server).is_success)
        assert [ok(roll(table))["step"] for _ in range(2)] == [1, 1]

        with paused([postmaster(cluster), *sessions(cluster, database)]):
            pool.submit(create, server)
            time.sleep(0.3)
            server.process.terminate()
            assert server.process.wait(10) == 0
        assert "Traceback" not in server.log


@pytest.mark.parametrize(("stalls_at", "step"), [("after_execute", 0), ("commit", 1)])
def test_a_move_that_timed_out_is_played_once_or_not_at_all(tmp_path, monkeypatch, stalls_at, step):
    def stall(*_):
        if "writer" in threading.current_thread().name:
            resumed.wait(30)

    def move():
        body = {"version": 3, "action": "roll"}
        return web.post(f"{room}/move", json=body, headers={"Byzantium-Token": tokens[0]})

    resumed, players = threading.Event(), PAIRS["battle"]
    app = create_app(Settings(), RoomSettings(database=f"sqlite:///{tmp_path}/rooms"))
    with TestClient(app) as web:
        room = (
            "/v1/rooms/battle/" + ok(web.post("/v1/rooms/battle", json={"players": players}))["id"]
        )
        joins = [web.post(f"{room}/join", json={"seat": seat, "name": "A"}) for seat in players]
        tokens = [ok(each)["token"] for each in joins]
        sql.event.listen(app.state.store._engine, stalls_at, stall)
        with monkeypatch.context() as patch:
            patch.setattr(_transactions, "TRANSACTION_SECONDS", 1)
            assert refusal(move()) == UNAVAILABLE
        resumed.set()
        ok(web.get("/ready"))  # SQLite has one writer, so this waits for the stalled move.
        assert ok(web.get(room))["step"] == step
        assert [ok(move())["step"] for _ in range(2)] == [1, 1]
