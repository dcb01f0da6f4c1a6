"""What every game's `Preview` has."""

from collections.abc import Mapping
from typing import Annotated

from attrs import frozen

from .._base.frozen_map import FrozenMap
from .._codec.fields import Count, Doc, Id


@frozen
class Note:
    """Something that a player would want to know before taking an action."""

    code: Annotated[Id, Doc("Stable, such as `needs_army`. More codes may be added.")]
    text: Annotated[str, Doc("The same as a sentence.")]


@frozen(kw_only=True)
class BasePreview:
    """What a legal action will cost and risk. Each game's `Preview` adds fields of its own."""

    cost: Annotated[
        Mapping[Id, Count],
        Doc("What it spends at once, by `op`, `treasury`, `armies` or `gold`. No zero is listed."),
    ] = FrozenMap()
    odds: Annotated[
        Mapping[Id, Count],
        Doc(
            "How many of the die's six faces give each result: a combat result, or `success` and "
            "`failure`. No zero is listed, and it is empty if no such roll is at stake."
        ),
    ] = FrozenMap()
    path: Annotated[tuple[Id, ...], Doc("A move's first place, then one for each step.")] = ()
    notes: tuple[Note, ...] = ()
    forced: Annotated[
        bool,
        Doc("Every seat can tell that it is the only legal action, so a frontend may play it."),
    ] = False
