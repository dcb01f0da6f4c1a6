"""Opening a database, with its migrations applied."""

from pathlib import Path
from typing import Any, Final

import platformdirs
import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

CONNECTIONS: Final = 12
LOCK_SECONDS: Final = 3
"""How long a statement may wait for a lock."""
VERSION_TABLE: Final = "byzantium_version"
"""Not Alembic's default, which another program in the same database may use."""

_EXPECTED_URL: Final = "--database must be sqlite:///FILE or postgresql://USER@HOST/NAME"
_ADVISORY_LOCK: Final = int.from_bytes(b"byzrooms")
_POSTGRESQL_ARGUMENTS: Final = {
    "prepare_threshold": None,  # PgBouncer before 1.21 loses prepared statements.
    "client_encoding": "utf8",  # Otherwise a SQL_ASCII database returns text as bytes.
}
_SQLITE_PRAGMAS: Final = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON")


def open_database(address: str | None) -> sql.Engine:
    """Connect to a SQLAlchemy URL, or to the default file, and bring its schema up to date.

    Raises ValueError with a sentence for the operator if that cannot be done.
    """
    try:
        engine = _engine(_parse_url(address) if address else _default_url())
        _migrate(engine)
    except ImportError:
        raise ValueError("PostgreSQL needs its driver: install the [postgresql] extra") from None
    except sql.exc.ArgumentError:
        raise ValueError(_EXPECTED_URL) from None
    except CommandError as error:
        raise ValueError(f"--database was made by a later release: {error}") from None
    except (sql.exc.SQLAlchemyError, OSError) as error:
        raise ValueError(f"--database cannot be opened: {getattr(error, 'orig', error)}") from None
    return engine


def lock_database(connection: sql.Connection) -> None:
    """Wait until no other process holds this lock, and hold it until the transaction ends."""
    if connection.engine.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(sql.select(sql.func.pg_advisory_xact_lock(_ADVISORY_LOCK)))


def _parse_url(address: str) -> sql.URL:
    try:
        return sql.make_url(address)
    except ValueError:  # Its message quotes what it took for the port, which may be a password.
        raise ValueError(_EXPECTED_URL) from None


def _default_url() -> sql.URL:
    folder = platformdirs.user_data_path("byzantium", appauthor=False)
    return sql.URL.create("sqlite", database=str(folder / "rooms.sqlite"))


def _engine(url: sql.URL) -> sql.Engine:
    # An error's parameters would hold a state.
    options: dict[str, Any] = {"hide_parameters": True, "pool_size": CONNECTIONS}
    if url.get_backend_name() in ("postgresql", "postgres"):
        query = {"connect_timeout": str(LOCK_SECONDS), **url.query}
        url = url.set(drivername="postgresql+psycopg", query=query)
        return sql.create_engine(url, connect_args=_POSTGRESQL_ARGUMENTS, **options)
    if url.get_backend_name() != "sqlite" or not url.database or url.database == ":memory:":
        raise ValueError(_EXPECTED_URL)
    url = url.set(database=str(_sqlite_file(Path(url.database).expanduser())))
    engine = sql.create_engine(url, connect_args={"timeout": LOCK_SECONDS}, **options)
    sql.event.listen(engine, "connect", _configure_sqlite)
    return engine


def _sqlite_file(path: Path) -> Path:
    """The full path of the file, which is made if it is missing."""
    if not path.exists():
        from_root = "/" / path
        if not path.is_absolute() and (from_root.is_file() or not path.parent.is_dir()):
            raise ValueError(
                f"--database names {path.absolute()}, which does not exist. Three slashes start a "
                f"relative path. A full path takes four, as in sqlite:///{from_root}"
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds every game's secrets.
    return path.absolute()


def _configure_sqlite(connection: Any, _: object) -> None:
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: sql.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "byzantium_rooms:_migrations")
    with engine.begin() as connection:
        if engine.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL lock_timeout = '60s'")
        lock_database(connection)  # Replicas start together.
        config.attributes.update(connection=connection, version_table=VERSION_TABLE)
        _move_version(connection, config)
        command.upgrade(config, "head")


def _move_version(connection: sql.Connection, config: Config) -> None:
    """Release 0.2.0 kept its version in Alembic's default table. Move it to our own."""
    tables = set(sql.inspect(connection).get_table_names())
    if VERSION_TABLE in tables or not tables >= {"alembic_version", "rooms", "entries", "starts"}:
        return
    if connection.exec_driver_sql("DELETE FROM alembic_version WHERE version_num = '1'").rowcount:
        command.stamp(config, "1")
        if not connection.exec_driver_sql("SELECT 1 FROM alembic_version").all():
            connection.exec_driver_sql("DROP TABLE alembic_version")
