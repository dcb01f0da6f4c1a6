"""Trains sb3-contrib's MaskablePPO on the Gymnasium environment, as docs/research.md reports.

Install sb3-contrib in an environment of its own, since it brings PyTorch.
"""

import time

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from byzantium_core import battle
from byzantium_core.adapters.gymnasium import Environment, env

STEPS, GAMES = 100_000, 200


def against_random() -> Environment:
    return env("battle", opponents=["random"], skip_forced=True, on_illegal="raise", lead_reward=1)


def share_of_wins(model: MaskablePPO) -> float:
    game, total = against_random(), 0.0
    for seed in range(GAMES):
        (observation, _), over = game.reset(seed=seed), False
        while not over:
            action, _ = model.predict(observation, action_masks=game.action_masks())
            observation, _, terminated, truncated, _ = game.step(action)
            over = terminated or truncated
        outcome = battle.outcome(game.game_state)
        assert outcome
        total += outcome.share(game.seat)
    return total / GAMES


def main() -> None:
    torch.set_num_threads(1)
    games = make_vec_env(against_random, 16, seed=0)
    model = MaskablePPO(
        "MlpPolicy", games, 1e-3, n_steps=128, batch_size=256, n_epochs=4, gamma=0.95, seed=0
    )
    start = time.process_time()
    model.learn(STEPS)
    print(f"{model.num_timesteps:,} steps in {time.process_time() - start:.0f} CPU seconds")
    print(f"{share_of_wins(model):.1%} of {GAMES} games against random")


if __name__ == "__main__":
    main()
