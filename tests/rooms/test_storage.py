"""Races, crashes, outages and backups, on SQLite and on PostgreSQL."""

import json
import shutil
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from byzantium_core import Record, load
from byzantium_rooms._database import VERSION_TABLE, open_database
from byzantium_rooms._tables import metadata
from tests.rooms.calling import (
    AUCTION,
    PAIRS,
    Table,
    eventually,
    http,
    is_over,
    ok,
    refusal,
    rooms_server,
)

FIXTURE = Path(__file__).parent / "schema_1"


def at_once(*calls):
    barrier = threading.Barrier(len(calls))

    def run(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


@pytest.fixture(scope="module")
def replicas(database):
    """Two servers that have started together on an empty database."""
    first, second = rooms_server(database), rooms_server(database)
    try:
        yield at_once(first.start, second.start)
    finally:
        at_once(first.stop, second.stop)


def test_the_migrations_make_the_tables_that_the_code_uses(database, replicas):
    engine = open_database(database)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, metadata) == []
    engine.dispose()


@pytest.mark.parametrize("servers", [1, 2])
def test_of_moves_that_race_exactly_one_is_played(replicas, servers):
    table = Table.started(replicas[0], "wargame", rules=AUCTION)
    doors = [table.through(replicas[bid % servers]) for bid in range(4)]
    for _ in range(10):
        room = table.pending()
        seat, version = room["seat"], room["version"]

        def bidder(bid, seat=seat, version=version):
            return lambda: doors[bid].post("move", seat, version=version, action=f"bid {bid}")

        answers = at_once(*map(bidder, range(4)))
        (winner,) = [bid for bid, each in enumerate(answers) if each.status_code == 200]
        assert [refusal(each)[1] for each in answers if each.is_error] == ["stale_version"] * 3
        assert table.see(seat)["view"]["bids"] == {seat: winner}
        ok(table.post("undo", seat, version=version + 1))
    assert [ok(each)["step"] for each in at_once(*[bidder(1, seat, version + 2)] * 4)] == [1] * 4


def test_of_claims_that_race_exactly_one_gets_the_seat(replicas):
    table = Table.lobby(replicas[0])
    doors = [table.through(server) for server in replicas * 2]
    claims = [lambda door=door: door.post("join", None, seat="freydis", name="A") for door in doors]
    assert sorted(each.status_code for each in at_once(*claims)) == [200, 422, 422, 422]


def test_a_move_on_one_replica_wakes_a_watcher_on_the_other(replicas):
    table = Table.started(replicas[0])
    watched, moved = at_once(
        lambda: table.through(replicas[1]).see("freydis", after=3, wait=50),
        lambda: time.sleep(0.2) or table.play("roll"),
    )
    assert watched["events"] == moved["events"] != []


def test_no_acknowledged_move_is_lost_to_kill_9_and_bots_go_on(replicas):
    server = replicas[1]
    people = Table.started(server)
    bots = Table.lobby(server, bots=dict.fromkeys(PAIRS["battle"], "random"), move_limit=None)
    sent, acknowledged = [], []

    def play():
        with suppress(httpx.TransportError):
            while True:
                room = people.pending()
                move = {"version": room["version"], "action": room["legal_actions"][0]["notation"]}
                sent.append((room["seat"], move))
                acknowledged.append(ok(people.post("move", room["seat"], **move))["step"])

    at_once(play, lambda: eventually(lambda: len(acknowledged) > 8) and server.kill())
    server.start()
    assert people.see()["step"] >= acknowledged[-1]
    for seat, move in sent[-2:]:
        ok(people.post("move", seat, **move))
    assert people.see()["step"] == len(sent)
    step = bots.see()["step"]
    assert bots.wait_until(lambda room: room["step"] > step + 3 or is_over(room))["step"] > step


def test_with_the_database_away_callers_get_503_and_then_play_resumes(cluster):
    with rooms_server(cluster.new_database()) as server:
        table = Table.started(server)
        bots = Table.lobby(server, "wargame", bots=dict.fromkeys(PAIRS["wargame"], "random"))
        try:
            waiting, _ = at_once(lambda: table.get(after=3, wait=50), cluster.stop)
            for answer in (
                waiting,
                table.get(),
                table.post("move", "demetrios", version=3, action="roll"),
                http.post(f"{server.url}/v1/rooms/battle", json={"players": PAIRS["battle"]}),
            ):
                assert refusal(answer) == (503, "database_unavailable")
                assert "retry-after" in answer.headers
            ok(http.post(f"{server.url}/v1/battle/new", json={"players": PAIRS["battle"]}))
        finally:
            cluster.start()
        assert ok(table.post("move", "demetrios", version=3, action="roll"))["step"] == 1
        step = bots.see()["step"]
        bots.wait_until(lambda room: room["step"] > step)
        assert server.log.count("The database does not answer") == 1


def test_a_backup_of_a_running_server_restores_its_games(database, replicas, request, tmp_path):
    table = Table.started(replicas[0])
    table.play("roll")
    backed_up = table.see("demetrios")
    if database.startswith("sqlite"):
        restored = f"sqlite:///{tmp_path / 'backup.sqlite'}"
        with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as source:
            source.execute("VACUUM INTO ?", [str(tmp_path / "backup.sqlite")])
    else:
        cluster = request.getfixturevalue("cluster")
        restored = cluster.new_database()
        cluster.run("pg_dump", "--format=custom", "--file=rooms.dump", database)
        cluster.run("pg_restore", "--no-owner", f"--dbname={restored}", "rooms.dump")
    table.play()
    with rooms_server(restored) as server:
        assert table.through(server).see("demetrios") == backed_up
        assert table.through(server).play()["step"] == 2


def test_the_games_in_a_database_of_the_first_schema_go_on(tmp_path):
    file = shutil.copy(FIXTURE / "rooms.sqlite", tmp_path)
    saved = json.loads((FIXTURE / "rooms.json").read_bytes())
    with rooms_server(f"sqlite:///{file}") as server:
        tables = {name: Table(server, **each["table"]) for name, each in saved.items()}
        for name in ("lobby", "battle", "custom board", "sealed bid", "wargame", "over"):
            for seat, then in saved[name]["seen"].items():
                now = tables[name].see(seat)
                assert {key: now[key] for key in then} == then, name
        assert tables["lobby"].join("freydis")["status"] == "playing"
        for name in ("bots", "late"):
            step = saved[name]["step"]
            tables[name].wait_until(lambda room, step=step: room["step"] > step)
        bid = tables["sealed bid"]
        seat = next(seat for seat in bid.tokens if bid.see(seat)["can_undo"])
        assert ok(bid.post("undo", seat, version=bid.see()["version"]))["step"] == 0
        for name in ("battle", "custom board", "wargame"):
            ok(tables[name].post("resign", tables[name].play()["seat"]))
            record = load(ok(tables[name].record()), Record)
            assert record.verify().step == saved[name]["step"] + 1
        load(ok(tables["over"].record()), Record).verify()
