"""Whatever `load` accepts can be played on. Set TAMPERINGS for a longer run."""

import os
import random
from itertools import islice

import pytest

from byzantium_core import InvalidData, bots, dump, dumps, load

from .playing import playthrough, positions_by_decision
from .set_ups import SET_UPS
from .tampering import plausible_values, tamper

TAMPERINGS = int(os.environ.get("TAMPERINGS", "400"))


def use(game, state, rng):
    """Do with a state all that a frontend would."""
    for seat in (None, *game.seats(state)):
        view = game.view(state, seat)
        assert game.view(game.sample(view), seat) == view
    assert game.observe(view)
    assert game.render_text(view)
    assert game.render_svg(view)
    legal = game.legal_actions(state)
    assert bool(legal) == (game.outcome(state) is None)
    assert set(legal) <= {*game.all_actions(state), *game.all_chances(state)}
    for action in rng.sample(legal, min(len(legal), 4)):
        assert game.label(state, action)
        after, events = game.apply(state, action)
        assert all(game.describe(after, event) for event in events)
        assert load(dump(after), game.State) == after
    if game.actor(state) in game.seats(state):
        for bot in (bots.make("greedy"), bots.make("search", effort=10)):
            assert bots.choose(state, bot, rng) in legal
    for _, _, step in islice(playthrough(game, state, rng.random()), 0, 25, 8):
        assert load(dump(step.state), game.State) == step.state


@pytest.mark.parametrize("set_up", SET_UPS, ids=str)
def test_a_tampered_state_is_refused_or_can_be_played_on(set_up):
    rng, kinds = random.Random(str(set_up)), positions_by_decision(set_up)
    saves = [dump(state) for each in kinds.values() for state in rng.choices(each, k=12)]
    plausible, accepted = plausible_values(saves), 0
    for _ in range(TAMPERINGS):
        original = rng.choice(saves)
        changed = tamper(original, plausible, rng)
        try:
            state = load(changed, set_up.game.State)
        except InvalidData as error:
            assert str(error).encode()  # noqa: PT017
            continue
        if changed != original:
            accepted += 1
            try:
                use(set_up.game, state, rng)
            except Exception as error:
                error.add_note(dumps(state))
                raise
    assert 0 < accepted < TAMPERINGS


@pytest.mark.parametrize("set_up", SET_UPS, ids=str)
def test_a_tampered_view_is_refused_or_can_be_sampled(set_up):
    game, rng = set_up.game, random.Random(str(set_up))
    states = [rng.choice(each) for each in positions_by_decision(set_up).values()]
    saves = [dump(game.view(state, rng.choice(set_up.players))) for state in states]
    plausible, refused = plausible_values(saves), 0
    for _ in range(TAMPERINGS // 4):
        try:
            view = load(tamper(rng.choice(saves), plausible, rng), game.View)
        except InvalidData:
            refused += 1
        else:
            assert load(dump(game.sample(view)), game.State)
    assert refused
