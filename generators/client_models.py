"""The client's models and calls as source text, from the OpenAPI document alone.

It differs from a general generator in what keeps old clients working: enums become `str`, every
tagged union gains an unknown member, and a state stays plain JSON.
"""

import re
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from typing import Any

Schema = dict[str, Any]

NOTICE = "# Generated from the contract by scripts/generate. Do not edit."
IMPORTS = """
from __future__ import annotations

from collections.abc import Callable, Coroutine, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final, Literal, TypeAlias, overload

import msgspec

from ._call import Async, Blocking, Call, Calls, Mode, PictureCall, call
from ._model import Model, Tagged, Unknown, UnknownAction, UnknownEvent
"""
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
POSITIONAL = ("state", "viewer")
"""Arguments that need no keyword, even where they are optional."""
LISTED = ("LegalAction", "Candidate")
"""Each game's classes that answers hold in lists. They get a base, such as `AnyLegalAction`."""


def client_sources(document: Schema) -> dict[str, str]:
    """Each generated file of the client, by name."""
    schemas = document["components"]["schemas"]
    games = dict.fromkeys(re.findall(r"/v1/(\w+)/", " ".join(document["paths"])))
    shared = {"FileCheck", "Health"}
    sources = {}
    for game in games:
        writer = Writer(schemas, game.title())
        posts = {path: each["post"] for path, each in document["paths"].items() if game in path}
        calls = "\n".join(writer.call(path, post) for path, post in posts.items())
        own = writer.definitions()
        shared |= writer.shared
        imports = f"from ._shared import {', '.join(sorted(writer.shared))}\n"
        imports += f"from ._any_game import {', '.join(f'Any{name}' for name in LISTED)}\n"
        sources[f"{game}.py"] = module(
            f"The models of the routes under /v1/{game}/.",
            f"{imports}\n__all__ = {sorted(own)}\n\n" + "\n".join(own.values()),
        )
        sources[f"_{game}_calls.py"] = module(
            f"The calls under /v1/{game}/.",
            f"{imports}from .{game} import {', '.join(own)}\n\n"
            f"class {game.title()}Calls(Calls[Mode]):\n{textwrap.indent(calls, '    ')}",
        )
    sources["_game_calls.py"] = _any_game_module(document, list(games))
    sources["_any_game.py"] = _any_game_bases(schemas, list(games))
    writer = Writer(schemas, "")
    writer.wanted += sorted(shared)
    sources["_shared.py"] = module(
        "The models that the games share.", "\n".join(writer.definitions().values())
    )
    return {name: tidy(name, source) for name, source in sources.items()}


def _any_game_module(document: Schema, games: list[str]) -> str:
    """`GameCalls`, whose methods take the arguments of every game and return any game's answer."""
    writer = AnyGameWriter(document["components"]["schemas"], games)
    paths = document["paths"]
    routes = [path.rpartition("/")[2] for path in paths if path.startswith(f"/v1/{games[0]}/")]
    calls = [
        writer.merged_call(route, [paths[f"/v1/{game}/{route}"]["post"] for game in games])
        for route in routes
    ]
    return module(
        "The calls of a game that is chosen at run time.",
        f"from . import {', '.join(games)}\n"
        f"from ._shared import {', '.join(sorted(writer.shared))}\n\n"
        f"MODELS: Final = {{{', '.join(f'{game!r}: {game}' for game in games)}}}\n"
        f"AnyTurn: TypeAlias = {' | '.join(f'{game}.Turn' for game in games)}\n"
        '"""A turn of any game."""\n\n'
        "class GameCalls(Calls[Mode]):\n"
        "    def __init__(self, send: Callable[[Call[Any]], Any], id: str) -> None:\n"
        "        super().__init__(send)\n"
        "        self.id = id\n\n" + textwrap.indent("\n".join(calls), "    "),
    )


def _any_game_bases(schemas: Schema, games: list[str]) -> str:
    writer = AnyGameWriter(schemas, games)
    bases = "\n".join(map(writer.base, LISTED))
    return module(
        "The bases of classes that each game has, for type checkers.\n\n"
        "mypy types an item of `list[A] | list[B]`, in `enumerate` or `sorted`, as the base of A "
        "and B.\n",
        f"if TYPE_CHECKING:\n    from . import {', '.join(games)}\n"
        + "".join(f"    from ._shared import {name}\n" for name in sorted(writer.shared))
        + f"\n{bases}",
    )


class Writer:
    """Writes the components that begin with `prefix`, and notes the others that they use."""

    def __init__(self, schemas: Schema, prefix: str) -> None:
        self.schemas, self.prefix = schemas, prefix
        self.wanted: list[str] = []
        self.shared: set[str] = set()

    def call(self, path: str, post: Schema) -> str:
        result = self.hint(_answer(post))
        name = path.rpartition("/")[2]
        return self._method(name, post, self._body(post), result, f"{path!r}, {result}")

    def _body(self, post: Schema) -> Schema:
        reference = post["requestBody"]["content"]["application/json"]["schema"]
        body: Schema = self.schemas[_target(reference)]
        return body

    def _method(self, name: str, post: Schema, body: Schema, result: str, destination: str) -> str:
        """A method's source. `destination` is the source of its call's path and answer class."""
        first: list[str] = []
        keywords: list[str] = []
        for key, schema in body["properties"].items():
            hint = self.hint(schema, argument=True)
            optional = f"{key}: {hint.removesuffix(' | None')} | None = None"
            if key in body["required"]:
                # After an optional `state`, Python wants a default. The service says it is missing.
                follows_optional = any(each.endswith("= None") for each in first)
                first.append(optional if follows_optional else f"{key}: {hint}")
            else:
                (first if key in POSITIONAL else keywords).append(optional)
        parameters = ", ".join(["self", *first, *["*"] * bool(keywords), *keywords])
        arguments = ", ".join(f"{key!r}: {key}" for key in body["properties"])
        get = "" if post["requestBody"]["required"] else ", needs_body=False"
        docstring = _docstring(f"{post['summary']}\n\n{post['description']}", self._notes(body))
        if "image/png" in post["responses"]["200"]["content"]:
            return _picture_method(name, parameters, docstring, f"{destination}, {{{arguments}}}")
        return (
            f"@call\ndef {name}({parameters}) -> Call[{result}]:\n{docstring}"
            f"    return Call({destination}, {{{arguments}}}{get})\n"
        )

    def definitions(self) -> dict[str, str]:
        """The source of each component in `wanted`, by name: classes, then their unions."""
        written = {}
        for name in self.wanted:  # It grows as the loop goes.
            written[name] = self._definition(name)
        order = sorted(written, key=lambda name: (self._rank(name), name))
        return {name.removeprefix(self.prefix): written[name] for name in order}

    def hint(self, schema: Schema, *, argument: bool = False) -> str:
        options = dict.fromkeys(self._options(schema, argument))
        return " | ".join(sorted(options, key=lambda option: option == "None"))

    def _options(self, schema: Schema, argument: bool) -> Iterator[str]:
        if not schema:
            yield "Any"
        elif "$ref" in schema:
            name = self._use(_target(schema))
            yield from [] if argument and name.rpartition(".")[2] == "State" else [name]
            yield from ["Mapping[str, Any]"] if argument else []
        elif members := schema.get("anyOf") or schema.get("oneOf"):
            for member in members:
                yield from self._options(member, argument)
            yield from ["Unknown"] if "discriminator" in schema else []
        elif schema["type"] == "array":
            item = self.hint(schema["items"], argument=argument)
            yield f"{'Sequence' if argument else 'list'}[{item}]"
        elif schema["type"] == "object":
            value = self.hint(schema["additionalProperties"], argument=argument)
            yield f"{'Mapping' if argument else 'dict'}[str, {value}]"
        else:
            yield SCALARS[schema["type"]]

    def _use(self, name: str) -> str:
        if not name.startswith(self.prefix):
            self.shared.add(name)
        elif name not in self.wanted:
            self.wanted.append(name)
        return name.removeprefix(self.prefix)

    def _rank(self, name: str) -> int:
        return 2 if "oneOf" in self.schemas[name] else int(self._is_extended_turn(name))

    def _is_extended_turn(self, name: str) -> bool:
        turn = self.schemas.get(f"{self.prefix}Turn", {"properties": {"": ""}})
        return set(self.schemas[name].get("properties", {})) > set(turn["properties"])

    def _definition(self, name: str) -> str:
        schema, short = self.schemas[name], name.removeprefix(self.prefix)
        if short == "State":
            return 'State: TypeAlias = dict[str, Any]\n"""Plain JSON, to send back as it came."""\n'
        if "oneOf" in schema:
            return f"{short}: TypeAlias = {self.hint(schema)}{short}\n"
        fields = dict(schema["properties"])
        base = "Model, frozen=True, kw_only=True"
        if "const" in fields.get("type", {}):
            base = f"Tagged, frozen=True, tag={fields.pop('type')['const']!r}"
            # These take their fields by position too, so those with a default go last.
            fields = dict(sorted(fields.items(), key=lambda item: "default" in item[1]))
        elif self._is_extended_turn(name):
            inherited = self.schemas[f"{self.prefix}Turn"]["properties"]
            fields = {key: each for key, each in fields.items() if key not in inherited}
            base = base.replace("Model", "Turn")
        elif self.prefix and short in LISTED:
            base = base.replace("Model", f"Any{short}")
        if any("x-include" in field for field in fields.values()):
            base += ", omit_defaults=True"  # Encoded again, it has no null where nothing came.
        lines = [f"class {short}({base}):\n", _docstring(schema["description"]), "\n"]
        for key, field in fields.items():
            tail = " | None = None" if "x-include" in field else _default(field)
            lines.append(f"    {key}: {self.hint(field)}{tail}\n")
            lines += [_docstring(text)] if (text := _describe(field)) else []
        return "".join(lines)

    def _notes(self, body: Schema) -> list[str]:
        fields = body["properties"].items()
        return [f"`{name}`: {text}" for name, each in fields if (text := each.get("description"))]


class AnyGameWriter(Writer):
    """Writes calls that name each game's models by module, as in `battle.Turn`."""

    def __init__(self, schemas: Schema, games: list[str]) -> None:
        super().__init__(schemas, "")
        self.games = games

    def merged_call(self, route: str, posts: list[Schema]) -> str:
        """One method for the same route of every game."""
        bodies = [self._body(post) for post in posts]
        fields: dict[str, list[Schema]] = {}
        for body in bodies:
            for key, schema in body["properties"].items():
                fields.setdefault(key, []).append(schema)
        properties = {key: _either(each) for key, each in fields.items()}
        result = self.hint(_either([_answer(post) for post in posts]))
        _, dot, cls = result.rpartition(".")
        answer = f"MODELS[self.id].{cls}" if dot else result
        destination = f'f"/v1/{{self.id}}/{route}", {answer}'
        merged = {"properties": properties, "required": bodies[0]["required"]}
        return self._method(route, posts[0], merged, result, destination)

    def base(self, name: str) -> str:
        """The base of every game's class of this name. Only type checkers see its fields."""
        classes = [self.schemas[game.title() + name] for game in self.games]
        lines = [f"class Any{name}(Model, frozen=True, kw_only=True):\n"]
        lines += [_docstring(classes[0]["description"]), "\n    if TYPE_CHECKING:\n"]
        for key, field in classes[0]["properties"].items():
            hint = self.hint(_either([each["properties"][key] for each in classes]))
            lines.append(f"        {key}: {hint}{' | None = None' * ('x-include' in field)}\n")
        return "".join(lines)

    def _use(self, name: str) -> str:
        for game in self.games:
            if name.startswith(game.title()):
                return f"{game}.{name.removeprefix(game.title())}"
        self.shared.add(name)
        return name


def _picture_method(name: str, parameters: str, docstring: str, arguments: str) -> str:
    """A method whose answer is `bytes` if its `format` is `png`, and otherwise `str`."""
    formats = {"str": 'Literal["svg", "text"] | None = None', "bytes": 'Literal["png"]'}
    formats["str | bytes"] = "str"
    modes = {"Blocking": "{}", "Async": "Coroutine[Any, Any, {}]"}
    overloads = [
        f"@overload\ndef {name}("
        + parameters.replace("self", f"self: Calls[{mode}]", 1).replace(
            "format: str | None = None", f"format: {format}"
        )
        + f") -> {wrapper.format(result)}: ...\n"
        for mode, wrapper in modes.items()
        for result, format in formats.items()
    ]
    return "".join(overloads) + (
        "@call  # type: ignore[misc, operator]  # mypy expects a plain function here.\n"
        f"def {name}({parameters}) -> Call[Any]:\n{docstring}    return PictureCall({arguments})\n"
    )


def _either(schemas: list[Schema]) -> Schema:
    if all(each.get("type") == "array" for each in schemas):  # A list of either, not either list.
        return {"type": "array", "items": _either([each["items"] for each in schemas])}
    return {"anyOf": schemas}


def _answer(post: Schema) -> Schema:
    content, *_ = post["responses"]["200"]["content"].values()
    schema: Schema = content["schema"]
    return schema


def _target(reference: Schema) -> str:
    return str(reference["$ref"].rpartition("/")[2])


def _default(field: Schema) -> str:
    if "default" not in field:
        return ""
    if (value := field["default"]) and isinstance(value, dict | list):
        return f" = msgspec.field(default_factory=lambda: {value!r})"
    if isinstance(value, dict | list):
        return f" = msgspec.field(default_factory={type(value).__name__})"
    return f" = {value!r}"


def _describe(field: Schema) -> str:
    known = [value for each in field.get("anyOf", [field]) for value in each.get("enum", [])]
    values = f" Known values: {', '.join(map(str, known))}." if known else ""
    return f"{field.get('description', '')}{values}".strip()


def _docstring(text: str, notes: list[str] | None = None) -> str:
    paragraphs = [textwrap.fill(each, 86) for each in text.strip().split("\n\n")]
    if notes:
        paragraphs.append("\n".join(textwrap.fill(f"- {each}", 86) for each in notes))
    body = "\n\n".join(paragraphs).replace("\\", "\\\\").replace('"', "'")
    return textwrap.indent('"""' + body + "\n" * ("\n" in body) + '"""\n', "    ")


def module(docstring: str, body: str) -> str:
    return f'{NOTICE}\n"""{docstring}"""\n{IMPORTS}{body}'


def tidy(name: str, source: str) -> str:
    """Ruff drops the unused imports and lays the text out."""
    options = ["--isolated", "--line-length=100", "--quiet", f"--stdin-filename={name}"]
    for command in (["check", "--fix-only", "--select=F401,I,RUF022"], ["format"]):
        ruff = [sys.executable, "-m", "ruff", *command, *options]
        source = subprocess.check_output(ruff, input=source, encoding="utf-8")
    return source
