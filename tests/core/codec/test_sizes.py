"""Whatever set-up is accepted can be saved and loaded to the end of its game."""

import json
from collections.abc import Mapping
from itertools import groupby, product
from string import ascii_lowercase
from types import NoneType
from typing import Literal, get_args, get_origin

import attrs
import pytest

from byzantium_core import GAMES, InvalidData, Record, battle, dump, dumps, load, loads, wargame
from byzantium_core._base import limits
from byzantium_core._codec.fields import Id, Length, OrBuiltIn, Pattern, Range
from byzantium_core._codec.reading import annotations, note, split
from byzantium_core.battle._checks import board as board_checks
from byzantium_core.wargame._checks import edition as edition_checks
from byzantium_core.wargame._model.edition import MAX_PAR_TABLES, MAX_SCENARIOS, Deployment
from byzantium_core.wargame._model.pieces import MAX_UNITS

from ..battle.table import BOARD, arrange
from ..conformance.playing import playthrough
from ..wargame.manual_game import small_edition

FORMAT_1_BYTES = 2 * 1024 * 1024
"""The limit of release 0.1. Every file within it must still open."""


def largest(annotation, without=()):
    """An upper bound on a type's compact JSON in bytes, less any component and `without` fields."""
    bare, notes = split(annotation)
    origin, args = get_origin(bare), get_args(bare)
    most = (note(notes, Length) or Length()).high
    if note(notes, OrBuiltIn):
        return 0
    if bare in (bool, NoneType):
        return len("false")
    if bare is int:
        return max(len(str(bound)) for bound in attrs.astuple(note(notes, Range) or Range()))
    if bare is str:
        is_printable = note(notes, Pattern)  # Otherwise a character may be written as `\u0000`.
        return 2 + (32 if split(Id)[1][0] in notes else most * (4 if is_printable else 6))
    if origin is Literal:
        return max(len(json.dumps(each)) for each in args)
    if origin is tuple:
        return 2 + most * (largest(args[0], without) + 1)
    if origin is Mapping:
        most = min(most, len(get_args(args[0]))) if get_origin(args[0]) is Literal else most
        return 2 + most * (largest(args[0]) + largest(args[1], without) + 2)
    if args:
        return max(largest(each, without) for each in args)
    return len(json.dumps(getattr(bare, "header", {}))) + sum(
        len(name) + 4 + (2 if f"{bare.__name__}.{name}" in without else largest(each, without))
        for name, each in annotations(bare).items()
    )


def test_what_is_not_measured_is_within_the_limit():
    roads = board_checks._SURELY_SMALL_ROADS * (largest(Id) + 1)
    assert largest(battle.Board, ["Road.path"]) + roads <= limits.MAX_COMPONENT_BYTES

    numbers = (edition_checks._SURELY_FEW_NUMBERS + 2 * 4000) * len("-1000000,")  # And Istria.
    forces = edition_checks._SURELY_FEW_FORCES * (largest(Deployment) + 1)
    rest = largest(wargame.Edition, ["Area.outline", "Holdings.forces", "ParTable.pars"])
    rest += MAX_SCENARIOS * MAX_PAR_TABLES * len('"byzantine":[],') * 4  # The pars' keys.
    assert rest + numbers + forces <= limits.MAX_COMPONENT_BYTES


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_state_is_within_its_limit(game):
    units = 5 * MAX_UNITS * len('"nomad_horde",')  # Four counter mixes, and the variant's Hordes.
    state = largest(game.State, ["Force.units"]) + units
    assert limits.MAX_COMPONENT_BYTES + state <= limits.MAX_STATE_BYTES


def test_any_games_actions_fit_in_a_record():
    decision, draw, die = len(f'"besiege {"a" * 32}",'), len('"draw vacillating_force",'), 8
    dice = limits.MAX_RECORD_ACTIONS - 2 * limits.MAX_ACTIONS
    actions = limits.MAX_ACTIONS * (decision + draw) + dice * die
    tags = FORMAT_1_BYTES * 3 // 2  # Two bytes of UTF-16 can be three of UTF-8.
    assert limits.MAX_STATE_BYTES + actions + tags <= limits.MAX_BYTES


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_decision_brings_at_most_four_dice_and_draws(game):
    start = game.new_game(game.SEATS, manual_chance=True, rules=game.Rules(max_actions=1500))
    actors = [game.actor(state) for state, *_ in playthrough(game, start, 1)]
    runs = [len(list(run)) for actor, run in groupby(actors) if actor == "chance"]
    assert 1 <= max(runs) <= 4


def test_a_record_holds_more_actions_than_a_game_has_decisions():
    actions = ("roll", "die 1") * 60_000
    record = attrs.evolve(Record.of(arrange()), actions=actions)
    assert loads(dumps(record), Record).actions == actions


def test_a_record_too_large_to_load_cannot_be_made():
    with pytest.raises(InvalidData, match="the actions and tags are too large"):
        attrs.evolve(Record.of(arrange()), tags={"note": "a" * limits.MAX_BYTES})


def compact(data):
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False)


def with_outlines(count, number):
    """An edition whose new areas have `count` numbers in their outlines."""
    data = small_edition()
    ids = ["".join(pair) for pair in product(ascii_lowercase, repeat=2)]
    for id, start in zip(ids, range(0, count, 4000), strict=False):
        outline = [number] * min(4000, count - start)
        data["areas"].append({"id": id, "name": id, "x": 0, "y": 0, "value": 0, "outline": outline})
    return data


def with_roads(count, first, second):
    """A board with `count` more roads, each going 2,000 times between two new tiles."""
    data = dump(BOARD)
    data["tiles"] += [{"id": id, "kind": "mosaic", "x": 0, "y": 0} for id in (first, second)]
    data["roads"] += [{"path": ["athens", first]}, *[{"path": [first, second] * 2000}] * count]
    return data


def test_the_file_that_grows_most_when_saved_opens_and_can_be_saved():
    text = compact(with_outlines(520_000, 1_000_000)).replace("1000000", "1e6")
    assert 0.99 * FORMAT_1_BYTES < len(text) <= FORMAT_1_BYTES
    state = wargame.new_game(wargame.SEATS, seed=1, edition=loads(text, wargame.Edition))
    saved = dumps(Record.of(state))
    assert len(saved) > 1.98 * len(text)
    assert loads(saved, Record).start == state


def test_the_board_that_grows_most_when_indented_can_be_loaded():
    data = with_roads(2, "a", "b")
    growth = len(json.dumps(data, indent=2).replace("\n", "\r\n")) / len(compact(data))
    assert 3 < growth < limits.MAX_BYTES / limits.MAX_COMPONENT_BYTES


def test_the_edition_that_grows_most_when_indented_can_be_loaded():
    # Outlines grow most, and their length is limited. Only Forces can fill the rest.
    numbers, rest = 202 * 4000, limits.MAX_COMPONENT_BYTES - 202 * 4000 * len("0,")
    data = dump(load(small_edition(), wargame.Edition))
    force = {"area": "a", "units": {"militia": 1}, "basileus": True, "rebel": False}
    data["scenarios"][0]["powers"]["frank"]["forces"] = [force] * 2000
    growth = len(json.dumps(data, indent=2)) / len(compact(data))
    assert numbers * len("          0,\n") + rest * growth <= limits.MAX_BYTES


@pytest.mark.parametrize(
    ("data", "cls"),
    [
        (lambda: with_roads(33, "a" * 32, "b" * 32), battle.Board),
        (lambda: with_outlines(504_000, -1_000_000), wargame.Edition),
    ],
    ids=["board", "edition"],
)
def test_a_set_up_too_large_to_save_is_refused(data, cls):
    with pytest.raises(InvalidData, match=r"too large: .* the limit is 4,500,000"):
        load(data(), cls)
