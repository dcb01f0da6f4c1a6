"""Databases as hosts provide them."""

import asyncio
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import pytest
import sqlalchemy as sql
from alembic.migration import MigrationContext

from byzantium_api.hosting import Settings
from byzantium_api.service import ProblemError
from byzantium_rooms import _transactions
from byzantium_rooms._app import create_app
from byzantium_rooms._database import VERSION_TABLE, open_database
from byzantium_rooms._settings import RoomSettings
from byzantium_rooms._store import Store
from tests.deploy.programs import is_listening, program
from tests.rooms.calling import PAIRS, eventually, refusal
from tests.rooms.postgresql import OWNER
from tests.rooms.test_outages import paused, sessions
from tests.server import free_port

RELEASED = Path(__file__).parent / "schema_1" / "rooms.sqlite"


def query(address, times=1):
    """Open a database, and read and write in it from several threads."""

    async def crowd():
        for _ in range(times):
            await asyncio.gather(store.probe(), *(store.load("none") for _ in range(4)))

    with closing(Store(open_database(address))) as store:
        asyncio.run(crowd())


def versions(address, table):
    engine = sql.create_engine(address, poolclass=sql.NullPool)
    with engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": table})
        return context.get_current_heads()


@contextmanager
def pgbouncer(cluster, database):
    """The database's URL through a PgBouncer in transaction mode."""
    command = [program("pgbouncer", "pgbouncer"), "-q", "pgbouncer.ini"]
    url, port = sql.make_url(database), free_port()
    (cluster.folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={url.port} user=rooms\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        "auth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n"
    )
    with subprocess.Popen(command, cwd=cluster.folder, user=OWNER) as run:
        try:
            eventually(lambda: is_listening(port))
            yield url.set(port=port).render_as_string()
        finally:
            run.kill()


def test_the_scheme_may_be_postgres(cluster):
    query(cluster.new_database().replace("postgresql:", "postgres:"))


def test_pgbouncer_in_transaction_mode(cluster):
    with pgbouncer(cluster, cluster.new_database()) as address:
        query(address, times=20)
        query(f"{address}?prepare_threshold=0")


def test_sql_ascii_works_and_an_encoding_that_cannot_is_named(cluster):
    def database_in(encoding):
        url = sql.make_url(cluster.new_database())
        login = ["-h", url.host, "-p", str(url.port), "-U", "rooms"]
        name = f"{url.database}_encoded"
        cluster.run("createdb", *login, "-T", "template0", "-l", "C", "-E", encoding, name)
        return url.set(database=name).render_as_string()

    query(database_in("SQL_ASCII"))
    with pytest.raises(ValueError, match="MULE_INTERNAL"):
        open_database(database_in("MULE_INTERNAL"))


@pytest.mark.parametrize("theirs", ["1", "ae1027a6acf"])
def test_another_programs_alembic_version_is_left_alone(database, theirs):
    with sql.create_engine(database, poolclass=sql.NullPool).begin() as connection:
        connection.exec_driver_sql("DROP TABLE IF EXISTS alembic_version")
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num TEXT)")
        connection.exec_driver_sql(f"INSERT INTO alembic_version VALUES ('{theirs}')")
    query(database)
    query(database)
    assert versions(database, "alembic_version") == (theirs,)


def test_a_released_databases_version_moves_to_our_own_table(cluster, tmp_path):
    file = shutil.copy(RELEASED, tmp_path)
    released, postgresql = sql.MetaData(), cluster.new_database()
    released.reflect(sql.create_engine(f"sqlite:///{file}", poolclass=sql.NullPool))
    for column in (column for table in released.tables.values() for column in table.columns):
        column.type = column.type.as_generic()
    with sql.create_engine(postgresql, poolclass=sql.NullPool).begin() as connection:
        released.create_all(connection)
        connection.exec_driver_sql("INSERT INTO alembic_version VALUES ('1')")
    for address in (f"sqlite:///{file}", postgresql):
        query(address)
        assert versions(address, "alembic_version") == ()
        assert versions(address, VERSION_TABLE)


def test_connections_that_died_or_froze_are_replaced(cluster, monkeypatch):
    async def ask():
        await store.probe()
        for each in sessions(cluster, database):
            each.terminate()
        eventually(lambda: not sessions(cluster, database))
        await store.probe()
        with paused(sessions(cluster, database)):
            with monkeypatch.context() as patch:
                patch.setattr(_transactions, "TRANSACTION_SECONDS", 0.3)
                with pytest.raises(ProblemError, match="does not answer"):
                    await store.probe()
            eventually(lambda: engine.pool.checkedout() == 0)
            await store.probe()

    engine = open_database(database := cluster.new_database())
    with closing(Store(engine)) as store:
        asyncio.run(ask())


def test_a_full_path_that_lacks_a_slash_is_refused(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ValueError, match=r"takes four, as in sqlite:////data/rooms\.sqlite"):
        open_database("sqlite:///data/rooms.sqlite")
    assert not list(tmp_path.iterdir())

    meant = tmp_path / "kept.sqlite"
    sqlite3.connect(meant).close()
    mistaken = meant.relative_to("/")
    mistaken.parent.mkdir(parents=True)
    with pytest.raises(ValueError, match="takes four"):
        open_database(f"sqlite:///{mistaken}")

    for path in ("rooms.sqlite", tmp_path / "new" / "rooms.sqlite"):
        query(f"sqlite:///{path}")
        assert Path(path).stat().st_mode & 0o077 == 0


def test_a_lifespan_that_was_never_run_is_named():
    async def ask():
        transport = httpx.ASGITransport(create_app(Settings(), RoomSettings()))
        async with httpx.AsyncClient(transport=transport, base_url="http://test") as http:
            created = await http.post("/v1/rooms/battle", json={"players": PAIRS["battle"]})
            return created, await http.get("/ready")

    for answer in asyncio.run(ask()):
        assert refusal(answer) == (503, "lifespan_not_run")
        assert "lifespan" in answer.json()["detail"]
