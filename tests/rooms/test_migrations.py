"""The frozen database of each schema opens, and its games go on."""

import json
import shutil
from pathlib import Path

import pytest
import sqlalchemy as sql

from byzantium_core import Record, dump, load
from tests.rooms.calling import Table, ok, rooms_server, run_sql, stored_sizes

FIXTURES = sorted(Path(__file__).parent.glob("schema_*"))


def copy_to_postgresql(source, target):
    """The same tables, indexes and rows, with no help from the code under test."""
    old, new = (sql.create_engine(url, poolclass=sql.NullPool) for url in (source, target))
    metadata = sql.MetaData()
    metadata.reflect(old)
    with old.connect() as reading, new.begin() as writing:
        for table in metadata.sorted_tables:
            for column in table.columns:
                column.type = column.type.as_generic()
            table.create(writing)
            writing.execute(table.insert(), reading.execute(table.select()).mappings().all())


@pytest.fixture(params=["sqlite", "postgresql"])
def restored(request, fixture, tmp_path):
    """The URL of a copy of the frozen database."""
    url = f"sqlite:///{shutil.copy(fixture / 'rooms.sqlite', tmp_path)}"
    if request.param == "postgresql":
        source, url = url, request.getfixturevalue("cluster").new_database()
        copy_to_postgresql(source, url)
    return url


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.name)
def test_the_games_in_a_frozen_database_go_on(fixture, restored):
    saved = json.loads((fixture / "rooms.json").read_bytes())
    with rooms_server(restored) as server:
        tables = {name: Table(server, **each["table"]) for name, each in saved.items()}
        # Its deadline passed while no server ran, so the player still has the time.
        late = tables["late"].see()
        assert (late["step"], 0 < late["seconds_left"] <= 60) == (0, True)
        for name in saved.keys() - {"late"}:
            for seat, then in saved[name]["seen"].items():
                now = tables[name].see(seat)
                assert {key: now[key] for key in then} == then, name

        uses = dict(run_sql(restored, "SELECT id, use FROM rooms"))
        names = ("lobby", "late", "bots", "sealed bid", "over")
        assert [uses[tables[name].id] for name in names] == [1, 1, 1, 2, 2]
        counted, real = stored_sizes(restored)
        assert counted == real

        assert tables["lobby"].join("freydis")["status"] == "playing"
        tables["bots"].wait_until(lambda room: room["step"] > saved["bots"]["step"])
        bid = tables["sealed bid"]
        seat = next(seat for seat in bid.tokens if bid.see(seat)["can_undo"])
        version = bid.see()["version"]
        ok(bid.post("say", seat, text="One moment."))
        assert run_sql(restored, f"SELECT use FROM rooms WHERE id = '{bid.id}'") == [(2,)]
        assert ok(bid.post("undo", seat, version=version))["step"] == 0
        for name in ("battle", "custom board", "wargame"):
            ok(tables[name].post("resign", tables[name].play()["seat"]))
            record = load(ok(tables[name].record()), Record)
            assert record.verify().step == saved[name]["step"] + 1
        for name in ("over", "custom board", "wargame"):
            over = tables[name]
            record = load(ok(over.record()), Record)
            assert dump(record.result()) == over.see()["outcome"]
            id = ok(over.post("rematch", next(iter(over.tokens))))["rematch"]
            again = Table(server, over.game, id, over.tokens).play()["view"]
            for key in again.keys() & {"board", "edition", "rules"}:
                assert again[key] == dump(record.start)[key]
        if "opened" in tables:
            tables["opened"].join("demetrios", "Cy")
            for name in ("opened", "replaced", "large board"):
                assert tables[name].play()["step"] == 1
