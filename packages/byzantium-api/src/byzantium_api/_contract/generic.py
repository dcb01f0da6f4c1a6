"""Placeholders for a game's own types, so that each body and answer is declared once."""

from collections.abc import Callable, Mapping
from functools import cache
from types import UnionType
from typing import Annotated, Any, TypeAlias, Union, get_args, get_origin

import attrs
from attrs import frozen

from byzantium_core import GAMES

from .._core import AnyGame, Length, Tagged, annotations, limits, note, split


@frozen
class OfGame:
    """Marks a placeholder, which `for_game` replaces with the game's attribute of this name."""

    name: str


@frozen
class Suggests:
    """Marks a string that may be any text. The schema lists `choices` as its usual values."""

    choices: tuple[str, ...]


@frozen
class Included:
    """Marks a field of an answer that is there only if the request's `include` has this `part`."""

    part: str


State: TypeAlias = Annotated[Any, OfGame("State")]
View: TypeAlias = Annotated[Any, OfGame("View")]
Action: TypeAlias = Annotated[Any, OfGame("Action")]
Event: TypeAlias = Annotated[Any, OfGame("Event")]
Preview: TypeAlias = Annotated[Any, OfGame("Preview")]
SeatName: TypeAlias = Annotated[str, OfGame("SEATS")]
"""A seat as a person might type it: `Al-Sadin` is `al_sadin`."""


def for_game(annotation: Any, game: AnyGame) -> Any:
    """`annotation` with every placeholder replaced by the game's own type."""
    return _for_game(annotation, game.ID)


@cache
def _for_game(annotation: Any, id: str) -> Any:
    notes = split(annotation)[1]
    if wanted := note(notes, OfGame):
        actual = getattr(GAMES[id], wanted.name)
        if wanted.name == "SEATS":
            actual = Annotated[str, Length(1, limits.MAX_NAME), Suggests(actual)]
        return _annotate(actual, tuple(each for each in notes if each != wanted))
    if _is_class(annotation):
        fields = {name: _for_game(each, id) for name, each in annotations(annotation).items()}
        unchanged = fields == annotations(annotation)
        return annotation if unchanged else copy_class(annotation, fields, game_id=id)
    return _map_parts(annotation, lambda part: _for_game(part, id))


@cache
def without_checks(annotation: Any) -> Any:
    """A copy of a type whose classes have no `_check`, so it checks only the form of its data."""
    if not _is_class(annotation):
        return _map_parts(annotation, without_checks)
    fields = {name: without_checks(each) for name, each in annotations(annotation).items()}
    names = ("built_in", "ignored_keys", "check_kind")
    kept = {name: getattr(annotation, name) for name in names if hasattr(annotation, name)}
    return copy_class(annotation, fields, **kept)


def may_gain_fields(cls: type) -> bool:
    """Whether a class in a body is one of the core's, which answers hold too.

    Its schema allows unknown keys, so that a generated client can read a later release's answers.
    """
    return cls.__module__.startswith("byzantium_core.")


def copy_class(
    cls: type, types: Mapping[str, Any], defaults: Mapping[str, Any] | None = None, **extras: object
) -> type:
    """A new attrs class with the name, docstring and header of `cls`, and `types` as its fields."""
    defaults = {each.name: each.default for each in attrs.fields(cls)} | dict(defaults or {})
    copy = attrs.make_class(
        cls.__name__,
        {
            name: attrs.field(type=each, default=defaults.get(name, attrs.NOTHING))
            for name, each in types.items()
        },
        bases=(Tagged,) if issubclass(cls, Tagged) else (object,),
        class_body={"__doc__": cls.__doc__, **extras},
        kw_only=True,
    )
    copy.__module__ = cls.__module__
    copy.header = getattr(cls, "header", {})  # type: ignore[attr-defined]
    return copy


def _is_class(annotation: Any) -> bool:
    return isinstance(annotation, type) and attrs.has(annotation)


def _annotate(bare: Any, notes: tuple[object, ...]) -> Any:
    return Annotated[(bare, *notes)] if notes else bare


def _map_parts(annotation: Any, change: Callable[[Any], Any]) -> Any:
    bare, notes = split(annotation)
    if notes:
        return _annotate(change(bare), notes)
    if get_origin(bare) in (Union, UnionType):
        return Union[tuple(map(change, get_args(bare)))]  # noqa: UP007
    if (origin := get_origin(bare)) in (tuple, Mapping):
        return origin[tuple(map(change, get_args(bare)))]
    return bare
