"""Races, crashes, outages and backups, on SQLite and on PostgreSQL."""

import sqlite3
import time
from contextlib import closing, suppress
from functools import partial

import httpx
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from byzantium_rooms._database import VERSION_TABLE, open_database
from byzantium_rooms._tables import metadata
from tests.rooms.calling import (
    AUCTION,
    PAIRS,
    THREE,
    Table,
    at_once,
    eventually,
    http,
    is_over,
    notes,
    ok,
    refusal,
    rooms_server,
    run_sql,
)


@pytest.fixture(scope="module")
def replicas(database):
    """Two servers that have started together on an empty database."""
    first, second = (rooms_server(database, "--notify-hosts", "127.0.0.1") for _ in range(2))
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


def race(table, replicas, *requests):
    """The answers to these routes, callers and bodies, sent at once to the replicas in turn."""
    return at_once(
        *(
            partial(table.through(replicas[place % 2]).post, route, caller, **body)
            for place, (route, caller, body) in enumerate(requests)
        )
    )


def test_an_opened_seat_goes_to_just_one_of_its_holder_a_newcomer_and_a_bot(replicas):
    tables = [Table.started(replicas[0], players=THREE, replace_after=1) for _ in range(3)]
    claims = [
        ("move", "demetrios", {"version": 4, "action": "roll"}),
        ("join", None, {"seat": "demetrios", "name": "Cy"}),
        ("fill", "freydis", {"seat": "demetrios", "bot": "random"}),
    ]
    for first, table in enumerate(tables):
        table.wait_for_replace_after()
        race(table, replicas, *[("open", seat, {"seat": "demetrios"}) for seat in THREE[1:] * 2])
        answers = race(table, replicas, *claims[first:], *claims[:first])
        assert sorted(each.is_success for each in answers) == [False, False, True]
        *before, (last,) = notes(table.see())[3:]
        assert before == [("asked",), ("asked",), ("opened",)]
        assert last in ("returned", "replaced", "filled")


def test_a_game_never_starts_with_a_seat_that_was_left_or_freed_in_a_race(replicas):
    for rival in [("leave", "freydis", {}), ("open", "demetrios", {"seat": "freydis"})] * 3:
        table = Table.lobby(replicas[0], players=THREE)
        table.join("demetrios"), table.join("freydis")
        last = ("fill", "demetrios", {"seat": "al_sadin", "bot": "random"})
        filled, gone = race(table, replicas, last, rival)
        ok(filled)
        room = table.see()
        expected = ("waiting", None) if gone.is_success else ("playing", "Ann")
        assert (room["status"], room["players"]["freydis"]["name"]) == expected


def test_talk_that_races_with_a_move_loses_neither_and_a_rematch_is_made_once(database, replicas):
    table = Table.started(replicas[0])
    requests = [
        ("say", "freydis", {"text": "One", "key": "1"}),
        ("move", "demetrios", {"version": 3, "action": "roll"}),
        ("rename", "freydis", {"name": "Bo"}),
        ("notify", "demetrios", {"url": None}),
        ("say", "demetrios", {"text": "Two"}),
    ]
    assert all(each.is_success for each in race(table, replicas, *requests * 2))
    room = ok(table.post("resign", "freydis", after=3))
    assert (room["step"], sorted(notes(room))) == (
        1,
        [("renamed",), ("resigned",), ("said",), ("said",)],
    )
    [(count,)] = run_sql(database, "SELECT count(*) FROM rooms")
    answers = race(table, replicas, *[("rematch", seat, {}) for seat in table.tokens] * 2)
    assert len({ok(each)["rematch"] for each in answers}) == 1
    assert run_sql(database, "SELECT count(*) FROM rooms") == [(count + 1,)]


def test_whatever_was_acknowledged_outlives_kill_9_and_is_not_done_twice(replicas):
    server = replicas[1]
    lobby = Table.lobby(server, players=[*THREE, "jean_pierre"])
    playing, over = Table.started(server, replace_after=3600), Table.started(server)
    for seat in THREE:
        lobby.join(seat)
    ok(over.post("resign", "freydis"))
    requests = [
        partial(lobby.post, "leave", "al_sadin"),
        partial(lobby.post, "open", "demetrios", seat="freydis"),
        partial(lobby.post, "fill", "demetrios", seat="jean_pierre", bot="random"),
        partial(playing.post, "rename", "freydis", name="Bo"),
        partial(playing.post, "say", "freydis", text="Hello?", key="1"),
        partial(playing.post, "open", "freydis", seat="demetrios"),
        partial(playing.post, "notify", "freydis", url=f"{server.url}/hook"),
        partial(over.post, "rematch", "freydis"),
    ]

    def seen():
        callers = [(lobby, None), (playing, "freydis"), (over, None)]
        return [table.see(caller) | {"replace_in": None} for table, caller in callers]

    for request in requests:
        ok(request())
    before = seen()
    server.kill()
    server.start()
    assert seen() == before
    for request in requests:
        ok(request())
    assert seen() == before
    assert Table(server, "battle", before[-1]["rematch"], over.tokens).play()["step"] == 1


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
    backed_up = table.see("demetrios") | {"notify_hosts": []}  # It is a flag, and is not stored.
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
