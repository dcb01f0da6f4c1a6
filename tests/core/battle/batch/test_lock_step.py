"""The kernel against the library: the same games, step by step, on random boards and rules."""

from collections import Counter
from functools import cache
from random import Random

import attrs
import numpy as np
import pytest

from byzantium_core import battle, dump, load
from byzantium_core.adapters.batch import BatchEnv
from byzantium_core.battle._batch import converting, records
from byzantium_core.battle._model.tiles import MAX_CITIES, MAX_TILES

from ..table import BESIDE, arrange, play

OPTIONS = {option.name: option for option in battle.catalogue().rule_options}
SEEDS = range(24)


def random_board(rng, size, cities):
    """A ring of tiles in any order, with short cuts and dead ends. Some roads are one-way."""
    kinds = ["capital", "quarantine", "porphyry"] + ["city"] * cities
    kinds += rng.choices(["porphyry", "mosaic", "navy"], [4, 2, 1], k=size - len(kinds))
    rng.shuffle(kinds)
    tiles = [{"id": f"t{n}", "kind": kind, "x": n, "y": n % 7} for n, kind in enumerate(kinds)]
    ids = rng.sample([tile["id"] for tile in tiles], size)
    ring, ends = ids[size // 8 :], ids[: size // 8]
    roads = [{"path": [*ring, ring[0]], "one_way": rng.random() < 0.3}]
    roads += [{"path": list(pair)} for pair in zip(ends, ring, strict=False)]
    roads += [{"path": rng.sample(ring, 2), "one_way": rng.random() < 0.5} for _ in range(3)]
    starts = {seat: rng.choice(ids) for seat in battle.SEATS}
    return load({"id": "random", "tiles": tiles, "roads": roads, "starts": starts}, battle.Board)


def random_rules(rng):
    """A value for every option in the catalogue, so that a new one is played here at once."""
    values = {}
    for name, option in OPTIONS.items():
        if option.kind == "counts":
            values[name] = {each: rng.randint(0, 3) for each in option.choices}
        elif option.kind == "integer":
            values[name] = rng.randint(option.low, option.low + 5)
        else:
            values[name] = rng.choice(option.choices or (False, True))
    values["deck"]["rebellion"] += 1
    values["max_actions"] = rng.choice([rng.randint(1, 30), 150, 150, 150])
    return battle.Rules(**values)


def successors(state, action):
    """Every state that can follow the action and the die or draw that it brings."""
    state = battle.apply(state, action).state
    return [battle.apply(state, each).state for each, _ in battle.chances(state)] or [state]


def lock_step(steps, **set_up):
    """Compare all that a batch says with the library. Returns the kinds of thing that happened."""
    env, seen = BatchEnv("battle", 2, **set_up), set()
    set_up.pop("seed")
    start = battle.new_game(**set_up, manual_chance=True)
    step, states, seats = env.reset(), [start] * env.size, len(env.seats)
    ids = {action: id for id, action in enumerate(battle.all_actions(start))}
    for _ in range(steps):
        for i, state in enumerate(states):
            legal = sorted(ids[action] for action in battle.legal_actions(state))
            assert np.flatnonzero(step.mask[i]).tolist() == legal
            assert [id for id in env.legal_ids()[i] if id >= 0] == legal
            assert env.seats[step.actor[i]] == battle.actor(state)
            numbers = battle.observe(battle.view(state, battle.actor(state)))
            assert step.observation[i].tobytes() == bytes(numbers)
        actions = env.random_actions()
        step = env.step(actions)
        for i, state in enumerate(states):
            action, ended = env.actions[actions[i]], step.terminated[i] or step.truncated[i]
            after = env.final_state(i) if ended else env.state(i)
            assert after in successors(state, action)
            assert step.truncated[i] == (after.ending == "limit")
            assert step.terminated[i] == (after.ending in ("conquest", "deck"))
            rewards = [0] * seats
            if step.terminated[i]:
                shares = map(battle.outcome(after).share, env.seats)
                rewards = [(seats * share - 1) / (seats - 1) for share in shares]
            assert step.rewards[i].tolist() == pytest.approx(rewards)
            states[i] = start if ended else after
            seen |= {(state.phase, type(action).__name__), after.ending}
    assert [load(dump(env.state(i)), battle.State) for i in range(env.size)] == states
    return seen


@cache
def random_lock_step(seed):
    rng = Random(seed)
    board = random_board(rng, rng.randint(12, 30), rng.randint(0, 7))
    players = rng.sample(battle.SEATS, rng.randint(2, 4))
    return lock_step(250, players=players, seed=seed, board=board, rules=random_rules(rng))


@pytest.mark.parametrize("seed", SEEDS)
def test_random_boards_and_rules(seed):
    random_lock_step(seed)


def test_the_random_games_make_every_kind_of_choice_and_reach_every_ending():
    choices = {
        "turn": "Roll Gold End", "move": "Move", "city": "Capture Ability Pass",
        "navy": "Capture Pass", "besiege": "Capture", "sack": "Capture",
        "rebellion": "Abandon Ability", "plague": "Ability Pass", "greek_fire": "Ability Pass",
        "fire_target": "Capture", "vote": "Stop Continue",
    }  # fmt: skip
    expected = {(phase, kind) for phase, kinds in choices.items() for kind in kinds.split()}
    assert set().union(*map(random_lock_step, SEEDS)) == expected | set(records.ENDINGS)


def test_the_built_in_board():
    assert "conquest" in lock_step(1500, players=battle.SEATS, seed=0)


def test_the_smallest_and_the_largest_board():
    lock_step(100, players=battle.SEATS, seed=0, board=random_board(Random(0), 3, 0))
    board = random_board(Random(0), MAX_TILES, MAX_CITIES - 1)
    rules = battle.Rules(deck={"army": 300, "besiege": 600, "rebellion": 50, "sack": 50})
    lock_step(400, players=battle.SEATS, seed=0, board=board, rules=rules)


def test_a_board_with_starts_and_ragusa_beside_the_track():
    rules = battle.Rules(
        deck={"plague": 6, "greek_fire": 4, "besiege": 1, "army": 4}, max_actions=60
    )
    seen = lock_step(400, players=["demetrios", "jean_pierre"], seed=0, board=BESIDE, rules=rules)
    assert {("plague", "Pass"), ("greek_fire", "Pass"), ("besiege", "Capture")} <= seen


@pytest.mark.parametrize("seed", range(4))
def test_the_tables_of_moves_and_distances_are_the_librarys_among_many_forks(seed):
    rng = Random(seed)
    data = dump(random_board(rng, 40, 5))
    ids = rng.sample([tile["id"] for tile in data["tiles"]], 30)
    data["roads"] += [{"path": ids, "one_way": seed % 2 == 0}]
    board = load(data, battle.Board)
    track, set_up = board._track, converting.to_set_up(arrange(board=board))[0]
    for at, tile in enumerate(track.tiles):
        assert set_up["distances"][at, :6].tolist() == [
            track.distances[tile][city] for city in track.cities
        ]
        for steps in range(1, 7):
            ids = set_up["moves"][slice(*set_up["walks"][at, steps - 1 : steps + 1])]
            ends = [board.tiles[id - records.FIRST_MOVE].id for id in ids]
            assert ends == [move.tile for move in track.walks[tile][steps].moves]


def test_the_kernel_knows_every_rule_option():
    assert set(records.RULES.names) == set(attrs.fields_dict(battle.Rules))
    assert OPTIONS["deck_end"].choices == records.DECK_ENDS


@pytest.mark.parametrize("action", ["roll", "move red"])
def test_each_die_and_draw_has_the_librarys_odds(action):
    state = arrange(tile="m1", armies=12)  # So the deck is not full.
    if action != "roll":
        state = play(state, "roll", "die 1")
    pending = play(state, action)
    total, odds = sum(weight for _, weight in battle.chances(pending)), {}
    for outcome, weight in battle.chances(pending):
        odds[battle.apply(pending, outcome).state] = weight / total

    env = BatchEnv("battle", 6000, battle.seats(state), seed=1, board=state.board)
    env.reset(states=state)
    env.step([env.actions.index(battle.parse_action(action))] * env.size)
    counts = Counter(map(env.state, range(env.size)))
    assert counts.keys() == odds.keys()
    squares = [(counts[each] - env.size * p) ** 2 / (env.size * p) for each, p in odds.items()]
    assert sum(squares) < 22.5  # Chi-squared: 0.1% of fair runs exceed it with 7 outcomes.
