"""The command, its settings and its limits."""

import re
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import attrs
import httpx
import pytest

from byzantium_rooms._database import open_database
from byzantium_rooms._settings import RoomSettings
from tests.rooms.calling import PAIRS, Table, eventually, http, ok, refusal, rooms_server
from tests.server import Server


def run(module, *flags):
    return subprocess.run([sys.executable, "-m", module, *flags], capture_output=True, text=True)


def test_it_takes_every_flag_of_the_api():
    api, rooms = (
        set(re.findall(r"--[\w-]+", run(module, "--help").stdout))
        for module in ("byzantium_api", "byzantium_rooms")
    )
    own = {f"--{field.name.replace('_', '-')}" for field in attrs.fields(RoomSettings)}
    assert rooms - api == own
    assert api <= rooms


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME names the folder only on Linux")
def test_by_default_rooms_are_in_a_private_file_and_flags_reach_every_worker(tmp_path):
    flags = ["--workers", "2", "--root-path", "/games", "--cors-origins", "https://a.example"]
    with Server(*flags, module="byzantium_rooms", env={"XDG_DATA_HOME": str(tmp_path)}) as server:
        file = tmp_path / "byzantium" / "rooms.sqlite"
        assert f"Rooms are kept in {file}" in server.log
        assert file.stat().st_mode & 0o077 == 0
        server.url += "/games"
        table = Table.started(server)
        assert table.play("roll")["step"] == 1
        assert "<html" in http.get(f"{server.url}/").text
        assert ok(http.get(f"{server.url}/v1/rooms/openapi.json"))["servers"] == [{"url": "/games"}]
        asking = {
            "access-control-request-method": "GET",
            "access-control-request-headers": "authorization",
        }
        allowed = http.options(table.url, headers={"origin": "https://a.example", **asking})
        assert "authorization" in allowed.headers["access-control-allow-headers"].lower()


def test_limits_refuse_clearly_and_sigterm_releases_the_watchers(tmp_path):
    flags = ["--max-rooms", "1", "--max-watchers", "1"]
    with (
        rooms_server(f"sqlite:///{tmp_path}/rooms", *flags) as server,
        ThreadPoolExecutor() as pool,
    ):
        table = Table.started(server)
        table.play("roll")
        second = http.post(f"{server.url}/v1/rooms/battle", json={"players": PAIRS["battle"]})
        assert refusal(second) == (503, "too_many_rooms")
        with suppress(httpx.ReadTimeout):
            http.get(table.url, params={"after": 4, "wait": 50}, timeout=0.2)
        eventually(
            lambda: table.get(after=4, wait=0.01).is_success, 10
        )  # It left, and so did its wait.
        watcher = pool.submit(eventually, lambda: table.get(after=4, wait=50).is_success)
        refused = eventually(lambda: (last := table.get(after=4, wait=0.01)).is_error and last)
        assert refusal(refused) == (503, "too_many_watchers")
        assert table.get().is_success
        server.stop()
        assert watcher.result(5)
        assert server.process.returncode == 0


def test_only_rooms_past_the_age_that_the_operator_sets_are_deleted(
    server, database_file, tmp_path
):
    old, new = Table.started(server), Table.started(server)
    with closing(sqlite3.connect(database_file)) as source:
        source.execute("VACUUM INTO ?", [str(tmp_path / "rooms")])
    with closing(sqlite3.connect(tmp_path / "rooms", isolation_level=None)) as copy:
        copy.execute("UPDATE rooms SET due_at = NULL")
        copy.execute("UPDATE rooms SET changed_at = ? WHERE id = ?", [time.time() - 9e4, old.id])
        with rooms_server(f"sqlite:///{tmp_path}/rooms", "--keep-days", "1") as cleaning:
            eventually(lambda: old.through(cleaning).get().status_code == 404)
            assert new.through(cleaning).see() == new.see()
        for table in ("entries", "starts"):
            assert not copy.execute(f"SELECT 1 FROM {table} WHERE room_id = ?", [old.id]).fetchall()


def test_a_database_that_cannot_be_used_is_named_and_left_alone(tmp_path):
    (tmp_path / "notes").write_text("These are not rooms. " * 20)
    open_database(f"sqlite:///{tmp_path}/later").dispose()
    with closing(sqlite3.connect(tmp_path / "later", isolation_level=None)) as later:
        later.execute("UPDATE byzantium_version SET version_num = '999'")
    for address, message in [
        (f"sqlite:///{tmp_path}/notes", "not a database"),
        (f"sqlite:///{tmp_path}/later", "a later release"),
        ("sqlite://", "sqlite:///FILE"),
        ("rooms.sqlite", "sqlite:///FILE"),
        ("postgresql://user:password/rooms", "postgresql://USER@HOST/NAME$"),
    ]:
        with pytest.raises(ValueError, match=message):
            open_database(address)
    assert (tmp_path / "notes").read_text() == "These are not rooms. " * 20
    failed = run("byzantium_rooms", "--database", f"sqlite:///{tmp_path}/notes")
    assert failed.returncode == 2
    assert "Traceback" not in failed.stderr


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("KEEP_DAYS", "0", "--keep-days .* above 0"),
        ("KEEP_DAYS", "200000", "--keep-days .* at most 100000"),
        ("NOTIFY_HOSTS", "https://ntfy.sh", "--notify-hosts .* HOST or HOST:PORT"),
        ("MAX_ROOMS", "1.5", "--max-rooms .* an integer"),
        ("MAX_WATCHERS", "-1", "--max-watchers .* 0 or more"),
    ],
)
def test_a_wrong_setting_names_its_flag_and_what_it_takes(monkeypatch, name, text, message):
    monkeypatch.setenv(f"BYZANTIUM_{name}", text)
    with pytest.raises(ValueError, match=message):
        RoomSettings.from_environment()
