"""Built-in bots in a request, within the work budget."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

import attrs
import msgspec

from byzantium_core import bots, dump

from .._contract.answers import Candidate, Stop
from .._contract.bodies import BotChoice
from .._core import Component, analyse_within, deciding_seat, search_bot, seat_names
from .._problems import Kind, ProblemError
from .._workers.caps import OutOfTime, running_late
from .budget import BOT_WORK, PLAYED_ACTION
from .runner import GameRunner


class SeatedBot:
    """A bot that a request has named."""

    def __init__(self, runner: GameRunner, choice: BotChoice | str) -> None:
        choice = BotChoice(name=choice) if isinstance(choice, str) else choice
        self.simulated = 0
        """How many actions it has simulated in this request."""
        self._runner = runner
        self._bot = bots.make(choice.name)
        if choice.name == "search":
            self._bot = partial(search_bot, effort=choice.effort, may_go_on=self._may_go_on)

    def choose(self, seed: str | int | None) -> Any:
        def decide(view: Any, actions: Any, rng: Random) -> Any:
            # Its luck follows from what it sees, so a retry gives the same answer, and nothing
            # that the bot does can betray the game's seed or another seat's secrets.
            seen = attrs.astuple(view, recurse=False)
            facts = [dump(each) for each in seen if not isinstance(each, Component)]
            rng.seed(msgspec.json.encode([None if seed is None else str(seed), facts]))
            return self._bot(view, actions, rng)

        return bots.choose(self._runner.state, decide, Random(0))

    def _may_go_on(self) -> bool:
        self.simulated += 1
        return not running_late()


def candidates(
    runner: GameRunner, effort: int | None, seed: str | int | None
) -> dict[Any, Candidate]:
    """The analysis of the runner's state by action, best first."""
    game, state = runner.game, runner.state
    view = game.view(state, deciding_seat(game, state))
    return {
        each.action: Candidate(
            **runner.describe_action(each.action), win_chance=each.win_chance, reason=each.reason
        )
        for each in analyse_within(view, effort, seed or 0, lambda: not running_late())
    }


def play_bots(
    runner: GameRunner,
    choices: Mapping[str, BotChoice | str],
    seed: str | int | None,
    skip_forced: bool,
) -> Stop:
    """Let the bots play. They always take at least one action, if one of them decides."""
    game = runner.game
    seated: dict[str | None, SeatedBot] = {}
    for name, choice in choices.items():
        seat = runner.seat(name, "bots")
        if seat in seated:
            detail = f"bots: {seat_names(game)[seat]} is named twice"
            raise ProblemError(Kind.INVALID_DATA, detail, field="bots")
        seated[seat] = SeatedBot(runner, choice)
    while (bot := seated.get(runner.actor)) or (skip_forced and runner.is_forced()):
        work = PLAYED_ACTION * len(runner.played) + sum(each.simulated for each in seated.values())
        if work >= BOT_WORK:
            return "budget"
        try:
            actions = game.legal_actions(runner.state)
            action = bot.choose(seed) if bot and len(actions) > 1 else actions[0]
        except OutOfTime:
            if not runner.played:
                raise
            return "budget"
        # A late search may have been cut short. The next request makes it again, in full.
        if runner.played and running_late():
            return "budget"
        runner.play(action, "bots")
    return "game_over" if runner.actor is None else "no_bot"
