"""Random play, for tests that need real positions."""

import random
from functools import cache


def playthrough(game, state, seed):
    """Yield (state, action, transition) until the game is over."""
    rng = random.Random(seed)
    while legal := game.legal_actions(state):
        if chances := game.chances(state):
            (action,) = rng.choices(legal, [weight for _, weight in chances])
        else:
            action = rng.choice(legal)
        step = game.apply(state, action)
        yield state, action, step
        state = step.state


def kind_of_decision(game, state):
    """The verbs on offer, which tell decisions apart in any game."""
    return "+".join(sorted({action.tag for action in game.legal_actions(state)})) or "over"


@cache
def positions(set_up, games=2):
    """Every state of a few games, alternately with seeded and manual chance."""
    states = []
    for number in range(games):
        start = set_up.new_game(seed=number, manual_chance=number % 2 == 1)
        states += [start, *(step.state for _, _, step in playthrough(set_up.game, start, number))]
    return states


@cache
def positions_by_decision(set_up, games=2):
    kinds = {}
    for state in positions(set_up, games):
        kinds.setdefault(kind_of_decision(set_up.game, state), []).append(state)
    return kinds
