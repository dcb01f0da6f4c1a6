"""Letting bots decide, without showing them more than their seat may know."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, TypeAlias, overload

from .._base.errors import IllegalAction, InvalidData, quote
from .._play.chance import CHANCE
from .._play.game import A, AnyGame, E, S, Transition, V
from .._play.inference import ActionT, KnownGame, StateT, ViewT
from .._registry import game_of

Bot: TypeAlias = Callable[[ViewT, Sequence[ActionT], Random], ActionT]
"""A function `bot(view, legal_actions, rng)` that returns one of the actions.

A bot for one game is a `Bot[View, Action]`. A bare `Bot` plays any game.
"""


@overload
def choose(state: KnownGame[S, A, E, V], bot: Bot[ViewT, ActionT], rng: Random) -> A: ...
@overload
def choose(state: object, bot: Bot[ViewT, ActionT], rng: Random) -> ActionT: ...
def choose(state: Any, bot: Bot, rng: Random) -> Any:
    """The action that `bot` takes for the seat that decides now."""
    game = game_of(state)
    _refuse_a_name("bot", bot)
    return bot(game.view(state, deciding_seat(game, state)), game.legal_actions(state), rng)


def _refuse_a_name(argument: str, bot: object) -> None:
    if isinstance(bot, str):
        raise InvalidData(f"expected a function, such as bots.make({quote(bot)})", argument)


def deciding_seat(game: AnyGame, state: Any) -> str:
    """The seat that decides now, or `IllegalAction` if none does."""
    seat = game.actor(state)
    if seat is None:
        raise IllegalAction("game_over", "The game is over.")
    if seat == CHANCE:
        raise IllegalAction("chance_decides", "A die or a draw is pending, which no bot decides.")
    return seat


@overload
def play(
    state: KnownGame[S, A, E, V],
    bots: Mapping[str, Bot[ViewT, ActionT]],
    seed: str | int | None = None,
) -> Iterator[tuple[A, Transition[S, E]]]: ...
@overload
def play(
    state: StateT, bots: Mapping[str, Bot[ViewT, ActionT]], seed: str | int | None = None
) -> Iterator[tuple[ActionT, Transition[StateT, Any]]]: ...
def play(
    state: Any, bots: Mapping[str, Bot], seed: str | int | None = None
) -> Iterator[tuple[Any, Transition[Any, Any]]]:
    """Let bots play on from a state, and yield each action with what it led to.

    `bots` is by seat. It stops at the end of the game, or when someone without a bot must decide.
    `seed` is for the bots' own randomness, and has nothing to do with the game's.
    """
    game = game_of(state)
    for bot in bots.values():
        _refuse_a_name("bots", bot)
    source = Random(None if seed is None else f"{seed}:{state.step}")
    rngs = {seat: Random(source.getrandbits(128)) for seat in game.seats(state)}
    while (seat := game.actor(state)) is not None and seat in bots:
        action = choose(state, bots[seat], rngs[seat])
        step = game.apply(state, action)
        state = step.state
        yield action, step
