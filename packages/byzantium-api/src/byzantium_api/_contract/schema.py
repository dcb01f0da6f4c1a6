"""JSON Schema from the annotations that the core's `load` enforces, so that the two agree."""

import inspect
from collections.abc import Mapping
from types import NoneType
from typing import Any, Final, Literal, TypeAlias, get_args, get_origin

import attrs

from byzantium_core import GAMES, dump

from .._core import (
    Added,
    BaseEvent,
    Doc,
    Length,
    OrBuiltIn,
    Pattern,
    Range,
    Tagged,
    annotations,
    note,
    split,
)
from .generic import Suggests, is_union

Schema: TypeAlias = dict[str, Any]

_UNIONS: Final = {
    "Action": "A player's choice, or a chance outcome.",
    "Event": "Something that happened. More kinds may be added.",
}
_SENTENCE: Final = {"type": "string", "description": "The event as a sentence, for a log."}


class Components:
    """The named schemas of one document. A game's own are prefixed, as in `BattleState`."""

    def __init__(self) -> None:
        self.schemas: dict[str, Schema] = {}
        self._sources: dict[str, object] = {}
        self._closed = False

    def of_body(self, annotation: Any) -> Schema:
        """The schema of a request, which forbids unknown keys. Call it before any `of_answer`."""
        self._closed = True
        return self._schema(annotation)

    def of_answer(self, annotation: Any) -> Schema:
        """The schema of an answer. Classes that no request uses allow keys from later releases."""
        self._closed = False
        return self._schema(annotation)

    def _schema(self, annotation: Any) -> Schema:
        bare, notes = split(annotation)
        schema = self._bare(bare, notes)
        if note(notes, OrBuiltIn):
            schema = {"anyOf": [_choice(bare.built_ins), schema]}
        if usual := note(notes, Suggests):
            schema = {"anyOf": [_choice(usual.choices), schema]}
        if doc := note(notes, Doc):
            schema = {**schema, "description": doc.text}
        return schema

    def _bare(self, bare: Any, notes: tuple[object, ...]) -> Schema:
        origin, args = get_origin(bare), get_args(bare)
        if bare is Any:
            return {}
        if bare is NoneType:
            return {"type": "null"}
        if bare is bool:
            return {"type": "boolean"}
        if bare is int:
            bounds = note(notes, Range) or Range()
            return {"type": "integer", "minimum": bounds.low, "maximum": bounds.high}
        if bare is str:
            pattern = note(notes, Pattern)
            matching = {"pattern": f"^(?:{pattern.regex})$"} if pattern else {}
            return {"type": "string", **_size(notes, "Length"), **matching}
        if origin is Literal:
            return _choice(args)
        if origin is tuple:
            return {"type": "array", "items": self._schema(args[0]), **_size(notes, "Items")}
        if origin is Mapping:
            return {
                "type": "object",
                "propertyNames": self._schema(args[0]),
                "additionalProperties": self._schema(args[1]),
                **_size(notes, "Properties"),
            }
        if is_union(bare):
            return self._union(args)
        if attrs.has(bare):
            name = _name(bare)
            if self._is_new(name, bare):
                self.schemas[name] = self._class(bare)
            return _reference(name)
        raise TypeError(f"{bare!r} has no schema")

    def _union(self, members: tuple[Any, ...]) -> Schema:
        tagged = [each for each in members if isinstance(each, type) and issubclass(each, Tagged)]
        options = [self._tagged(tagged)] if tagged else []
        for member in members:
            if member not in tagged:
                schema = self._schema(member)
                options += schema["anyOf"] if schema.keys() == {"anyOf"} else [schema]
        return options[0] if len(options) == 1 else {"anyOf": options}

    def _tagged(self, members: list[type[Tagged]]) -> Schema:
        references = {member.tag: self._schema(member) for member in members}
        mapping = {tag: reference["$ref"] for tag, reference in sorted(references.items())}
        schema = {
            "oneOf": [references[tag] for tag in mapping],
            "discriminator": {"propertyName": "type", "mapping": mapping},
        }
        for game in GAMES.values():
            for kind, description in _UNIONS.items():
                if set(members) == set(get_args(getattr(game, kind))):
                    name = game.ID.title() + kind
                    if self._is_new(name, frozenset(members)):
                        self.schemas[name] = {"description": description, **schema}
                    return _reference(name)
        return schema

    def _class(self, cls: type) -> Schema:
        header = getattr(cls, "header", {})
        properties = {key: {**_choice((value,)), "const": value} for key, value in header.items()}
        required = list(header)
        for name, annotation in annotations(cls).items():
            properties[name] = self._schema(annotation)
            default: Any = attrs.fields_dict(cls)[name].default
            if note(split(annotation)[1], Added):
                # Even answers leave it out while it has its default. The client reads `x-added`.
                value = default.factory() if isinstance(default, attrs.Factory) else default  # type: ignore[arg-type]
                properties[name] |= {"default": dump(value), "x-added": True}
            elif default is attrs.NOTHING or not self._closed:
                required.append(name)
            elif not cls.__name__.endswith("Request") and not isinstance(default, attrs.Factory):  # type: ignore[arg-type]
                # Some code generators make a field with a default required, so bodies list none.
                properties[name]["default"] = dump(default)
        if issubclass(cls, BaseEvent):
            assert "text" not in properties
            properties["text"] = _SENTENCE
            required.append("text")
        return {
            "type": "object",
            "description": inspect.cleandoc(cls.__doc__ or ""),
            "properties": properties,
            "required": required,
            **({"additionalProperties": False} if self._closed else {}),
        }

    def _is_new(self, name: str, source: object) -> bool:
        is_new = name not in self._sources
        if self._sources.setdefault(name, source) != source:
            raise TypeError(f"{source} and {self._sources[name]} are both called {name}")
        return is_new


def _name(cls: type) -> str:
    places = [getattr(cls, "game_id", None), *cls.__module__.split(".")]
    return next((id.title() for id in GAMES if id in places), "") + cls.__name__.lstrip("_")


def _reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _choice(values: tuple[str | int, ...]) -> Schema:
    return {"type": "string" if isinstance(values[0], str) else "integer", "enum": list(values)}


def _size(notes: tuple[object, ...], unit: str) -> Schema:
    length, unbounded = note(notes, Length) or Length(), Length()
    return {
        **({f"min{unit}": length.low} if length.low != unbounded.low else {}),
        **({f"max{unit}": length.high} if length.high != unbounded.high else {}),
    }
