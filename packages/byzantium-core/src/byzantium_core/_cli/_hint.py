"""The hint that `play` prints."""

from collections.abc import Iterator
from random import Random
from typing import Any, Final

from .. import bots
from .._base.percent import percent
from .._registry import game_of

ALTERNATIVES: Final = 3


def hint(state: Any) -> Iterator[str]:
    """The lines of a hint: the search bot's choice, why, and the next best choices."""
    game = game_of(state)
    action = bots.choose(state, bots.make("search"), Random(state.step))
    ranked = {each.action: each for each in bots.analyse(game.view(state, game.actor(state)))}
    own = ranked.pop(action)
    yield f"Try: {game.label(state, action)}  [{action}]"
    yield f"Why: {own.reason} Your chance of winning is then about {percent(own.win_chance, 1)}."
    if ranked:
        yield "The best other choices:"
    for each in list(ranked.values())[:ALTERNATIVES]:
        yield f"{percent(each.win_chance, 1):>7}  {game.label(state, each.action)}  [{each.action}]"
