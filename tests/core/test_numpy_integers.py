"""NumPy's integers stand for Python's wherever the library takes one."""

import numpy as np
import pytest

from byzantium_core import (
    GAMES,
    InvalidData,
    Record,
    battle,
    bots,
    compare,
    dumps,
    simulate,
    wargame,
)

SHORT = battle.Rules(deck_end="end", deck={"sack": 2})
DUEL = ["byzantine", "muslim"]


def rolled(face):
    state = battle.new_game(battle.SEATS, manual_chance=True)
    return battle.apply(battle.apply(state, battle.Roll()).state, battle.Die(face))


def first_action(seed):
    seated = dict.fromkeys(DUEL, bots.make("random"))
    return next(bots.play(wargame.new_game(DUEL, seed=1), seated, seed))


CALLS = {
    "seed": lambda n: [game.new_game(game.SEATS, seed=n) for game in GAMES.values()],
    "sample": lambda n: [
        game.sample(game.view(game.new_game(game.SEATS, seed=1), None), n)
        for game in GAMES.values()
    ],
    "scenario": lambda n: wargame.new_game(DUEL, seed=1, scenario=n),
    "rules": lambda n: battle.Rules(capital_points=n, deck={"sack": n}),
    "sariego": wargame.Rules.sariego,
    "action": rolled,
    "undo": lambda n: Record.of(rolled(1).state, []).undo(n - n),
    "bot seed": first_action,
    "effort": lambda n: bots.make("search", n).__name__,
    "simulate": lambda n: simulate("battle", ["random"] * 2, n, seed=n, rules=SHORT),
    "compare": lambda n: compare(
        "battle", ["random"] * 2, n, vary={"capital_points": [n, n + n]}, rules=SHORT
    ),
}


@pytest.mark.parametrize("integer", [np.int64, np.uint8])
@pytest.mark.parametrize("call", CALLS)
def test_the_result_is_the_same_and_can_be_saved(call, integer):
    assert dumps(CALLS[call](integer(2))) == dumps(CALLS[call](2))


def test_a_boolean_is_still_no_seed():
    with pytest.raises(InvalidData, match="seed"):
        battle.new_game(battle.SEATS, seed=np.True_)
