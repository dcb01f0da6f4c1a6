"""One game of a study. Everything about it follows from the study's seed and its number."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from attrs import frozen

from .._codec.saving import digest
from .._play.game import Outcome
from .._registry import get_game
from ..bots import Bot, play


@frozen
class GameResult:
    """One game of a study, with what it takes to play it again."""

    number: int
    seed: str
    bot_seed: str
    players: tuple[str, ...]
    bots: tuple[str, ...]
    """The name of the bot in each of `players`."""
    outcome: Outcome
    turns: int
    digest: str


@frozen
class Plan:
    """What a worker needs to play any game of a study.

    It names its game by id, since a module cannot be pickled.
    """

    game_id: str
    players: tuple[str, ...]
    bots: tuple[tuple[str, Bot], ...]
    seed: str
    set_up: Mapping[str, Any]

    def play_all(self, numbers: range) -> list[GameResult]:
        return [self._play(number) for number in numbers]

    def _play(self, number: int) -> GameResult:
        game, size = get_game(self.game_id), len(self.players)
        # In each run of size² games, every bot has every seat in every place in the order.
        players = _rotated(self.players, number // size)
        names, bots = zip(*_rotated(self.bots, number), strict=True)
        seed, bot_seed = self._seed("game", number), self._seed("bots", number)
        state = game.new_game(players, seed=seed, **self.set_up)
        for _, step in play(state, dict(zip(players, bots, strict=True)), bot_seed):
            state = step.state
        outcome = game.outcome(state)
        assert outcome is not None
        return GameResult(
            number, seed, bot_seed, players, names, outcome, game.turns_played(state), digest(state)
        )

    def _seed(self, use: str, number: int) -> str:
        # It begins with a word so that a spreadsheet does not take it for a number or a date.
        return f"{use}{number}_{sha256(f'{use}:{self.seed}'.encode()).hexdigest()[:12]}"


def _rotated(items: tuple[Any, ...], places: int) -> tuple[Any, ...]:
    first = places % len(items)
    return items[first:] + items[:first]
