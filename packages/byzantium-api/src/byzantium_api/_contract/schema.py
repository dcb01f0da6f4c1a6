"""The schemas of an OpenAPI document: the core's JSON Schema, with names and tagged unions."""

from typing import Any, Final, get_args

import attrs

from byzantium_core import GAMES, dump

from .._core import (
    Added,
    BaseEvent,
    Schema,
    SchemaBuilder,
    Tagged,
    annotations,
    choice,
    note,
    split,
)
from .generic import Included, Suggests, may_gain_fields

_UNIONS: Final = {
    "Action": "A player's choice, or a chance outcome.",
    "Event": "Something that happened. More kinds may be added.",
}
_SENTENCE: Final = {"type": "string", "description": "The event as a sentence, for a log."}


class Components(SchemaBuilder):
    """The named schemas of one document. A game's own are prefixed, as in `BattleState`."""

    prefix = "#/components/schemas/"
    _in_body = True

    def of_body(self, annotation: Any) -> Schema:
        """The schema of a request. Call it before any `of_answer`, as they share classes."""
        self._in_body = True
        return self.schema(annotation)

    def of_answer(self, annotation: Any) -> Schema:
        """The schema of an answer. It allows unknown keys, which later releases may add."""
        self._in_body = False
        return self.schema(annotation)

    def name(self, cls: type) -> str:
        places = [getattr(cls, "game_id", None), *cls.__module__.split(".")]
        return next((id.title() for id in GAMES if id in places), "") + cls.__name__.lstrip("_")

    def schema(self, annotation: Any) -> Schema:
        schema = super().schema(annotation)
        if usual := note(split(annotation)[1], Suggests):
            doc = {"description": schema.pop("description")} if "description" in schema else {}
            return {"anyOf": [choice(usual.choices), schema], **doc}
        return schema

    def of_union(self, members: tuple[Any, ...]) -> Schema:
        tagged = [each for each in members if isinstance(each, type) and issubclass(each, Tagged)]
        if not tagged:
            return super().of_union(members)
        others = [self.schema(each) for each in members if each not in tagged]
        return {"anyOf": [self._tagged(tagged), *others]} if others else self._tagged(tagged)

    def of_class(self, cls: type) -> Schema:
        schema = super().of_class(cls)
        properties, required = schema["properties"], schema["required"]
        if may_gain_fields(cls) or not self._in_body:
            del schema["additionalProperties"]
        is_request = cls.__name__.endswith("Request")
        for name, annotation in annotations(cls).items():
            default: Any = attrs.fields_dict(cls)[name].default
            notes = split(annotation)[1]
            if included := note(notes, Included):
                properties[name]["x-include"] = included.part
                properties[name].pop("default", None)
                required[:] = [each for each in required if each != name]
            elif note(notes, Added):
                # Even answers leave it out while it has its default.
                value = default.factory() if hasattr(default, "factory") else default
                properties[name] |= {"default": dump(value), "x-added": True}
            elif is_request or not self._in_body:
                # Some code generators make a field with a default required, so bodies list none.
                properties[name].pop("default", None)
                if not is_request and name not in required:
                    required.append(name)
        if issubclass(cls, BaseEvent):
            assert "text" not in properties
            properties["text"] = _SENTENCE
            required.append("text")
        return schema

    def _tagged(self, members: list[type[Tagged]]) -> Schema:
        references = {member.tag: self.schema(member) for member in members}
        mapping = {tag: reference["$ref"] for tag, reference in sorted(references.items())}
        schema = {
            "oneOf": [references[tag] for tag in mapping],
            "discriminator": {"propertyName": "type", "mapping": mapping},
        }
        for game in GAMES.values():
            for kind, description in _UNIONS.items():
                if set(members) == set(get_args(getattr(game, kind))):
                    name = game.ID.title() + kind
                    if self.is_new(name, frozenset(members)):
                        self.schemas[name] = {"description": description, **schema}
                    return self.reference(name)
        return schema


def target(reference: Schema) -> str:
    """The name of the schema that a `$ref` refers to."""
    return str(reference["$ref"].removeprefix(Components.prefix))
