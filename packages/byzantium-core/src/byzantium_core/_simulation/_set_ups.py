"""The set-ups of a comparison: a baseline, and others that each differ from it in one thing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from inspect import signature
from typing import Any, Final, TypeVar

import attrs

from .._base.errors import require
from .._codec.component import Component
from .._codec.saving import dump, dumps, load_argument
from .._play.game import AnyGame
from .._play.notation import to_id
from ._bots import unused

T = TypeVar("T")

_ALL_RULES: Final = ("rules", "sariego")
"""Each of these sets many rule options at once."""
_SHARED: Final = ("players", "seed", "bots", "effort", "games")


def variations(
    base: T,
    vary: Sequence[tuple[str, Sequence[tuple[str, Any]]]],
    change: Callable[[T, str, Any], T],
) -> dict[str, T]:
    """The set-ups by label, starting with the baseline, which has the first value of each name.

    `vary` holds each name with its labelled values. `change` sets one name in a set-up.
    """
    require(vary, "vary", "name something to vary, with two or more values")
    for name, values in vary:
        require(name not in _SHARED, "vary", f"all set-ups share their {name}")
        require(len(values) >= 2, "vary", f"{name} needs two or more values")
        require(name not in _ALL_RULES or len(vary) == 1, "vary", f"{name} must be varied alone")
        base = change(base, name, values[0][1])
    name, values = vary[0]
    set_ups = {f"{name}={values[0][0]}" if len(vary) == 1 else "baseline": base}
    for name, values in vary:
        for label, value in values[1:]:
            set_ups[unused(f"{name}={label}", set_ups)] = change(base, name, value)
    return set_ups


def varied_keywords(
    game: AnyGame, keywords: Mapping[str, Any], vary: Mapping[str, Iterable[Any]]
) -> dict[str, dict[str, Any]]:
    """`variations` of the keywords for `new_game`, from the arguments of `compare`."""
    is_mapping = isinstance(vary, Mapping) and all(isinstance(name, str) for name in vary)
    require(is_mapping, "vary", "expected a dict, such as {'capital_points': [2, 3]}")
    labelled = [(to_id(name), _labelled(name, values)) for name, values in vary.items()]
    return variations(dict(keywords), labelled, partial(_with_keyword, game))


def with_option(game: AnyGame, options: Mapping[str, Any], name: str, value: Any) -> dict[str, Any]:
    """Rule options, as plain data, with one changed. A name like `deck.sack` changes one count."""
    option, dot, key = to_id(name).partition(".")
    if dot:
        counts = {**dump(game.Rules()), **options}.get(option, {})
        require(isinstance(counts, Mapping), f"rules.{option}", "has no counts to change")
        value = {**counts, key: value}
    return {**options, option: value}


def changed_options(rules: Any) -> dict[str, Any]:
    """The options of a game's `Rules` that are not at their defaults, as plain data."""
    defaults = dump(type(rules)())
    return {name: value for name, value in dump(rules).items() if value != defaults.get(name)}


def _with_keyword(game: AnyGame, keywords: dict[str, Any], name: str, value: Any) -> dict[str, Any]:
    if name in signature(game.new_game).parameters:
        return {**keywords, name: value}
    rules = load_argument("rules", keywords.get("rules") or {}, game.Rules)
    return {**keywords, "rules": with_option(game, dump(rules), name, value)}


def _labelled(name: str, values: Iterable[Any]) -> list[tuple[str, Any]]:
    if isinstance(values, Mapping):
        return [(str(label), value) for label, value in values.items()]
    is_list = isinstance(values, Iterable) and not isinstance(values, str)
    require(is_list, "vary", f"expected a list of values for {name}")
    return [(_label(value), value) for value in values]


def _label(value: Any) -> str:
    if isinstance(value, Component):
        return value.id
    return dumps(changed_options(value)) if attrs.has(type(value)) else str(value)
