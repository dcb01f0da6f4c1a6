"""Opening a database, with its migrations applied."""

from pathlib import Path
from typing import Any, Final

import platformdirs
import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.util import CommandError

CONNECTIONS: Final = 8
_EXPECTED_URL: Final = "--database must be sqlite:///FILE or postgresql://USER@HOST/NAME"
_ADVISORY_LOCK: Final = int.from_bytes(b"byzrooms")
_POSTGRESQL_DEFAULTS: Final = {"connect_timeout": "5", "tcp_user_timeout": "10000"}
"""Without these, a request would hang for minutes on a database host that has gone silent."""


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
    if url.get_backend_name() == "postgresql":
        url = url.set(query={**_POSTGRESQL_DEFAULTS, **url.query})
        return sql.create_engine(url, pool_pre_ping=True, **options)
    if url.get_backend_name() != "sqlite" or not url.database or url.database == ":memory:":
        raise ValueError(_EXPECTED_URL)
    path = Path(url.database).expanduser().absolute()
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # It holds every game's secrets.
    engine = sql.create_engine(url.set(database=str(path)), **options)
    sql.event.listen(engine, "connect", _configure_sqlite)
    return engine


def _configure_sqlite(connection: Any, _: object) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(engine: sql.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", "byzantium_rooms:_migrations")
    with engine.begin() as connection:
        lock_database(connection)  # Replicas start together.
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
