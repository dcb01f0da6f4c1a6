"""Letting bots decide, without showing them more than their seat may know."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, TypeAlias

from .._base.errors import IllegalAction
from .._play.chance import CHANCE
from .._play.game import Transition
from .._registry import game_of

Bot: TypeAlias = Callable[[Any, Sequence[Any], Random], Any]


def choose(state: Any, bot: Bot, rng: Random) -> Any:
    """The action that `bot` takes for the seat that decides now."""
    game = game_of(state)
    seat = game.actor(state)
    if seat is None:
        raise IllegalAction("game_over", "The game is over.")
    if seat == CHANCE:
        raise IllegalAction("chance_decides", "A die or a draw is pending, which no bot decides.")
    return bot(game.view(state, seat), game.legal_actions(state), rng)


def play(
    state: Any, bots: Mapping[str, Bot], seed: str | int | None = None
) -> Iterator[tuple[Any, Transition[Any, Any]]]:
    """Yield each action and what it led to, until a seat without a bot must decide.

    `seed` is for the bots' own randomness, and has nothing to do with the game's.
    """
    game = game_of(state)
    source = Random(None if seed is None else f"{seed}:{state.step}")
    rngs = {seat: Random(source.getrandbits(128)) for seat in game.seats(state)}
    while (seat := game.actor(state)) is not None and seat in bots:
        action = choose(state, bots[seat], rngs[seat])
        step = game.apply(state, action)
        state = step.state
        yield action, step
