"""The built-in bots, by name."""

from functools import partial
from typing import Annotated, Final

from attrs import frozen

from .._base.errors import unknown
from .._codec.fields import Id, Range
from .._codec.saving import load_argument
from .._play.notation import to_id
from ._playing import Bot
from ._search import search_bot
from ._simple import greedy_bot, random_bot

MAX_EFFORT: Final = 1_000_000


@frozen
class BotInfo:
    """A built-in bot."""

    name: Id
    description: str


CATALOGUE: Final = (
    BotInfo("random", "Takes any legal action."),
    BotInfo("greedy", "Takes the action that the game's heuristic rates highest."),
    BotInfo(
        "search",
        "Tries the likeliest actions in sampled futures. "
        "Its effort is the number of actions that it simulates for one decision.",
    ),
)


def make(name: str, effort: int | None = None) -> Bot:
    """A built-in bot. Only `search` has a use for `effort`; each game sets its default."""
    effort = load_argument("effort", effort, Annotated[int, Range(1, MAX_EFFORT)] | None)
    built_in: dict[str, Bot] = {
        "random": random_bot,
        "greedy": greedy_bot,
        "search": partial(search_bot, effort=effort),
    }
    if not isinstance(name, str) or to_id(name) not in built_in:
        raise unknown("bot", name, built_in)
    return built_in[to_id(name)]
