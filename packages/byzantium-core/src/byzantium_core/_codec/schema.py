"""JSON Schema from the annotations that `load` enforces, so that the two agree."""

import inspect
from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, TypeAlias, Union, get_args, get_origin

import attrs

from .component import Component
from .fields import Doc, Length, OrBuiltIn, Pattern, Range
from .reading import annotations, note, split
from .saving import dump

Schema: TypeAlias = dict[str, Any]


class SchemaBuilder:
    """Makes the schemas of one document. Each class is kept in `schemas`, and referred to."""

    prefix: ClassVar[str] = "#/definitions/"

    def __init__(self) -> None:
        self.schemas: dict[str, Schema] = {}
        self._sources: dict[str, object] = {}

    def schema(self, annotation: Any) -> Schema:
        """The schema of any annotation that `load` can read."""
        bare, notes = split(annotation)
        schema = self._bare(bare, notes)
        if note(notes, OrBuiltIn):
            schema = {"anyOf": [choice(bare.built_ins), schema]}
        if doc := note(notes, Doc):
            schema = {**schema, "description": doc.text}
        return schema

    def name(self, cls: type) -> str:
        """The key in `schemas` of a class."""
        return cls.__name__

    def reference(self, name: str) -> Schema:
        return {"$ref": self.prefix + name}

    def is_new(self, name: str, source: object) -> bool:
        """Whether `name` is unused so far. Raises `TypeError` if another source has it."""
        is_new = name not in self._sources
        if self._sources.setdefault(name, source) != source:
            raise TypeError(f"{source} and {self._sources[name]} are both called {name}")
        return is_new

    def of_union(self, members: tuple[Any, ...]) -> Schema:
        options: list[Schema] = []
        for schema in map(self.schema, members):
            options += schema["anyOf"] if schema.keys() == {"anyOf"} else [schema]
        return options[0] if len(options) == 1 else {"anyOf": options}

    def of_class(self, cls: type) -> Schema:
        """The definition of an attrs class. Its header and fields without defaults are required."""
        header = getattr(cls, "header", {})
        properties = {key: {**choice((value,)), "const": value} for key, value in header.items()}
        required = list(header)
        for name, annotation in annotations(cls).items():
            properties[name] = self.schema(annotation)
            default: Any = attrs.fields_dict(cls)[name].default
            if default is attrs.NOTHING:
                required.append(name)
            elif not hasattr(default, "factory"):
                properties[name]["default"] = dump(default)
        return {
            "type": "object",
            "description": inspect.cleandoc(cls.__doc__ or ""),
            "properties": properties,
            "required": required,
            "additionalProperties": False,
        }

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
        if bare is float:  # Only answers hold one; no save or request does.
            return {"type": "number"}
        if bare is str:
            pattern = note(notes, Pattern)
            matching = {"pattern": f"^(?:{pattern.regex})$"} if pattern else {}
            return {"type": "string", **_size(notes, "Length"), **matching}
        if origin is Literal:
            return choice(args)
        if origin is tuple:
            return {"type": "array", "items": self.schema(args[0]), **_size(notes, "Items")}
        if origin is Mapping:
            return {
                "type": "object",
                "propertyNames": self.schema(args[0]),
                "additionalProperties": self.schema(args[1]),
                **_size(notes, "Properties"),
            }
        if origin in (Union, UnionType):
            return self.of_union(args)
        if attrs.has(bare):
            name = self.name(bare)
            if self.is_new(name, bare):
                self.schemas[name] = self.of_class(bare)
            return self.reference(name)
        raise TypeError(f"{bare!r} has no schema")


def file_schema(cls: type[Component]) -> Schema:
    """A standalone schema for a board's or an edition's file, in the draft most editors read."""
    builder = SchemaBuilder()
    schema = builder.of_class(cls)
    ignored = {
        key: {"type": "string", "description": text} for key, text in cls.ignored_keys.items()
    }
    schema["properties"] = ignored | schema["properties"]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": cls.__name__,
        **schema,
        "definitions": dict(sorted(builder.schemas.items())),
    }


def choice(values: tuple[str | int, ...]) -> Schema:
    """The schema that allows just these strings, or just these integers."""
    return {"type": "string" if isinstance(values[0], str) else "integer", "enum": list(values)}


def _size(notes: tuple[object, ...], unit: str) -> Schema:
    length, unbounded = note(notes, Length) or Length(), Length()
    return {
        **({f"min{unit}": length.low} if length.low != unbounded.low else {}),
        **({f"max{unit}": length.high} if length.high != unbounded.high else {}),
    }
