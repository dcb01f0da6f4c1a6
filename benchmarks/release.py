"""The wargame beside an earlier release of itself, which plays the very same games."""

import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from itertools import count
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, Final
from zipfile import ZipFile

from .contest import Contest, Rate, in_cpu_time

RELEASE: Final = "6accbd8"
PACKAGE: Final = "released_core"
EPISODES_A_ROUND: Final = 3


def export(folder: str) -> None:
    """Write the release's core into `folder`, as the package `PACKAGE`."""
    tree = f"{RELEASE}:packages/byzantium-core/src/byzantium_core"
    archive = subprocess.check_output(
        ["git", "archive", "--format=zip", f"--prefix={PACKAGE}/", tree]
    )
    ZipFile(BytesIO(archive)).extractall(folder)


def play_episode(environment: Any, seed: int) -> int:
    rng, steps, over = Random(seed), 0, False
    _, info = environment.reset(seed=seed)
    while not over:
        legal = info["action_mask"].nonzero()[0]
        _, _, terminated, truncated, info = environment.step(legal[rng.randrange(len(legal))])
        steps, over = steps + 1, terminated or truncated
    return steps


def gymnasium_steps(package: str) -> Rate:
    """A random learner's steps in a duel against `greedy`. Round n always has the same seeds."""
    adapter, seeds = import_module(f"{package}.adapters.gymnasium"), count()
    duel = adapter.env("wargame", opponents=["greedy"], edition="reconstruction_2")

    def play_round() -> int:
        return sum(play_episode(duel, next(seeds)) for _ in range(EPISODES_A_ROUND))

    return in_cpu_time(play_round, seconds=0.01)  # One round takes longer, so it is played once.


def contests() -> Iterator[Contest]:
    with TemporaryDirectory() as folder:
        export(folder)
        sys.path.append(folder)
        ours, theirs = gymnasium_steps("byzantium_core"), gymnasium_steps(PACKAGE)
        yield Contest("Gymnasium steps, wargame", ours, "the last release", theirs, 1.7)
