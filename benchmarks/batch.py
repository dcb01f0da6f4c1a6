"""`BatchEnv` beside pgx and OpenSpiel's C++. Every step includes a random legal pick."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from tempfile import TemporaryDirectory
from typing import Any

import pyspiel

from byzantium_core.adapters.batch import BatchEnv

from .contest import Contest, in_cpu_time

SIZE = 1024
BACKGAMMON_SIZES = (16, 64, 256, 1024, 4096)
FIRST_CALL = """
import time
from byzantium_core.adapters.batch import BatchEnv
env = BatchEnv("battle", 1024)
env.reset(), env.step(env.random_actions()), env.playouts(1)
print(time.process_time())
"""


def our_steps() -> Callable[[], int]:
    env = BatchEnv("battle", SIZE, seed=0)
    last = env.reset()

    def step() -> int:
        nonlocal last  # Kept during the next step, as a learner would keep it.
        last = env.step(env.random_actions())
        return SIZE

    for _ in range(1500):  # Spreads the games over every stage of play.
        step()
    return step


def pgx_steps(name: str, size: int) -> Callable[[], int]:
    """One compiled call picks, steps and restarts every game, and gives masks and observations."""
    os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1"
    os.environ["JAX_PLATFORMS"] = "cpu"
    import jax
    import pgx
    from pgx.experimental import auto_reset

    env = pgx.make(name)

    def advance(state: Any, key: Any) -> Any:
        key, pick, chance = jax.random.split(key, 3)
        # One random number a game, which is cheaper than `jax.random.categorical`.
        counts = state.legal_action_mask.cumsum(axis=1)
        nth = jax.random.uniform(pick, (size, 1)) * counts[:, -1:]
        step = jax.vmap(auto_reset(env.step, env.init))
        return step(state, (counts > nth).argmax(axis=1), jax.random.split(chance, size)), key

    compiled, key = jax.jit(advance), jax.random.key(0)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, size))

    def step() -> int:
        nonlocal state, key
        state, key = jax.block_until_ready(compiled(state, key))
        return size

    step()
    return step


def maedn_playouts() -> Callable[[], int]:
    """One call plays a whole game between random bots, all in C++."""
    game, seeds = pyspiel.load_game("maedn", {"players": 4}), count()
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(4)]

    def play() -> int:
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, next(seeds))
        return int(state.move_number()) // 2  # Each die is followed by one decision.

    return play


def decisions_a_wall_second(env: BatchEnv, threads: int) -> float:
    start = time.perf_counter()
    return env.playouts(10_000, threads=threads).decisions / (time.perf_counter() - start)


def contests() -> Iterator[Contest]:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})  # JAX starts a thread for each core that it may use.
    measure, ours = "Steps with mask and observation", in_cpu_time(our_steps())
    theirs = in_cpu_time(pgx_steps("connect_four", SIZE))
    yield Contest(measure, ours, "pgx `connect_four`", theirs, 1.3)

    rates = {size: in_cpu_time(pgx_steps("backgammon", size)) for size in BACKGAMMON_SIZES}
    best = max(rates, key=lambda size: rates[size]())
    yield Contest(measure, ours, f"pgx `backgammon`, best at {best:,}", rates[best], 30)

    env = BatchEnv("battle", SIZE, seed=0)
    ours = in_cpu_time(lambda: env.playouts(SIZE).decisions)
    yield Contest("Playout decisions", ours, "OpenSpiel `maedn`", in_cpu_time(maedn_playouts()), 6)

    os.sched_setaffinity(0, cores)
    two, one = (partial(decisions_a_wall_second, env, threads) for threads in (2, 1))
    yield Contest("Playout decisions, two cores", two, "one core", one, 1.7)


def first_call_rows() -> Iterator[str]:
    """The CPU time of a new process up to its first step and playout, imports included."""
    with TemporaryDirectory() as cache:
        for measure, target in (("First call, compiling", 20), ("First call, cached", 2)):
            # Python's own cache too, or an install without bytecode would be compiled each time.
            variables = os.environ | {"NUMBA_CACHE_DIR": cache, "PYTHONPYCACHEPREFIX": cache}
            variables.pop("PYTHONDONTWRITEBYTECODE", None)
            took = float(subprocess.check_output([sys.executable, "-c", FIRST_CALL], env=variables))
            verdict = "met" if took <= target else "MISSED"
            yield f"| {measure} | {took:.1f} s | | | | {target} s, {verdict} |"
