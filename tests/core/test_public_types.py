"""Every type that the library hands out or takes has a public name, and types do not fade."""

import inspect
import runpy
import subprocess
import sys
import typing
from pathlib import Path
from typing import Annotated, Literal, get_args, get_origin

import attrs

import byzantium_core
from byzantium_core import battle, bots, wargame

MODULES = (byzantium_core, battle, wargame, bots)
PUBLIC = [getattr(module, name) for module in MODULES for name in module.__all__]


def is_ours(value):
    return getattr(value, "__module__", "").startswith("byzantium_core")


def hints_of(value):
    """The annotations of a function, or of a class's public fields, properties and methods."""
    if inspect.isfunction(value):
        yield from typing.get_type_hints(value).values()
    elif inspect.isclass(value):
        if attrs.has(value):
            fields = attrs.fields(attrs.resolve_types(value))
            yield from (field.type for field in fields if field.name[0] != "_")
        elif issubclass(value, tuple):
            yield from typing.get_type_hints(value).values()
        for name in dir(value):
            member = inspect.getattr_static(value, name)
            for wrapped in ("fget", "func", "__func__"):
                member = getattr(member, wrapped, member)
            if name[0] != "_" and inspect.isfunction(member) and is_ours(member):
                yield from hints_of(member)
    elif get_origin(value):
        yield value
    elif attrs.has(type(value)):
        yield type(value)


def types_in(hint):
    """The classes and the `Literal`s in an annotation."""
    origin = get_origin(hint)
    if origin is Annotated:
        yield from types_in(get_args(hint)[0])
    elif origin is Literal:
        yield hint
    elif isinstance(hint, typing.TypeVar):
        yield from types_in(hint.__bound__)
    elif origin or isinstance(hint, list | tuple):
        for part in (origin, *get_args(hint)) if origin else hint:
            yield from types_in(part)
    elif is_ours(hint):
        yield hint


def private_aliases():
    """Each `Literal` that the source names, by its value. One written in place needs no name."""
    return {
        value: name
        for path, module in list(sys.modules.items())
        if path.startswith("byzantium_core")
        for name, value in vars(module).items()
        if get_origin(value) is Literal
    }


def test_every_type_in_a_public_annotation_is_public():
    found = {each for value in PUBLIC for hint in hints_of(value) for each in types_in(hint)}
    assert {wargame.Force, wargame.Power, byzantium_core.Heuristic, battle.CardInfo} <= found
    aliases = private_aliases()
    hidden = [
        aliases.get(each) or f"{each.__module__}.{each.__name__}"
        for each in found
        if each not in PUBLIC and (inspect.isclass(each) or each in aliases)
    ]
    assert not hidden, " ".join(sorted(hidden))


def test_types_follow_a_game_through_generic_code():
    program = Path(__file__).with_name("typed_program.py")
    runpy.run_path(str(program))
    command = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", str(program)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_games_module_is_accepted_as_its_id_is():
    assert byzantium_core.get_game(wargame) is byzantium_core.get_game("Wargame") is wargame
