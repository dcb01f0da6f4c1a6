"""Why an action is illegal: the reasons that every game has."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from .._base.errors import IllegalAction, nearest, quote
from .._base.words import capitalised
from .notation import BaseAction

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
    verbs = " or ".join(dict.fromkeys(repr(option.tag) for option in options))
    return IllegalAction(
        "wrong_decision", f"The game is waiting for {verbs}, not {quote(str(action))}."
    )


def suggestion(typed: str, valid: Iterable[str]) -> str:
    """A sentence to follow a refusal, naming the nearest valid id if one is near."""
    meant = nearest(typed, valid)
    return f" Did you mean {meant!r}?" if meant else ""
