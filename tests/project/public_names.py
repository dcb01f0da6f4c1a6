"""Lists what is public. `python -m tests.project.public_names` prints it, to snapshot a release.

Each line is a name, a member or a flag. A callable has its parameters; `=` marks an optional one.
"""

import inspect
import re
import subprocess
import sys
from importlib import import_module

from typer.main import get_command

from byzantium_client import AsyncClient, Client
from byzantium_core._cli import app

MODULES = [
    "byzantium_core",
    "byzantium_core.battle",
    "byzantium_core.wargame",
    "byzantium_core.bots",
    "byzantium_core.adapters.pettingzoo",
    "byzantium_core.adapters.openspiel",
    "byzantium_core.adapters.batch",
    "byzantium_core.adapters.gymnasium",
    "byzantium_api",
    "byzantium_api.hosting",
    "byzantium_client",
    "byzantium_client.battle",
    "byzantium_client.wargame",
    "byzantium_client.rooms",
    "byzantium_rooms",
]
PREFIXES = {"POSITIONAL_ONLY": "/", "KEYWORD_ONLY": ":", "VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}


def with_parameters(name, function):
    """Marks a keyword-only parameter as `:name`, and a positional-only one as `/name`."""
    words = [
        PREFIXES.get(each.kind.name, "") + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
    ]
    return f"{name}({', '.join(words)})"


def is_ours(cls):
    return cls.__module__.startswith("byzantium")


def describe(name, value):
    if inspect.isfunction(value) or inspect.ismethod(value):
        yield with_parameters(name, value)
    elif inspect.isclass(value) and is_ours(value):
        try:
            yield with_parameters(name, value)
        except ValueError:  # An exception with the built-in constructor has no signature.
            yield name
        yield from members(name, value, value)
    else:
        yield name


def members(name, cls, owner):
    for key in {
        key for base in filter(is_ours, cls.__mro__) for key in vars(base) if key[0] != "_"
    }:
        member = getattr(owner, key, None)
        is_method = inspect.isfunction(member) or inspect.ismethod(member)
        yield with_parameters(f"{name}.{key}", member) if is_method else f"{name}.{key}"


def client_calls():
    for cls in (Client, AsyncClient):
        for key, calls in vars(cls("http://127.0.0.1:8000")).items():
            if key[0] != "_":
                yield from members(f"byzantium_client.{cls.__name__}.{key}", type(calls), calls)


def commands():
    """A command's parameters are its arguments and its required flags."""
    for name, command in get_command(app).commands.items():
        words = []
        for each in command.params:
            if each.param_type_name == "argument":
                words.append(f"/{each.name}" + "=" * (not each.required))
            else:
                words += [f":{each.opts[0]}"] * each.required
                yield from (f"byzantium {name} {flag}" for flag in each.opts + each.secondary_opts)
        yield f"byzantium {name}({', '.join(words)})"
    usage = subprocess.check_output([sys.executable, "-m", "byzantium_api", "--help"], text=True)
    yield from (f"byzantium-api {flag}" for flag in re.findall(r"\[(--?[\w-]+)", usage))


def public_names():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield from describe(f"{module.__name__}.{name}", getattr(module, name))
    yield from client_calls()
    yield from commands()


if __name__ == "__main__":
    print(*sorted(public_names()), sep="\n")
