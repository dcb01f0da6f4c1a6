"""Trains a two-player Battle agent with NumPy alone, and measures it against the built-in bots.

The agent is linear: one matrix turns an observation into a score for each action id, and into an
estimate of what the position is worth. It learns by playing itself (advantage actor-critic).
"""

import time
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from byzantium_core import battle, simulate
from byzantium_core.adapters.batch import BatchEnv, Step

Array = NDArray[np.float32]

GAMES, STEPS = 128, 24  # One update learns from so many steps of so many games.
DISCOUNT, TRACE = 0.98, 0.8  # The gamma and lambda of generalised advantage estimation.
LEARNING_RATE, VALUE_LEARNING_RATE = 0.03, 0.003

START = battle.new_game(battle.SEATS[:2])
SLICES = battle.observation_slices(START)
IDS = {action: id for id, action in enumerate(battle.all_actions(START))}


def features(observation: Array) -> Array:
    """The observation, with the cards in hand scaled up: they are small shares of the deck."""
    scaled = observation.copy()
    for name in ("player_0.armies", "player_0.gold", "player_1.armies", "player_1.gold"):
        scaled[..., SLICES[name]] *= 8
    return scaled


def lead(step: Step) -> Array:
    """How many more cities the first seat holds than the second, in each game."""
    own, other = (step.observation[:, SLICES[f"player_{n}.cities"]].sum(axis=1) for n in (0, 1))
    return np.asarray(np.where(step.actor == 0, own - other, other - own), np.float32)


def gradients(env: BatchEnv, weights: Array, rng: np.random.Generator) -> Iterator[Array]:
    """Plays on for ever, and after every `STEPS` steps yields the direction to move `weights`."""
    step, rows = env.reset(), np.arange(GAMES)
    while True:
        played = []
        for _ in range(STEPS):
            seen, sign = features(step.observation), np.float32(1) - 2 * (step.actor == 1)
            output = seen @ weights
            scores = np.where(step.mask, output[:, :-1], -np.inf)
            odds = np.exp(scores - scores.max(axis=1, keepdims=True))
            totals = odds.cumsum(axis=1)
            actions = (totals > rng.random((GAMES, 1)) * totals[:, -1:]).argmax(axis=1)
            # The slope of the action's log probability, and then of the value, by each output.
            slope = np.ones_like(output)
            slope[:, :-1] = -odds / totals[:, -1:]
            slope[rows, actions] += 1

            before, step = lead(step), env.step(actions)
            going = ~(step.terminated | step.truncated)
            # A win comes hundreds of decisions late, so each city gained is rewarded too.
            reward = np.where(going, lead(step) - before, step.rewards[:, 0])
            played.append((seen, slope, sign, sign * output[:, -1], reward, going))

        # Values, rewards and advantages are the first seat's; `sign` makes them the actor's.
        later = np.where(step.actor == 0, 1, -1) * (features(step.observation) @ weights[:, -1])
        advantage, gradient = np.zeros(GAMES), np.zeros_like(weights)
        for seen, slope, sign, value, reward, going in reversed(played):
            advantage = reward - value + DISCOUNT * going * (later + TRACE * advantage)
            slope *= (sign * advantage)[:, None]
            gradient += seen.T @ slope
            later = value
        yield gradient


def train(updates: int, seed: int) -> Array:
    """The weights after so many updates by RMSProp. The last column is the value's."""
    env = BatchEnv("battle", GAMES, players=2, seed=seed, skip_forced=True)
    weights = np.zeros((env.observation_size, len(env.actions) + 1), np.float32)
    rates = np.array([LEARNING_RATE] * len(env.actions) + [VALUE_LEARNING_RATE], np.float32)
    squares = np.zeros_like(weights)
    directions = gradients(env, weights, np.random.default_rng(seed))
    for update, gradient in zip(range(updates), directions, strict=False):
        squares += max(0.01, 1 / (update + 1)) * (gradient**2 - squares)
        weights += (1 - update / updates) * rates * gradient / (np.sqrt(squares) + 0.1)
    return weights


class Agent:
    """Trained weights as a bot, which takes the legal action with the highest score."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights

    def __call__(
        self, view: battle.View, legal: Sequence[battle.Action], rng: Random
    ) -> battle.Action:
        scores = features(np.asarray(battle.observe(view), np.float32)) @ self.weights
        return max(legal, key=lambda action: scores[IDS[action]])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=1000)
    parser.add_argument("--games", type=int, default=200, help="against each built-in bot")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    start = time.process_time()
    agent = Agent(train(options.updates, options.seed))
    decisions, seconds = options.updates * STEPS * GAMES, time.process_time() - start
    print(f"Trained on {decisions:,} decisions in {seconds:.0f} CPU seconds.")
    for rival in ("random", "greedy"):
        study = simulate("battle", [("agent", agent), rival], options.games, seed=options.seed)
        wins = study.win_rate_by_bot["agent"]
        print(f"Against {rival}: {wins.rate:.1%} of wins ({wins.low:.1%} to {wins.high:.1%}).")


if __name__ == "__main__":
    main()
