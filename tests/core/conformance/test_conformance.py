"""What every game must do, whatever its rules."""

import copy
import hashlib
import json
import os
import pickle
import random
import subprocess
import sys
from collections.abc import Mapping, MutableMapping
from itertools import islice

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from byzantium_core import GAMES, IllegalAction, InvalidData, Record, dump, dumps, load, loads

from .playing import playthrough, positions_by_decision
from .set_ups import CONSERVED, SET_UPS

pytestmark = pytest.mark.parametrize("set_up", SET_UPS, ids=str)


def on_any_position(examples=25):
    def decorate(test):
        quick = settings(max_examples=examples, derandomize=True, deadline=None, database=None)
        return quick(given(data=st.data())(test))

    return decorate


def draw_position(data, set_up):
    """Picks the kind of decision first, so that rare ones are tried as often as common ones."""
    kinds = positions_by_decision(set_up)
    states = kinds[data.draw(st.sampled_from(sorted(kinds)))]
    return states[data.draw(st.integers(0, len(states) - 1))]


def values_in(value):
    yield value
    if attrs.has(type(value)):
        parts = [getattr(value, field.name) for field in attrs.fields(type(value))]
    elif isinstance(value, Mapping):
        parts = value.values()
    else:
        parts = value if isinstance(value, tuple | list) else ()
    for part in parts:
        yield from values_in(part)


def test_every_game_has_a_set_up(set_up):
    assert {each.game_id for each in SET_UPS} == set(CONSERVED) == set(GAMES)


@on_any_position()
def test_apply_accepts_exactly_the_legal_actions(set_up, data):
    game, state = set_up.game, draw_position(data, set_up)
    legal, before = game.legal_actions(state), dumps(state)
    every = (*game.all_actions(state), *game.all_chances(state))
    assert len(set(every)) == len(every)
    assert len(set(legal)) == len(legal) <= 400
    assert set(legal) <= set(every)
    for action in legal[:40]:
        assert game.apply(state, copy.copy(action)).state.step == state.step + 1
    illegal = [action for action in every if action not in set(legal)]
    verbs = {action.tag for action in legal}
    near_misses = [action for action in illegal if action.tag in verbs]
    for action in [*near_misses[:: len(near_misses) // 20 + 1], *illegal[::37], "roll", None]:
        with pytest.raises(IllegalAction) as refusal:
            game.apply(state, action)
        assert refusal.value.code.isidentifier()
        assert str(refusal.value).endswith((".", "?"))
    assert dumps(state) == before


@on_any_position()
def test_actor_chances_and_outcome_agree(set_up, data):
    game, state = set_up.game, draw_position(data, set_up)
    actor, legal, chances = game.actor(state), game.legal_actions(state), game.chances(state)
    assert (actor is None) == (not legal) == (game.outcome(state) is not None)
    if actor == "chance":
        assert tuple(action for action, _ in chances) == legal
        assert all(type(weight) is int and weight > 0 for _, weight in chances)
    else:
        assert not chances
        assert actor is None or actor in game.seats(state)


@on_any_position()
def test_states_views_actions_and_events_survive_a_round_trip(set_up, data):
    game, state = set_up.game, draw_position(data, set_up)
    reloaded = loads(dumps(state), game.State)
    assert reloaded == state
    assert hash(reloaded) == hash(state)
    assert pickle.loads(pickle.dumps(state)) == state
    assert json.loads(dumps(state)) == dump(state)
    assert game.legal_actions(reloaded) == game.legal_actions(state)
    for seat in (None, *game.seats(state)):
        assert load(dump(game.view(state, seat)), game.View) == game.view(state, seat)
    for action in game.legal_actions(state)[:10]:
        assert game.parse_action(str(action)) == load(dump(action), game.Action) == action
        assert game.parse_action(f"  {str(action).upper().replace(' ', '  ')} ") == action
        after, events = game.apply(state, action)
        assert game.apply(reloaded, action) == (after, events)
        assert load(dump(events), tuple[game.Event, ...]) == events


@on_any_position(10)
def test_states_are_immutable_all_the_way_down(set_up, data):
    state = draw_position(data, set_up)
    for value in values_in((state, set_up.game.view(state, None))):
        assert not isinstance(value, list | set | float | MutableMapping)
        if attrs.has(type(value)):
            assert not hasattr(value, "__dict__")
            with pytest.raises(attrs.exceptions.FrozenInstanceError):
                setattr(value, attrs.fields(type(value))[0].name, None)
    assert len(repr(state)) < 120


@on_any_position()
def test_actions_have_distinct_labels_and_events_have_sentences(set_up, data):
    game, state = set_up.game, draw_position(data, set_up)
    legal = game.legal_actions(state)
    assert len({game.label(state, action) for action in legal}) == len(legal)
    for action in legal[:10]:
        after, events = game.apply(state, action)
        for seat in (None, *game.seats(state)):
            for event in game.redact(events, seat):
                sentence = game.describe(after, event)
                assert sentence == game.describe(state, event)
                assert sentence.endswith((".", "!"))


@on_any_position()
def test_a_sample_fits_its_view(set_up, data):
    game, state = set_up.game, draw_position(data, set_up)
    for seat in (None, *game.seats(state)):
        view = game.view(state, seat)
        guess = game.sample(view)
        assert game.view(guess, seat) == view
        assert load(dump(guess), game.State).seed is None
        assert game.sample(view, 7) == game.sample(view, "7")
        assert game.sample(view, 7, manual_chance=True).seed is None
        assert game.actor(load(dump(game.sample(view, 7)), game.State)) != "chance"
        if seat == game.actor(state):
            assert game.legal_actions(guess) == game.legal_actions(state)


@on_any_position()
def test_observations_have_one_length_and_lie_between_0_and_1(set_up, data):
    game, state = set_up.game, draw_position(data, set_up)
    size = len(game.observe(game.view(set_up.new_game(seed=0), set_up.players[0])))
    for seat in game.seats(state):
        numbers = game.observe(game.view(state, seat))
        assert len(numbers) == size
        assert 0 <= min(numbers) <= max(numbers) <= 1


def test_games_end_with_their_pieces_conserved(set_up):
    game, start = set_up.game, set_up.new_game(seed="ends")
    pieces, every = CONSERVED[set_up.game_id], game.all_actions(start)
    for state, _, step in playthrough(game, start, 0):
        assert game.actor(state) != "chance"
        if state.step % 5 == 0:
            assert pieces(step.state) == pieces(start)
            assert load(dump(step.state), game.State) == step.state
    result = game.outcome(step.state)
    assert result.winners
    assert set(result.winners) <= set(result.scores) == set(set_up.players)
    assert game.all_actions(step.state) == every


def test_a_seeded_game_equals_its_manual_replay(set_up):
    """The dice here come from the hash as the manual documents it, not from the library."""
    game, seed, counter = set_up.game, "Ελλάς", 0
    manual = set_up.new_game(manual_chance=True)

    def settle(state, events):
        nonlocal counter
        while game.actor(state) == "chance":
            lots = [action for action, weight in game.chances(state) for _ in range(weight)]
            digest = hashlib.blake2b(f"{seed}:{counter}".encode(), digest_size=8).digest()
            counter += 1
            state, more = game.apply(state, lots[int.from_bytes(digest, "big") % len(lots)])
            events += more
        return state, events

    manual, _ = settle(manual, ())
    for _, action, seeded in playthrough(game, set_up.new_game(seed=seed), 1):
        manual, events = settle(*game.apply(manual, action))
        assert events == seeded.events
        assert attrs.evolve(seeded.state, seed=None, draws=0, step=manual.step) == manual
    assert counter == seeded.state.draws > 0


def test_a_seed_gives_the_same_game_in_another_process(set_up):
    start = set_up.new_game(seed="1025")
    record = Record.of(start, [action for _, action, _ in playthrough(set_up.game, start, 2)])
    code = "import sys, byzantium_core as c; c.loads(sys.stdin.buffer.read(), c.Record).verify()"
    other = subprocess.run(
        [sys.executable, "-c", code],
        input=dumps(record).encode(),
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
    )
    assert other.returncode == 0, other.stderr


def test_no_view_or_event_holds_the_seed(set_up):
    game, seed = set_up.game, "a-very-secret-seed"
    for state, _, step in islice(playthrough(game, set_up.new_game(seed=seed), 3), 0, 400, 7):
        twin = attrs.evolve(state, seed="another")
        for seat in (None, *game.seats(state)):
            assert game.view(state, seat) == game.view(twin, seat)
            assert seed not in dumps((game.view(state, seat), game.redact(step.events, seat)))
        assert seed not in repr(state)


def test_an_unseeded_game_gets_128_secret_bits_and_leaves_global_randomness_alone(set_up):
    before = random.getstate()
    seeds = {set_up.new_game().seed for _ in range(3)}
    assert [len(bytes.fromhex(seed)) for seed in seeds] == [16, 16, 16]
    assert random.getstate() == before


def test_an_unknown_seat_has_no_view(set_up):
    with pytest.raises(InvalidData, match="seat"):
        set_up.game.view(set_up.new_game(seed=1), "nobody")


@pytest.mark.parametrize(("key", "value"), [("game", "chess"), ("format", 2), ("format", True)])
def test_game_and_format_are_checked_first(set_up, key, value):
    with pytest.raises(InvalidData) as refusal:
        load({**dump(set_up.new_game(seed=1)), key: value, "from_the_future": 1}, set_up.game.State)
    assert refusal.value.field == key
