"""The cattrs converter that turns any public value into plain JSON data."""

from collections.abc import Callable, Mapping
from typing import Any, Final, get_args, get_origin

import attrs
from cattrs import Converter
from cattrs.fns import identity
from cattrs.gen import make_dict_unstructure_fn, override

from .._base.frozen_map import FrozenMap
from .component import Component
from .fields import Added, OrBuiltIn
from .reading import annotations, note, split

CONVERTER: Final = Converter(unstruct_collection_overrides={tuple: list, Mapping: dict})

_PLAIN: Final = frozenset({int, str})


def _reference(component: Component) -> Any:
    return component.id if component.is_built_in else CONVERTER.unstructure(component)


def _class_writer(cls: type) -> Callable[[Any], dict[str, Any]]:
    overrides: dict[str, Any] = {}
    for name, annotation in annotations(cls).items():
        notes = split(annotation)[1]
        overrides[name] = override(
            unstruct_hook=_reference if note(notes, OrBuiltIn) else None,
            omit_if_default=Added() in notes,
        )
    write: Callable[[Any], dict[str, Any]] = make_dict_unstructure_fn(cls, CONVERTER, **overrides)
    header = getattr(cls, "header", None)
    return (lambda value: {**header, **write(value)}) if header else write


def _is_tuple(annotation: Any) -> bool:
    return get_origin(annotation) is tuple or (
        isinstance(annotation, type) and issubclass(annotation, tuple)
    )


def _tuple_writer(annotation: Any) -> Callable[[Any], list[Any]]:
    item = next(iter(get_args(annotation)), Any)
    if split(item)[0] in _PLAIN:
        return list
    write = CONVERTER.unstructure if item is Any else CONVERTER.get_unstructure_hook(item)
    return lambda items: list(map(write, items))


def _maps_to_scalars(annotation: Any) -> bool:
    if get_origin(annotation) is not Mapping:
        return False
    return CONVERTER.get_unstructure_hook(get_args(annotation)[1]) is identity


def _copy_map(mapping: Mapping[str, Any]) -> dict[str, Any]:
    """cattrs would call `dict(mapping)`, which looks each key up through Python code."""
    return dict(mapping.items())


def _write_map(mapping: FrozenMap[Any, Any]) -> dict[Any, Any]:
    items = _copy_map(mapping)
    if _PLAIN.issuperset(map(type, items.values())):  # Most are counts or ids, and need no hook.
        return items
    return {key: CONVERTER.unstructure(item) for key, item in items.items()}


CONVERTER.register_unstructure_hook_factory(attrs.has, _class_writer)
CONVERTER.register_unstructure_hook_factory(_is_tuple, _tuple_writer)
CONVERTER.register_unstructure_hook_func(_maps_to_scalars, _copy_map)
CONVERTER.register_unstructure_hook(FrozenMap, _write_map)
