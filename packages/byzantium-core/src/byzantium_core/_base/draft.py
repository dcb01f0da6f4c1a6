"""Drafts: the private, mutable copy of a state that `apply` changes and then freezes.

A game declares its fields once, on a plain attrs class, and derives two classes that add none:
the frozen `State` and the mutable `Draft`. Rules that only read take the base class.

The copying functions are compiled from the field names, as attrs compiles `__init__`: plain
assignments are several times as fast as the `object.__setattr__` calls that a frozen class needs.
"""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import attrs

P = ParamSpec("P")
T = TypeVar("T")


def drafter(draft: type[T]) -> Callable[[object], T]:
    """A function that copies a state's fields into a new draft."""
    copies = [f"draft.{name} = state.{name}" for name in _field_names(draft)]
    return _compile("state", copies, draft)


def freeze(draft: object, state: type[T]) -> T:
    """Turn a finished draft into a state. The two share a layout, so nothing is copied."""
    draft.__class__ = state
    return draft  # type: ignore[return-value]


def has_plain_constructor(cls: type) -> bool:
    """Whether an attrs class has slots for just its fields, and `__init__` only fills them."""
    fields = attrs.fields(cls)
    return (
        not hasattr(cls, "__attrs_post_init__")
        and "__slots__" in vars(cls)
        and {*vars(cls)["__slots__"]} <= {"__weakref__", *_field_names(cls)}
        and not any(each.converter or each.validator or each.kw_only for each in fields)
        and not any(hasattr(each.default, "factory") for each in fields)
    )


def builder(cls: Callable[P, T]) -> Callable[P, T]:
    """A faster constructor for a class that `has_plain_constructor`, with the same parameters."""
    assert isinstance(cls, type)
    assert has_plain_constructor(cls)
    fields = attrs.fields(cls)
    defaults = tuple(each.default for each in fields if each.default is not attrs.NOTHING)
    body = {
        "__slots__": (),
        "__setattr__": object.__setattr__,
        "__delattr__": object.__delattr__,
    }
    names = _field_names(cls)
    lines = [*(f"draft.{name} = {name}" for name in names), "draft.__class__ = _frozen"]
    build = _compile(", ".join(names), lines, type("Draft", (cls,), body), _frozen=cls)
    build.__defaults__ = defaults
    return build


def _field_names(cls: type) -> list[str]:
    return [field.name for field in attrs.fields(cls)]


def _compile(parameters: str, lines: list[str], cls: type, **names: Any) -> Callable[..., Any]:
    source = [f"def build({parameters}):", "draft = _new(_draft)", *lines, "return draft"]
    names.update(_new=object.__new__, _draft=cls)
    exec("\n    ".join(source), names)
    build: Callable[..., Any] = names["build"]
    return build
