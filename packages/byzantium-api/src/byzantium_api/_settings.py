"""Settings. Each is a flag of the command and an environment variable."""

import os
import re
from argparse import ArgumentParser
from collections.abc import Callable
from typing import Any, Self

import attrs
from attrs import frozen


def setting(default: Any, parse: Callable[[str], Any], help: str) -> Any:
    """A field of a `BaseSettings` class. `parse` reads its text, or raises `ValueError`."""
    return attrs.field(default=default, metadata={"parse": parse, "help": help})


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
            # An empty value means the default, except that a list may be empty.
            if text is None or not (text.strip() or isinstance(field.default, tuple)):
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


def _root_path(text: str) -> str:
    path = f"/{text.strip('/')}".rstrip("/")
    if not re.fullmatch(r"(/[\w.~-]+)*", path, re.ASCII):
        raise ValueError("expected a path such as /games/byzantium")
    return path


def _log(text: str) -> str:
    if text not in ("quiet", "normal", "requests"):
        raise ValueError("expected quiet, normal or requests")
    return text


@frozen(kw_only=True)
class Settings(BaseSettings):
    """How the service is hosted. docs/hosting.md describes each setting."""

    host: str = setting("127.0.0.1", str, "the address to listen on (default: 127.0.0.1)")
    port: int = setting(8000, integer(0, 65535), "the port; 0 picks a free one (default: 8000)")
    workers: int = setting(1, integer(1, 256), "server processes; one a core at most (default: 1)")
    cors_origins: tuple[str, ...] = setting(
        ("*",),
        _origins,
        "origins that browsers may call from, with commas; empty for none (default: *)",
    )
    root_path: str = setting("", _root_path, "the path prefix under which a proxy serves this")
    queue: int = setting(
        8, integer(0, 1000), "heavy requests that may wait in a process; more get 503 (default: 8)"
    )
    log: str = setting(
        "normal", _log, "quiet, normal, or requests for a line each (default: normal)"
    )
