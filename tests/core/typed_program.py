"""A program for strict mypy. `test_public_types.py` checks it, and runs it."""

from random import Random
from typing import TypeVar, assert_type

from byzantium_core import (
    BaseAction,
    BaseEvent,
    FullGame,
    GameState,
    GameView,
    Note,
    Record,
    Transition,
    battle,
    bots,
    dumps,
    game_of,
    get_game,
    loads,
    wargame,
)

S = TypeVar("S", bound=GameState)
A = TypeVar("A", bound=BaseAction)
E = TypeVar("E", bound=BaseEvent)
V = TypeVar("V", bound=GameView)


def one_move(game: FullGame[S, A, E, V]) -> S:
    """Generic over every game."""
    state = game.new_game(game.SEATS[:2], seed=1)
    bot: bots.Bot[V, A] = bots.make("random")
    action = assert_type(bots.choose(state, bot, Random(1)), A)
    assert_type(game.preview(state, action).notes, tuple[Note, ...])
    for played, step in bots.play(state, dict.fromkeys(game.seats(state), bot)):
        assert_type(played, A)
        assert_type(step.state, S)
        break
    record: Record[S, E] = Record.of(state, [action])
    assert_type(next(record.steps()), Transition[S, E])
    return assert_type(Record.of(state, [action]).verify(), S)


Either = TypeVar("Either", battle.State, wargame.State)


def first_sentences(state: Either) -> list[str]:
    """Generic over the two games, from a state alone."""
    game = game_of(state)
    _, step = next(bots.play(state, dict.fromkeys(game.seats(state), bots.make("random"))))
    return [game.describe(step.state, event) for event in step.events]


race = assert_type(one_move(battle), battle.State)
war = assert_type(one_move(get_game("wargame")), wargame.State)
first_sentences(race)
first_sentences(war)
for name in ("battle", "wargame"):
    one_move(get_game(name))

Battle = FullGame[battle.State, battle.Action, battle.Event, battle.View]
assert_type(game_of(race), Battle)
assert_type(game_of(battle.view(race, None)), Battle)
assert_type(get_game(battle), Battle)
assert_type(bots.choose(war, bots.make("random"), Random(1)), wargame.Action)
assert_type(
    next(bots.play(war, dict.fromkeys(wargame.SEATS, bots.make("random")))),
    tuple[wargame.Action, Transition[wargame.State, wargame.Event]],
)
saved = dumps(assert_type(Record.of(race), Record[battle.State, battle.Event]))
assert_type(loads(saved, Record[battle.State, battle.Event]).verify(), battle.State)
bare: Record = loads(saved, Record)
wargame.position(
    ["byzantine", "muslim"],
    hands={"muslim": ["tactics"]},
    forces={"muslim": [{"area": "syria", "units": {"warrior": 2}}]},
)
