"""Makes a database with games under way: `python -m tests.rooms.make_fixture NEW_FOLDER`.

A release with a new schema adds a folder. The folders of earlier schemas are never made again.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks import maps
from tests.rooms.calling import AUCTION, PAIRS, THREE, Table, ok, rooms_server

# Not the view, which later releases may word differently or add to.
KEPT = (
    "version", "status", "players", "step", "actor", "outcome", "events", "can_undo", "deputy",
    "notes", "notify", "replace_after", "openings", "rematch",
)  # fmt: skip


def make_tables(server):
    rng = Random(1)
    tables = {
        "lobby": Table.lobby(server),
        "battle": Table.started(server),
        "custom board": Table.started(server, board=maps.board()),
        "sealed bid": Table.started(server, "wargame", rules=AUCTION),
        "wargame": Table.started(server, "wargame"),
        "over": Table.started(server),
    }
    tables["lobby"].join("demetrios", "Ζωή")
    tables["sealed bid"].play("bid 3")
    ok(tables["sealed bid"].post("deputy", "muslim", on=True))
    for name in ("battle", "custom board", "wargame", "over"):
        for _ in range(25):
            room = tables[name].play(choose=rng.choice)
            if room["can_undo"] and rng.random() < 0.2:
                ok(tables[name].post("undo", room["seat"], version=room["version"]))
    ok(tables["over"].post("resign", "freydis"))
    id = ok(tables["over"].post("rematch", "freydis"))["rematch"]
    tables["rematch"] = Table(server, "battle", id, tables["over"].tokens)
    tables["large board"] = Table.started(server, board=maps.board(500, 6))
    ok(tables["battle"].post("say", "freydis", text="Καλή τύχη!"))
    ok(tables["battle"].post("rename", "freydis", name="Bo"))
    ok(tables["lobby"].post("notify", "demetrios", url="http://127.0.0.1/hook"))
    for name in ("opened", "replaced"):
        tables[name] = Table.started(server, players=THREE, replace_after=1)
        tables[name].open_the_actors_seat()
    tables["replaced"].join("demetrios", "Cy")
    tables["late"] = Table.started(server, move_limit=60)
    tables["bots"] = Table.lobby(server, bots=dict.fromkeys(PAIRS["battle"], "random"))
    return tables


def describe(table):
    seen = {seat: table.see(seat) for seat in table.tokens}
    return {
        "table": {"game": table.game, "id": table.id, "tokens": table.tokens},
        "step": table.see()["step"],
        "seen": {seat: {key: room[key] for key in KEPT} for seat, room in seen.items()},
    }


def main(folder):
    folder.mkdir()
    with (
        TemporaryDirectory() as scratch,
        rooms_server(f"sqlite:///{scratch}/live", "--notify-hosts", "127.0.0.1") as server,
    ):
        saved = {name: describe(table) for name, table in make_tables(server).items()}
        with closing(sqlite3.connect(f"{scratch}/live")) as live:
            live.execute("VACUUM INTO ?", [str(folder / "rooms.sqlite")])
    (folder / "rooms.json").write_text(json.dumps(saved) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
