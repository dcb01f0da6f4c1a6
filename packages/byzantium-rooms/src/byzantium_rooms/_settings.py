"""The settings that rooms add to the API's. Each is a flag and an environment variable."""

import re
from contextlib import suppress

from attrs import frozen

from byzantium_api.hosting import BaseSettings, integer, setting


def _days(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= 100_000:
            return float(text)
    raise ValueError("expected a number above 0, and at most 100000")


def _hosts(text: str) -> tuple[str, ...]:
    hosts = tuple(text.lower().replace(",", " ").split())
    if not all(re.fullmatch(r"([\w.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?", each) for each in hosts):
        raise ValueError("expected HOST or HOST:PORT, such as ntfy.sh, with commas between")
    return hosts


@frozen(kw_only=True)
class RoomSettings(BaseSettings):
    database: str | None = setting(
        None, str, "sqlite:///FILE or postgresql://USER@HOST/NAME (default: in your data folder)"
    )
    max_rooms: int = setting(
        10_000, integer(0), "rooms that the database may hold (default: 10000)"
    )
    max_megabytes: int = setting(
        5_000, integer(0), "megabytes that stored rooms may take (default: 5000)"
    )
    max_watchers: int = setting(
        5_000, integer(0), "requests that may wait for a move in a process (default: 5000)"
    )
    keep_days: float | None = setting(
        None, _days, "delete a room this many days after its last change (default: never)"
    )
    rate_limit: int = setting(
        60, integer(0), "new rooms a minute from one client; 0 for no limit (default: 60)"
    )
    notify_hosts: tuple[str, ...] = setting(
        (), _hosts, "hosts to which players may have notices posted, with commas (default: none)"
    )
