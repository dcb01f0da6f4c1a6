"""The `byzantium-rooms` command."""

import argparse
import sys

from byzantium_api.hosting import run

from ._database import open_database
from ._settings import RoomSettings


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="byzantium-rooms",
        description="Serve rooms for online play under /v1/rooms, and all that byzantium-api does.",
    )
    variables = RoomSettings.add_flags(parser)
    run("byzantium_rooms:app", parser, variables=variables, before=_prepare_database)


def _prepare_database() -> None:
    """Open the database before any worker starts, so that a fault is reported once and plainly."""
    engine = open_database(RoomSettings.from_environment().database)
    engine.dispose()
    url = engine.url.set(query={})  # The query may hold a password too.
    place = url.database if engine.name == "sqlite" else url.render_as_string(hide_password=True)
    print(f"Rooms are kept in {place}", file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
