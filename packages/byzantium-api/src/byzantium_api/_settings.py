"""Settings. Each is a flag of the command and an environment variable."""

import os
import re
from argparse import ArgumentParser
from collections.abc import Callable
from ipaddress import ip_network
from typing import Any, Self

import attrs
from attrs import frozen


def setting(
    default: Any, parse: Callable[[str], Any], help: str, *, may_be_empty: bool = False
) -> Any:
    """A field of a `BaseSettings` class. `parse` reads its text, or raises `ValueError`.

    Empty text means the default, unless the setting `may_be_empty`. If the default is False, the
    flag takes no value.
    """
    metadata = {"parse": parse, "help": help, "may_be_empty": may_be_empty}
    return attrs.field(default=default, metadata=metadata)


def integer(low: int, high: int | None = None) -> Callable[[str], int]:
    """A `parse` for a setting that is an integer from `low` to `high`."""

    def parse(text: str) -> int:
        if text.isdecimal() and low <= int(text) and (high is None or int(text) <= high):
            return int(text)
        bounds = f", {low} or more" if high is None else f" from {low} to {high}"
        raise ValueError(f"expected an integer{bounds}")

    return parse


@frozen
class BaseSettings:
    """A base for attrs classes of `setting` fields.

    A field `max_size` is the flag `--max-size` and the variable `BYZANTIUM_MAX_SIZE`.
    """

    @classmethod
    def from_environment(cls) -> Self:
        """Read the `BYZANTIUM_` variables. A bad one raises a `ValueError` that names it."""
        values = {}
        for field in attrs.fields(cls):
            text = os.environ.get(variable := _variable(field.name))
            if text is None or not (text.strip() or field.metadata["may_be_empty"]):
                continue
            try:
                values[field.name] = field.metadata["parse"](text.strip())
            except ValueError as error:
                raise ValueError(f"{_flag(field.name)} ({variable}) is {text!r}: {error}") from None
        return cls(**values)

    @classmethod
    def add_flags(cls, parser: ArgumentParser) -> dict[str, str]:
        """Add a flag for each setting to `parser`, and return the `variables` that `run` takes."""
        for field in attrs.fields(cls):
            help = f"{field.metadata['help']} [{_variable(field.name)}]"
            if field.default is False:
                parser.add_argument(_flag(field.name), action="store_const", const="1", help=help)
            else:
                parser.add_argument(_flag(field.name), help=help)
        return {field.name: _variable(field.name) for field in attrs.fields(cls)}


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _variable(name: str) -> str:
    return f"BYZANTIUM_{name.upper()}"


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(each.rstrip("/").lower() for each in text.replace(",", " ").split())
    if not all(re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/]+", each) for each in origins):
        raise ValueError("expected *, or origins such as https://example.org")
    return origins


def _networks(text: str) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(each)) for each in text.replace(",", " ").split())
    except ValueError:
        raise ValueError("expected addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None


def _switch(text: str) -> bool:
    if text.lower() not in ("1", "true", "0", "false"):
        raise ValueError("expected true or false, or 1 or 0")
    return text.lower() in ("1", "true")


def _root_path(text: str) -> str:
    path = f"/{text.strip('/')}".rstrip("/")
    if not re.fullmatch(r"(/[\w.~-]+)*", path, re.ASCII):
        raise ValueError("expected a path such as /games/byzantium")
    if taken := re.match(r"/(v1|web|docs|health|ready|metrics)(?=/|$)", path):
        raise ValueError(f"the server has routes of its own at {taken[0]}")
    return path


def _log(text: str) -> str:
    if text not in ("quiet", "normal", "requests"):
        raise ValueError("expected quiet, normal or requests")
    return text


@frozen(kw_only=True)
class Settings(BaseSettings):
    """How the service is hosted. `byzantium-api --help` describes each setting."""

    host: str = setting("127.0.0.1", str, "the address to listen on (default: 127.0.0.1)")
    port: int = setting(8000, integer(0, 65535), "the port; 0 picks a free one (default: 8000)")
    workers: int = setting(1, integer(1, 256), "server processes; one a core at most (default: 1)")
    cors_origins: tuple[str, ...] | None = setting(
        None,
        _origins,
        "other sites whose pages may call, with commas; * for all, empty for none "
        "(default: all may call, but none may change rooms)",
        may_be_empty=True,
    )
    trusted_proxies: tuple[str, ...] = setting(
        (), _networks, "addresses or networks whose X-Forwarded-For is believed (default: none)"
    )
    root_path: str = setting("", _root_path, "the path prefix under which a proxy serves this")
    queue: int = setting(
        8, integer(0, 1000), "heavy requests that may wait in a process; more get 503 (default: 8)"
    )
    log: str = setting(
        "normal", _log, "quiet, normal, or requests for a line each (default: normal)"
    )
    metrics: bool = setting(False, _switch, "serve Prometheus metrics at /metrics")
