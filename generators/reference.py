"""Write docs/reference.md from the public names' docstrings."""

import inspect
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any, Final, Protocol

import griffe

from byzantium_client import Client

PAGE: Final = Path(__file__).parents[1] / "docs" / "reference.md"
MODULES: Final = (
    "byzantium_core",
    "byzantium_core.battle",
    "byzantium_core.wargame",
    "byzantium_core.bots",
    "byzantium_core.adapters.batch",
    "byzantium_core.adapters.gymnasium",
    "byzantium_core.adapters.pettingzoo",
    "byzantium_core.adapters.openspiel",
    "byzantium_api",
    "byzantium_api.hosting",
    "byzantium_api.service",
    "byzantium_rooms",
    "byzantium_client",
)
HEADING: Final = """\
# Python reference

<!-- scripts/generate -->

Every public name, with the first paragraph of its docstring. `help()` has the rest, and the types.
The client's models, in `byzantium_client.battle`, `.wargame` and `.rooms`, are the
[HTTP API](http-api.md)'s schemas, which a running server describes at `/docs`.
"""

Definition = griffe.Object | griffe.Alias


@cache
def package(name: str) -> Definition:
    """Read from the source, since a constant's docstring does not exist at run time."""
    return griffe.load(name, resolve_aliases=True, allow_inspection=False)


def definition_of(path: str) -> Definition:
    top, _, rest = path.partition(".")
    found: Definition = package(top)[rest] if rest else package(top)
    return found


def summary(definition: Definition) -> str:
    if not definition.docstring:
        raise SystemExit(f"{definition.path} is public, and has no docstring.")
    return " ".join(definition.docstring.value.split("\n\n")[0].split())


def parameters(value: Any) -> str:
    """The signature without its types. A default that is not a plain value is shown as `...`."""
    bare = [
        each.replace(annotation=each.empty, default=each.default if is_plain(each) else ...)
        for each in inspect.signature(value).parameters.values()
        if each.name != "self"
    ]
    return str(inspect.Signature(bare)).replace("=Ellipsis", "=...")


def is_plain(parameter: inspect.Parameter) -> bool:
    default = parameter.default
    return default in (parameter.empty, None, ()) or type(default) in (bool, int, float, str)


def has_constructor(cls: Any) -> bool:
    """A protocol is never called, and an exception may have only the built-in constructor."""
    builds = issubclass(cls, tuple) or inspect.isfunction(cls.__init__)
    return builds and not is_protocol(cls)


def is_protocol(cls: type) -> bool:
    return Protocol in cls.__bases__


def entry(name: str, value: Any, definition: Definition) -> str:
    is_called = inspect.isroutine(value) or (definition.is_class and has_constructor(value))
    return f"- `{name}{parameters(value) if is_called else ''}`: {summary(definition)}"


def methods(cls: type, definition: Definition) -> Iterator[str]:
    """A protocol has none here: its methods are the games' functions."""
    if is_protocol(cls):
        return
    for name, member in sorted(definition.all_members.items()):
        is_method = member.is_function or "property" in member.labels
        if is_method and name[0] != "_" and member.docstring:
            yield "  " + entry(name, getattr(cls, name), member)


def section(path: str) -> Iterator[str]:
    module, source = import_module(path), definition_of(path)
    yield f"\n## {path}\n\n{summary(source)}"
    groups: dict[str, list[str]] = {"Functions": [], "Classes": [], "Values and types": []}
    for name in sorted(module.__all__, key=str.lower):
        value, definition = getattr(module, name), source[name]
        if definition.is_class:
            groups["Classes"] += [entry(name, value, definition), *methods(value, definition)]
        elif not definition.is_module:
            kind = "Functions" if definition.is_function else "Values and types"
            groups[kind].append(entry(name, value, definition))
    for title, entries in groups.items():
        if entries:
            yield f"\n**{title}**\n"
            yield from entries


def client_calls() -> Iterator[str]:
    with Client("http://127.0.0.1:8000") as client:
        for name in ("battle", "wargame", "rooms.battle", "rooms.wargame"):
            calls = type(attrgetter(name)(client))
            definition = definition_of(f"{calls.__module__}.{calls.__name__}")
            yield f"\n**Calls of `client.{name}`**\n"
            yield from (line.strip() for line in methods(calls, definition))


def page() -> str:
    lines = [line for path in MODULES for line in section(path)]
    return HEADING + "".join(f"{line}\n" for line in [*lines, *client_calls()])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
