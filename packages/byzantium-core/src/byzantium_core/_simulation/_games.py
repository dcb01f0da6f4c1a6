"""One game of a study. Everything about it follows from the study's seed and its number."""

from collections.abc import Callable, Mapping, Sequence, Sized
from hashlib import sha256
from typing import Annotated, Any, Self, TypeAlias

from attrs import field, frozen

from .._base.errors import require
from .._codec.fields import Added
from .._codec.saving import digest
from .._play.chance import read_seed
from .._play.game import AnyGame, Outcome, Transition
from .._play.notation import to_id
from .._record import Record
from .._registry import get_game
from ..bots import Bot, play
from ._bots import BotArgument, fresh_copy, named

Measure: TypeAlias = Callable[[Sequence[Transition[Any, Any]]], Any]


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
    record: Annotated[Record | None, Added()] = field(default=None, repr=False)
    """The whole game, if the study was run with `records=True`."""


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
    records: bool
    measure: Measure | None
    """Called in the worker with each game's steps, so that only its answer has to be sent back."""

    @classmethod
    def of(
        cls,
        game: AnyGame,
        bots: Sequence[BotArgument],
        seed: str | int,
        players: Sequence[str] | None,
        set_up: Mapping[str, Any],
        records: bool = False,
        measure: Measure | None = None,
    ) -> Self:
        """A plan from a caller's arguments. A bad one is refused here, and not in a worker."""
        is_list = isinstance(bots, Sized) and not isinstance(bots, str)
        require(is_list, "bots", "expected a list, with one bot for each seat")
        most = len(game.SEATS)
        require(2 <= len(bots) <= most, "bots", f"name 2 to {most}, one for each seat")
        require(not set_up.get("manual_chance"), "manual_chance", "a study rolls its own dice")
        players = game.SEATS[: len(bots)] if players is None else players
        game.new_game(players, seed=0, **set_up)
        require(len(players) == len(bots), "players", f"{len(players)} seats for {len(bots)} bots")
        seats = tuple(map(to_id, players))
        return cls(game.ID, seats, named(bots), read_seed(seed), set_up, records, measure)

    def play(self, number: int) -> tuple[GameResult, Any]:
        """The result of one game, and what `measure` made of it."""
        game, size = get_game(self.game_id), len(self.players)
        # In each run of size² games, every bot has every seat in every place in the order.
        players = _rotated(self.players, number // size)
        names, bots = zip(*_rotated(self.bots, number), strict=True)
        seed, bot_seed = self._seed("game", number), self._seed("bots", number)
        seated = dict(zip(players, map(fresh_copy, bots), strict=True))
        start = state = game.new_game(players, seed=seed, **self.set_up)
        actions, steps = [], []
        try:
            for action, step in play(start, seated, bot_seed):
                state = step.state
                if self.records:
                    actions.append(str(action))
                if self.measure:
                    steps.append(step)
        except Exception as error:
            error.add_note(
                f"In game {number} of the study with seed {self.seed!r}, at step {state.step}, "
                f"with {game.actor(state)} to decide. That game has seed {seed}, bot seed "
                f"{bot_seed}, players {','.join(players)} and bots {','.join(names)}."
            )
            raise
        outcome, last, record = game.outcome(state), digest(state), None
        assert outcome is not None
        if self.records:
            tags = dict(zip(players, names, strict=True))
            record = Record(game.ID, start, tuple(actions), last, tags)
        turns = game.turns_played(state)
        result = GameResult(number, seed, bot_seed, players, names, outcome, turns, last, record)
        return result, self.measure(steps) if self.measure else None

    def _seed(self, use: str, number: int) -> str:
        # It begins with a word so that a spreadsheet does not take it for a number or a date.
        return f"{use}{number}_{sha256(f'{use}:{self.seed}'.encode()).hexdigest()[:12]}"


def _rotated(items: tuple[Any, ...], places: int) -> tuple[Any, ...]:
    first = places % len(items)
    return items[first:] + items[:first]
