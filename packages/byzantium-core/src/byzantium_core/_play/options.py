"""A game's `Rules` described as data, so that a frontend can build its own set-up form."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args, get_origin

import attrs
from attrs import frozen

from .._codec.fields import Doc, Range
from .._codec.reading import annotations, note, split
from .._codec.saving import dumps


@frozen
class RuleOption:
    """One field of a game's `Rules`."""

    name: str
    description: str
    kind: Annotated[
        Literal["switch", "integer", "choice", "counts"],
        Doc("`counts` is an object with an integer for each of the `choices`."),
    ]
    default: Annotated[str, Doc("The default value, as JSON text.")]
    choices: tuple[str, ...] = ()
    low: int | None = None
    high: int | None = None


def rule_options(rules: type) -> tuple[RuleOption, ...]:
    defaults = rules()
    return tuple(
        _option(name, annotation, dumps(getattr(defaults, name)))
        for name, annotation in annotations(rules).items()
    )


def _option(name: str, annotation: Any, default: str) -> RuleOption:
    bare, notes = split(annotation)
    doc = note(notes, Doc)
    option = RuleOption(name, doc.text if doc else "", "switch", default)
    if bare is bool:
        return option
    if get_origin(bare) is Literal:
        return attrs.evolve(option, kind="choice", choices=get_args(bare))
    if get_origin(bare) is Mapping:
        key, count = get_args(bare)
        option, notes = attrs.evolve(option, kind="counts", choices=get_args(key)), split(count)[1]
    else:  # An integer, or an integer or None.
        option = attrs.evolve(option, kind="integer")
        notes = notes if bare is int else split(get_args(bare)[0])[1]
    bounds = note(notes, Range) or Range()
    return attrs.evolve(option, low=bounds.low, high=bounds.high)
