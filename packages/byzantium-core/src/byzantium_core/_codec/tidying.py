"""Forgiving the case and outer spaces of a word typed into a board or an edition."""

from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import attrs

from .component import Component
from .reading import annotations, split


def tidy(data: Any, annotation: Any, in_component: bool = False) -> Any:
    """A copy of `data` with a word such as ` City ` respelt as the choice `city` that it means.

    All else is left as it is, for the reader to judge.
    """
    if not in_component and type(data) not in (dict, list):  # Such as a record's many actions.
        return data
    bare = split(annotation)[0]
    origin, args = get_origin(bare), get_args(bare)
    if origin in (Union, UnionType):
        for member in args:
            data = tidy(data, member, in_component)
    elif origin is Literal and in_component and type(data) is str:
        return word if (word := data.strip().lower()) in args else data
    elif origin is tuple and type(data) is list:
        return [tidy(each, args[0], in_component) for each in data]
    elif isinstance(bare, type) and attrs.has(bare) and type(data) is dict:
        fields, inside = annotations(bare), in_component or issubclass(bare, Component)
        return {key: tidy(each, fields.get(key), inside) for key, each in data.items()}
    return data
