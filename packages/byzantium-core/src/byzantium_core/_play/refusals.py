"""Why an action is illegal: the reasons that every game has."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from .._base.errors import IllegalAction, nearest_named, quote, quote_typed
from .._base.words import capitalised, listed
from .notation import BaseAction, as_typed, to_id

Reason: TypeAlias = tuple[str, str]
"""A stable code and a sentence."""


def refuse(
    action: object,
    actions: Any,
    options: Sequence[BaseAction],
    explain: Callable[[Any], Reason | None],
) -> IllegalAction:
    """The error for an action outside `options`. `actions` is the game's union of them."""
    if not isinstance(action, actions):
        return IllegalAction(
            "not_an_action",
            f"{quote(action)} is not an action of this game; parse_action reads one from text.",
        )
    if not options:
        return IllegalAction("game_over", "The game is over.")
    if reason := explain(action):
        return IllegalAction(reason[0], capitalised(reason[1]))
    verbs = listed([*dict.fromkeys(repr(as_typed(option.tag)) for option in options)], "or")
    return IllegalAction(
        "wrong_decision", f"The game is waiting for {verbs}, not {as_typed(action.tag)!r}."
    )


def no_such(what: str, typed: str, names: Mapping[str, str]) -> str:
    """The sentences for an action that names nothing. `names` has printed names by id."""
    refusal = f"There is no {what} {quote_typed(typed)}."
    if (meant := nearest_named(typed, names)) is None:
        return refusal
    name = names[meant]
    spelling = "" if to_id(name) == meant else f", written {as_typed(meant)!r}"
    return f"{refusal} Did you mean {name}{spelling}?"
