"""The built-in bots, by name."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Any, Final

from attrs import frozen

from .._base.errors import unknown
from .._codec.fields import Id, Range
from .._codec.saving import load_argument
from .._play.notation import to_id
from ._playing import Bot
from ._search import search_bot
from ._simple import greedy_bot, novice_bot, random_bot

MAX_EFFORT: Final = 1_000_000
"""The most actions that a search or an analysis may be asked to simulate for one decision."""


@frozen
class BotInfo:
    """A built-in bot."""

    name: Id
    description: str


CATALOGUE: Final = (
    BotInfo("random", "Takes any legal action."),
    BotInfo("novice", "Takes a sensible action, but often not the best. For beginners."),
    BotInfo("greedy", "Takes the action that the game's heuristic rates highest."),
    BotInfo(
        "search",
        "Tries the likeliest actions in sampled futures. "
        "Its effort is the number of actions that it simulates for one decision.",
    ),
)
"""The name and a description of each built-in bot, from the weakest to the strongest."""


@frozen
class _Search:
    """The search bot at one effort. A study reports it under its `__name__`."""

    effort: int | None

    @property
    def __name__(self) -> str:
        return "search" if self.effort is None else f"search:{self.effort}"

    def __call__(self, view: Any, legal_actions: Sequence[Any], rng: Random) -> Any:
        return search_bot(view, legal_actions, rng, self.effort)


def make(name: str, effort: int | None = None) -> Bot:
    """The built-in bot with this name: `random`, `novice`, `greedy` or `search`.

    `effort` is how many actions `search` simulates for one decision; each game sets its default.
    """
    effort = read_effort(effort)
    built_in: dict[str, Bot] = {
        "random": random_bot,
        "novice": novice_bot,
        "greedy": greedy_bot,
        "search": _Search(effort),
    }
    if not isinstance(name, str) or to_id(name) not in built_in:
        raise unknown("bot", name, built_in)
    return built_in[to_id(name)]


def read_effort(effort: int | None) -> int | None:
    """A caller's `effort`, or `InvalidData` if it is out of range."""
    checked: int | None = load_argument(
        "effort", effort, Annotated[int, Range(1, MAX_EFFORT)] | None
    )
    return checked
