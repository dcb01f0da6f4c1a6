"""The bots against each other, and in Battle against OpenSpiel's MCTS.

Run `python -m benchmarks.strength GAME MATCH --games N`. It prints a row of docs/bots.md.
"""

import time
from argparse import ArgumentParser
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import byzantium_core.adapters.openspiel  # noqa: F401  (registers the games)
from byzantium_core import GAMES, battle, bots, get_game, simulate

MATCHES = {
    "novice-random": ["novice", "random"],
    "novice": ["novice", "greedy"],
    "greedy": ["greedy", "random", "random", "random"],
    "greedy-duel": ["greedy", "random"],
    "search": ["search", "greedy"],
    "mcts": ["search", "mcts"],
    "guided-mcts": ["search", "guided-mcts"],
}


@cache
def openspiel_game() -> Any:
    return pyspiel.load_game("byzantium_battle")


class OurEvaluation(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """Judges a leaf as `search` does. One random roll-out would outlast a whole search."""

    def evaluate(self, state: Any) -> Any:
        share = battle.HEURISTIC.evaluate(state.game_state, battle.SEATS[0])
        return np.array([2 * share - 1, 1 - 2 * share])


class OpenSpielMcts:
    """OpenSpiel's own MCTS as one of our bots, with random roll-outs unless it is `guided`."""

    def __init__(self, simulations: int, guided: bool) -> None:
        self.simulations, self.guided = simulations, guided

    def __call__(self, view: battle.View, legal_actions: Sequence[Any], rng: Random) -> Any:
        if len(legal_actions) == 1:
            return legal_actions[0]
        game, chance = openspiel_game(), np.random.RandomState(rng.getrandbits(32))
        judge = OurEvaluation() if self.guided else mcts.RandomRolloutEvaluator(1, chance)
        # Moves differ by hundredths of a win, so the usual constant would explore all alike.
        exploration = 0.1 if self.guided else 2
        bot = mcts.MCTSBot(game, exploration, self.simulations, judge, random_state=chance)
        return game.actions[bot.step(game.state_from(battle.sample(view)))]


OPEN_SPIEL_BOTS = {
    "mcts": OpenSpielMcts(2, guided=False),
    "guided-mcts": OpenSpielMcts(20, guided=True),
}
"""Each takes at least as long as `search`. Fixed counts keep the clock out of the results."""


def milliseconds_a_decision(bot: bots.Bot, game_id: str) -> float:
    """CPU time over the decisions with a choice in two games between greedy bots."""
    game = get_game(game_id)
    spent, decisions, greedy = 0.0, 0, dict.fromkeys(game.SEATS, bots.make("greedy"))
    for seed in range(2):
        for _, (state, _) in bots.play(game.new_game(game.SEATS[:2], seed=seed), greedy, seed):
            if len(game.legal_actions(state)) > 1:
                start = time.process_time()
                bots.choose(state, bot, Random(seed))
                spent += time.process_time() - start
                decisions += 1
    return 1000 * spent / decisions


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("match", choices=MATCHES)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--workers", type=int, default=None)
    parser.add_argument("--edition", help="The wargame's, if not the default one.")
    options = parser.parse_args()
    if "mcts" in options.match and options.game != battle.ID:
        parser.error("OpenSpiel's MCTS needs perfect information, so it plays only battle")

    set_up = {"edition": options.edition} if options.edition else {}
    names = MATCHES[options.match]
    seated = [(name, OPEN_SPIEL_BOTS.get(name) or bots.make(name)) for name in names]
    for name, bot in dict(seated).items():
        print(f"{name}: {milliseconds_a_decision(bot, options.game):.2f} ms a decision", flush=True)
    with ProcessPoolExecutor(options.workers) as pool:
        study = simulate(
            options.game, seated, options.games, seed="strength", executor=pool, **set_up
        )
    wins = study.win_rate_by_bot[names[0]]
    print(
        f"| {', '.join(names)} | {study.games} | {wins.rate:.1%} | {wins.low:.1%}–{wins.high:.1%} |"
    )


if __name__ == "__main__":
    main()
