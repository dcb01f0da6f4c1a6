"""A griffe extension, which shows our attrs classes properly in the Python reference."""

import ast
from typing import Any

import griffe


class AttrsClasses(griffe.Extension):
    def on_alias_instance(self, *, alias: griffe.Alias, **_: Any) -> None:
        """griffe works out the constructors of dataclasses, but not those of attrs classes."""
        if alias.target_path in ("attrs.define", "attrs.frozen"):
            alias.target_path = "dataclasses.dataclass"
        elif alias.target_path == "attrs.field":
            alias.target_path = "dataclasses.field"

    def on_attribute_instance(self, *, attr: griffe.Attribute, **_: Any) -> None:
        """Show `Annotated[int, Doc("…")]` as an `int` with that docstring."""
        match attr.annotation:
            case griffe.ExprSubscript(
                left=griffe.ExprName(name="Annotated"),
                slice=griffe.ExprTuple(elements=[kind, *notes]),
            ):
                attr.annotation = kind
                for note in notes:
                    if isinstance(note, griffe.ExprCall) and str(note.function) == "Doc":
                        attr.docstring = docstring_of(note, attr)


def docstring_of(note: griffe.ExprCall, attr: griffe.Attribute) -> griffe.Docstring | None:
    """Text that is computed, and not written out, cannot be read from the source."""
    text = note.arguments[0]
    return griffe.Docstring(ast.literal_eval(text), parent=attr) if isinstance(text, str) else None
