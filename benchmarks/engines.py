"""Whole random games. A decision is listing the actions, picking one and applying it."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

import catanatron
import pettingzoo
import pyspiel

from byzantium_core import GAMES, battle, dump, dumps, loads
from byzantium_core.adapters.pettingzoo import env

from .contest import Contest, in_cpu_time

RNG = Random(0)


def play_ours(game: Any, **set_up: Any) -> int:
    state = game.new_game(game.SEATS, seed=RNG.getrandbits(128), **set_up)
    decisions = 0
    while actions := game.legal_actions(state):
        state, _ = game.apply(state, RNG.choice(actions))
        decisions += 1
    return decisions


def play_custom_board() -> int:
    """The built-in board under another id, so that it is saved inline and really read back."""
    data = {**dump(battle.catalogue().board), "id": "custom"}
    board = loads(dumps(data), battle.Board)
    return sum(play_ours(battle, board=board) for _ in range(20))


def play_maedn(game: Any) -> int:
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state = state.child(RNG.choice(state.legal_actions()))
    return decisions


def play_catan() -> int:
    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color])
    decisions = 0
    while game.winning_color() is None and game.state.num_turns < 1000:
        action = RNG.choice(game.state.playable_actions)
        game = game.copy()
        game.execute(action)
        decisions += 1
    return decisions


def play_environment(environment: Any) -> int:
    environment.reset(seed=RNG.getrandbits(31))
    steps = 0
    for _ in environment.agent_iter():
        observation, _, terminated, truncated, _ = environment.last()
        legal = observation["action_mask"].nonzero()[0]
        environment.step(None if terminated or truncated else legal[RNG.randrange(len(legal))])
        steps += 1
    return steps


def contests() -> Iterator[Contest]:
    built_in = in_cpu_time(partial(play_ours, battle))
    maedn = in_cpu_time(partial(play_maedn, pyspiel.load_game("maedn", {"players": 4})))
    yield Contest("Battle decisions", built_in, "OpenSpiel `maedn`", maedn, 1.0)

    custom = in_cpu_time(play_custom_board)
    yield Contest("Battle decisions, custom board", custom, "the built-in board", built_in, 0.8)

    wargame = in_cpu_time(partial(play_ours, GAMES["wargame"]))
    yield Contest("Wargame decisions", wargame, "catanatron", in_cpu_time(play_catan), 3.5)

    ours, theirs = env("battle"), pettingzoo.make("aec", "classic/connect_four-v3")
    yield Contest(
        "PettingZoo steps, Battle",
        in_cpu_time(partial(play_environment, ours)),
        "connect four",
        in_cpu_time(partial(play_environment, theirs)),
        2.0,
    )
