"""Settings. Each is a flag of the command and an environment variable."""

import os
import re
from collections.abc import Callable
from typing import Any, Final, NamedTuple, Self

from attrs import frozen


@frozen(kw_only=True)
class Settings:
    """How the service is hosted. docs/hosting.md describes each setting."""

    host: str = "127.0.0.1"
    port: int = 8000
    workers: int = 1
    cors_origins: tuple[str, ...] = ("*",)
    root_path: str = ""
    queue: int = 8
    log: str = "normal"

    @classmethod
    def from_environment(cls) -> Self:
        """Read the `BYZANTIUM_` variables. A bad one raises a `ValueError` that names it."""
        values = {}
        for name, option in OPTIONS.items():
            if (text := os.environ.get(variable(name))) is None:
                continue
            try:
                values[name] = option.parse(text.strip())
            except ValueError as error:
                raise ValueError(f"{flag(name)} ({variable(name)}) is {text!r}: {error}") from None
        return cls(**values)


class Option(NamedTuple):
    parse: Callable[[str], Any]
    help: str


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def variable(name: str) -> str:
    return f"BYZANTIUM_{name.upper()}"


def _integer(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise ValueError(f"expected an integer from {low} to {high}")
        return int(text)

    return parse


def _host(text: str) -> str:
    if not text:  # An empty host would listen on every interface.
        raise ValueError("expected an address, such as 127.0.0.1 or 0.0.0.0")
    return text


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(each.rstrip("/").lower() for each in text.replace(",", " ").split())
    if not all(re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/]+", each) for each in origins):
        raise ValueError("expected *, or origins such as https://example.org")
    return origins


def _root_path(text: str) -> str:
    path = f"/{text.strip('/')}".rstrip("/")
    if not re.fullmatch(r"(/[\w.~-]+)*", path, re.ASCII):
        raise ValueError("expected a path such as /games/byzantium")
    return path


def _log(text: str) -> str:
    if text not in ("quiet", "normal", "requests"):
        raise ValueError("expected quiet, normal or requests")
    return text


OPTIONS: Final = {
    "host": Option(_host, "the address to listen on (default: 127.0.0.1)"),
    "port": Option(_integer(0, 65535), "the port; 0 picks a free one (default: 8000)"),
    "workers": Option(_integer(1, 256), "server processes; one a core at most (default: 1)"),
    "cors_origins": Option(
        _origins, "origins that browsers may call from, with commas; empty for none (default: *)"
    ),
    "root_path": Option(_root_path, "the path prefix under which a proxy serves this"),
    "queue": Option(
        _integer(0, 1000), "heavy requests that may wait in a process; more get 503 (default: 8)"
    ),
    "log": Option(_log, "quiet, normal, or requests for a line each (default: normal)"),
}
