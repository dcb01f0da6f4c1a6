"""The bots of a study: their names, and a fresh copy for each game."""

import re
from collections.abc import Container, Iterable
from copy import deepcopy
from functools import partial
from itertools import count
from typing import TypeAlias

from .._base.errors import InvalidData, quote, require
from .._play.notation import to_id
from ..bots import Bot, make

BotArgument: TypeAlias = str | Bot | tuple[str, Bot]


def built_in_bot(name: str, effort: int | None = None) -> Bot:
    """`bots.make`, which also reads an effort from a name such as `search:200`."""
    if not isinstance(name, str) or ":" not in name:
        return make(name, effort)
    if not (match := re.fullmatch("search:([0-9]{1,9})", to_id(name))):
        raise InvalidData(f"cannot read {quote(name)}; an effort is given as search:200", "bots")
    return make("search", int(match[1]))


def named(bots: Iterable[BotArgument]) -> tuple[tuple[str, Bot], ...]:
    """Each bot with its name. Different bots share a name only if the caller gave it to both."""
    pairs: list[tuple[str, Bot]] = []
    for given in bots:
        if isinstance(given, tuple):
            is_pair = len(given) == 2 and isinstance(given[0], str) and callable(given[1])
            require(is_pair, "bots", f"expected a name and a function, got {quote(given)}")
            pairs.append(given)
            continue
        bot = given if callable(given) else built_in_bot(given)
        name = _own_name(given) if callable(given) else to_id(given)
        pairs.append((unused(name, [each for each, other in pairs if other != bot]), bot))
    return tuple(pairs)


def _own_name(bot: Bot) -> str:
    inner = _own_name(bot.func) if isinstance(bot, partial) else type(bot).__name__
    return getattr(bot, "__name__", inner)


def unused(name: str, taken: Container[str]) -> str:
    """`name`, or else the first of `name#2`, `name#3` and so on that is not taken."""
    names = (f"{name}#{number}" if number > 1 else name for number in count(1))
    return next(each for each in names if each not in taken)


def fresh_copy(bot: Bot) -> Bot:
    """A copy of a bot, so that what it remembers of one game cannot change another."""
    try:
        return deepcopy(bot)
    except Exception:  # It holds a lock, a connection or the like, and can only be shared.
        return bot
