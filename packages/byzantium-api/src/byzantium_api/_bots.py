"""Built-in bots in a request, within the work budget."""

from collections.abc import Mapping
from random import Random
from typing import Any

import attrs
import msgspec

from byzantium_core import bots, dump

from ._budget import WORK, Prices
from ._contract.answers import Stop
from ._contract.bodies import BotChoice
from ._core import Component
from ._problems import Kind, ProblemError
from ._runner import GameRunner


class SeatedBot:
    """A bot that a request has named, in `field`."""

    def __init__(self, runner: GameRunner, choice: BotChoice | str, field: str) -> None:
        self._runner = runner
        self._choice = BotChoice(name=choice) if isinstance(choice, str) else choice
        most = _most_effort(runner.prices())
        if (effort := self._effort(runner.prices())) > most:
            detail = f"{field}.effort: {effort:,} is too much work; the limit here is {most:,}"
            raise ProblemError(Kind.WORK_LIMIT, detail, field=f"{field}.effort")

    def cost(self, prices: Prices) -> int:
        """The most that the pending decision can take."""
        effort = self._effort(prices)
        if effort and not is_searched(self._runner):
            effort = 0
        return prices.decision + (effort and prices.survey + effort * prices.simulation)

    def choose(self, seed: str | int | None) -> Any:
        bot = bots.make(self._choice.name, self._effort(self._runner.prices()) or None)

        def decide(view: Any, actions: Any, rng: Random) -> Any:
            # Its luck follows from what it sees, so a retry gives the same answer, and nothing
            # that the bot does can betray the game's seed or another seat's secrets.
            seen = attrs.astuple(view, recurse=False)
            facts = [dump(each) for each in seen if not isinstance(each, Component)]
            rng.seed(msgspec.json.encode([None if seed is None else str(seed), facts]))
            return bot(view, actions, rng)

        return bots.choose(self._runner.state, decide, Random(0))

    def _effort(self, prices: Prices) -> int:
        if self._choice.name != "search":
            return 0
        # The default gives way, so that it works in any position that the limits allow.
        return self._choice.effort or min(self._runner.game.HEURISTIC.effort, _most_effort(prices))


def is_searched(runner: GameRunner) -> bool:
    """Whether `search` would play the pending decision out, or leave it to the heuristic."""
    game, state = runner.game, runner.state
    return game.HEURISTIC.searches(game.view(state, game.actor(state)))


def _most_effort(prices: Prices) -> int:
    return max(1, (WORK - prices.decision - prices.survey) // prices.simulation)


def play_bots(
    runner: GameRunner, choices: Mapping[str, BotChoice | str], seed: str | int | None
) -> Stop:
    """Let the bots play. They always take at least one action, if one of them decides."""
    game = runner.game
    seated: dict[str | None, SeatedBot] = {}
    for name, choice in choices.items():
        seat = runner.seat(name, "bots")
        if seat in seated:
            raise ProblemError(Kind.INVALID_DATA, f"bots: {seat} is named twice", field="bots")
        seated[seat] = SeatedBot(runner, choice, f"bots.{name}")
    spent = 0
    while bot := seated.get(game.actor(runner.state)):
        actions = game.legal_actions(runner.state)
        spent += runner.step_cost() + (bot.cost(runner.prices()) if len(actions) > 1 else 0)
        if spent > WORK and runner.played:
            return "budget"
        runner.play(bot.choose(seed) if len(actions) > 1 else actions[0], "bots")
    return "game_over" if game.actor(runner.state) is None else "no_bot"
