"""The picture of Battle for Byzantium."""

from itertools import combinations, islice
from math import dist
from random import Random

import pytest
from attrs import evolve

from byzantium_core import battle, dump, load
from byzantium_core._svg.palette import SEA
from byzantium_core.battle._drawing.shapes import ARROW
from tests.core.conformance.playing import playthrough
from tests.core.svg.reading import HOSTILE, hooks, position, sound, tooltip, words

START = battle.new_game(battle.SEATS, seed=1)
NAMES = {tile.name for tile in START.board.tiles if tile.name}


def states(state):
    yield state
    for _, _, step in playthrough(battle, state, seed=1):
        yield step.state


def draw(state, **changes):
    return battle.render_svg(battle.view(evolve(state, **changes), None))


def standing_on(*tiles):
    return tuple(evolve(each, tile=tile) for each, tile in zip(START.players, tiles, strict=True))


def ring(points, *, name=None, one_way=False, **more):
    """A game on a circular road through `points`, with a city on every fifth."""
    kinds = ["capital", "quarantine", "porphyry", "navy"]
    kinds += ["mosaic" if i % 5 else "city" for i in range(4, len(points))]
    tiles = [
        battle.Tile(f"t{i}", kind, x, y, None if kind == "mosaic" else name)
        for i, (kind, (x, y)) in enumerate(zip(kinds, points, strict=True))
    ]
    road = battle.Road((*(tile.id for tile in tiles), "t0"), one_way)
    starts = dict.fromkeys(battle.SEATS, "t2")
    board = battle.Board("ring", tuple(tiles), (road,), starts, name, **more)
    return battle.new_game(battle.SEATS, seed=1, board=board)


SQUARE = [(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)]


def test_every_name_is_shown_and_none_overlaps_throughout_a_game():
    game = list(states(START))
    for state in [*game[:: len(game) // 30], game[-1]]:
        assert set(words(sound(draw(state)))) >= NAMES


def test_every_tile_can_be_found_and_clicked():
    places = hooks(sound(draw(START)), "place")
    assert places.keys() == {tile.id for tile in START.board.tiles}
    assert all(place.find("*[@pointer-events='all']") is not None for place in places.values())


def test_a_pawn_stands_on_its_tile_and_lets_clicks_through():
    root = sound(draw(START))
    places, pawns = hooks(root, "place"), hooks(root, "pawn")
    for player in START.players:
        pawn = pawns[player.character]
        assert min(places, key=lambda id: dist(position(places[id]), position(pawn))) == player.tile
        assert pawn.get("pointer-events") == "none"
        assert words(pawn) == [player.character[0].upper()]


@pytest.mark.parametrize("tile", ["constantinople", "thessaloniki", "ragusa", "t20"])
def test_pawns_on_one_tile_all_stay_visible(tile):
    owners = {"constantinople": "freydis", "thessaloniki": "al_sadin"}
    root = sound(draw(START, players=standing_on(*[tile] * 4), owners=owners))
    pawns = [position(pawn) for pawn in hooks(root, "pawn").values()]
    assert min(dist(*pair) for pair in combinations(pawns, 2)) > 24
    assert set(words(root)) >= NAMES


def test_an_owner_is_shown_by_initial_and_not_by_colour_alone():
    places = hooks(sound(draw(START, owners={"athens": "jean_pierre"})), "place")
    assert words(places["athens"]) == ["J"]
    assert tooltip(places["athens"]) == "Athens: held by Jean-Pierre"
    assert words(places["smyrna"]) == []


def test_a_spent_navy_has_another_shape():
    places = hooks(sound(draw(START, navies=("navy_east",))), "place")
    west, east = places["navy_west"], places["navy_east"]
    assert (tooltip(west), tooltip(east)) == ("Western Navy: spent", "Eastern Navy: unspent")
    assert west.find(".//path").get("d") != east.find(".//path").get("d")


def test_the_legend_gives_scores_and_hands():
    players = (evolve(START.players[0], armies=2, gold=1, quarantined=True), *START.players[1:])
    root = sound(draw(START, players=players, owners={"constantinople": "demetrios"}))
    legend = words(hooks(root, "legend")[""])
    card = ["Demetrios", "2", "1 city · 2 Armies · 1 Gold", "Ability ready · in quarantine"]
    assert legend[legend.index("Demetrios") :][:4] == card


def test_a_notebook_shows_a_state_as_the_spectator_sees_it():
    view = battle.view(START, None)
    assert START._repr_svg_() == view._repr_svg_() == battle.render_svg(view)
    assert type(START._repr_svg_()) is str


def test_only_one_way_roads_have_arrows():
    assert ARROW not in draw(ring(SQUARE))
    assert draw(ring(SQUARE, one_way=True)).count(ARROW) == len(SQUARE) + 1  # One is in the key.


def test_only_a_board_that_asks_for_the_coastline_gets_it():
    assert SEA not in draw(ring(SQUARE))
    assert SEA in draw(ring(SQUARE, backdrop="mediterranean"))


def test_names_stay_text():
    root = sound(draw(ring(SQUARE, name=HOSTILE)))
    assert tooltip(root).startswith(HOSTILE)
    assert tooltip(hooks(root, "place")["t0"]) == f"{HOSTILE}: open capital"


def test_a_board_that_borrows_an_id_is_drawn_as_itself():
    data = dump(START.board)
    data["tiles"][1]["name"] = "Athenai"
    assert "Athenai" not in draw(START)
    assert "Athenai" in draw(START, board=load(data, battle.Board))


FAR = 1_000_000
SCATTER = Random(1)
LAYOUTS = {
    "tiny": SQUARE,
    "all equal": [(7, 7)] * 60,
    "negative": [(-x * 90 - 500, -y * 90 - 500) for x, y in SQUARE],
    "a column": [(0, y) for y in range(40)],
    "the far corners": [(-FAR, -FAR), (FAR, -FAR), (FAR, FAR), (-FAR, FAR)],
    "an outlier": [*SQUARE, (FAR, -FAR)],
    "500 scattered": [(SCATTER.randint(-FAR, FAR), SCATTER.randint(0, FAR)) for _ in range(500)],
    "500 in a heap": [(0, 0)] * 500,
}


@pytest.mark.parametrize("backdrop", [None, "mediterranean"])
@pytest.mark.parametrize("points", LAYOUTS.values(), ids=LAYOUTS)
def test_a_custom_board_draws_whatever_its_coordinates(points, backdrop):
    start = ring(points, name="W" * 80, backdrop=backdrop)
    for state in islice(states(start), 0, 121, 60):
        places = hooks(sound(draw(state)), "place")
    assert len(places) == len(points)
    assert min(dist(*pair) for pair in combinations(map(position, places.values()), 2)) > 28
