import json
from concurrent.futures import ProcessPoolExecutor

import pytest
from attrs import evolve

from byzantium_core import (
    InvalidData,
    Record,
    battle,
    compare,
    dump,
    dumps,
    load,
    simulate,
    wargame,
)

from ..battle.table import BOARD

SHORT = battle.Rules(deck_end="end", deck={"army": 2, "besiege": 1})
RANDOM = ["random", "random"]


def short(vary, games=8, bots=RANDOM, **options):
    return compare(battle, bots, games, vary=vary, **{"rules": SHORT, **options})


def test_each_set_up_is_the_study_that_simulate_gives_on_any_executor():
    vary = {"capital_points": [5, 1], "deck.besiege": [1, 3]}
    found = short(vary, seed=3)
    assert list(found.studies) == ["baseline", "capital_points=1", "deck.besiege=3"]
    rules = evolve(SHORT, capital_points=5, deck={"army": 2, "besiege": 3})
    assert found.studies["deck.besiege=3"] == simulate(battle, RANDOM, 8, seed=3, rules=rules)
    with ProcessPoolExecutor(2) as pool:
        assert short(vary, seed=3, executor=pool) == found
    assert json.loads(dumps(found))["differences"][0]["set_up"] == "capital_points=1"


def test_set_ups_share_their_seeds_and_seating():
    games = {}
    short(
        {"deck.army": [2, 3]}, on_game=lambda *both: games.setdefault(both[0], []).append(both[1])
    )
    first, second = ([(r.seed, r.bot_seed, r.players) for r in each] for each in games.values())
    assert first == second
    assert len(set(first)) == 8


def test_a_set_up_does_not_differ_from_itself():
    found = short({"capital_points": [2, 2]}, games=20, bots=["greedy", "random"])
    assert list(found.studies) == ["capital_points=2", "capital_points=2#2"]
    assert [each.measure for each in found.differences] == ["seat"] * 2 + ["bot"] * 2 + ["length"]
    assert not any(each.difference or each.significant for each in found.differences)


def line_board(favoured):
    """A board on which only the favoured seat starts near the cities."""
    kinds = ["city", "city", "city", "porphyry", "porphyry", "porphyry", "capital", "quarantine"]
    kinds += ["mosaic"] * 40
    tiles = [battle.Tile(f"t{place}", kind, place * 10, 0) for place, kind in enumerate(kinds)]
    starts = {"demetrios": "t47", "al_sadin": "t47", favoured: "t8"}
    return battle.Board(favoured, tiles, [battle.Road([tile.id for tile in tiles])], starts)


def test_a_planted_advantage_is_found():
    boards = [line_board("al_sadin"), line_board("demetrios")]
    found = short({"board": boards}, games=40, bots=["greedy"] * 2)
    gain = next(each for each in found.differences if each.name == "demetrios")
    assert (gain.set_up, gain.significant) == ("board=demetrios", True)
    assert gain.low > 0.2
    assert gain.value == pytest.approx(found.studies[gain.set_up].win_rate_by_seat[gain.name].rate)


def test_values_are_labelled():
    assert list(short({"board": {"old": "empire_1", "new": BOARD}}, 1).studies) == [
        "board=old",
        "board=new",
    ]
    rules = [wargame.Rules(years=1), wargame.Rules(years=1, buda=True)]
    assert list(compare(wargame, RANDOM, 1, vary={"rules": rules}).studies) == [
        'rules={"years":1}',
        'rules={"years":1,"buda":true}',
    ]


def test_editions_are_named_by_their_ids_which_their_records_keep():
    ids, options, results = wargame.Edition.built_ins, {"rules": wargame.Rules(years=1)}, {}
    found = compare(
        wargame, RANDOM, 1, vary={"edition": ids}, records=True, on_game=results.__setitem__,
        **options,
    )  # fmt: skip
    for id in ids:
        assert found.studies[f"edition={id}"] == simulate(wargame, RANDOM, 1, edition=id, **options)
        saved = dump(results[f"edition={id}"].record)
        assert saved["start"]["edition"] == id
        assert load(saved, Record).verify().edition == wargame.Edition.built_in(id)


def test_cut_off_games_are_warned_of_by_set_up():
    with pytest.warns(UserWarning, match="2 of 2 games with max_actions=1 were cut off"):
        short({"max_actions": [1000, 1]}, games=2)


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        ({}, "vary: name something to vary"),
        ("capital_points=2,3", "vary: expected a dict"),
        ({"capital_points": [2]}, "needs two or more values"),
        ({"deck_end": "end"}, "expected a list of values for deck_end"),
        ({"capitol_points": [2, 3]}, "did you mean 'capital_points'"),
        ({"capital_points.x": [2, 3]}, "has no counts to change"),
        ({"deck.sak": [2, 3]}, "did you mean 'sack'"),
        ({"seed": [1, 2]}, "all set-ups share their seed"),
        ({"rules": [{}, {}], "capital_points": [2, 3]}, "rules must be varied alone"),
    ],
)
def test_a_bad_comparison_is_refused(vary, message):
    with pytest.raises(InvalidData, match=message):
        short(vary)
