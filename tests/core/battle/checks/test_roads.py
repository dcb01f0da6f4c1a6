"""Which tiles may lie beside the track, and which tile a mistake in the roads is put on."""

import pytest

from byzantium_core import InvalidData, battle, bots, dump, load

from ..table import BESIDE, arrange, board_data, options, play

LOOP = "home red constantinople ragusa m1 home"


def mistakes(*roads, starts=None):
    """Each mistake's tile, or else its field, with the message."""
    data = board_data(*roads, starts=starts)
    with pytest.raises(InvalidData) as raised:
        load(data, battle.Board)
    ids = {f"tiles[{place}]": tile["id"] for place, tile in enumerate(data["tiles"])}
    return [(ids.get(each.field, each.field), each.message) for each in raised.value.mistakes]


def test_a_pawn_leaves_a_start_beside_the_track_and_no_move_ends_there():
    assert options(play(arrange(board=BESIDE), "roll", "die 2")) == ["move red", "move smyrna"]
    for tile in ("m1", "red", "m2", "m3"):
        for face in range(1, 7):
            moves = options(play(arrange(board=BESIDE, tile=tile), "roll", f"die {face}"))
            assert not {"move home", "move ragusa", "move camp", "move lane"} & set(moves)


@pytest.mark.parametrize(("card", "tile"), [("plague", "ragusa"), ("greek_fire", "camp")])
def test_a_card_puts_a_pawn_beside_the_track(card, tile):
    state = arrange("al_sadin freydis", board=BESIDE, tile="m1")
    state = play(state, "roll", "die 1", "move red", f"draw {card}")
    assert load(dump(state), battle.State).players[0].tile == tile


def test_bots_play_and_advise_from_beside_the_track():
    rules = battle.Rules(deck={"plague": 2, "greek_fire": 2, "army": 3}, max_actions=60)
    state, visited = battle.new_game(battle.SEATS, board=BESIDE, rules=rules, seed=1), set()
    while seat := battle.actor(state):
        view = battle.view(state, seat)
        visited |= {player.tile for player in view.players}
        state = battle.apply(state, bots.analyse(view, effort=20)[0].action).state
    assert {"home", "camp", "ragusa"} <= visited
    assert 'data-place="ragusa"' in battle.render_svg(battle.view(state, None))


@pytest.mark.parametrize(
    ("roads", "start", "tile", "words"),
    [
        ([LOOP, ">quay m1"], "home", "quay", "no road leads to this tile"),
        ([LOOP, ">athens m1"], "athens", "athens", "no road leads to this tile"),
        ([LOOP, ">quay navy_west m1"], "quay", "navy_west", "no road leads to this tile"),
        ([LOOP.replace("red ", ""), ">quay red m1"], "quay", "red", "no road leads to this tile"),
        ([LOOP, ">m1 quay"], "quay", "quay", "no way back"),
        ([LOOP, ">m1 a", "a b c"], "home", "a", "no way back"),
        ([LOOP, ">m1 a b c"], "home", "c", "no way back"),
        ([LOOP, "a b c"], "b", "a", "cut off"),
        ([LOOP, *[f"m1 n{n}" for n in range(7)]], "home", "m1", "9 roads leave this tile"),
    ],
)
def test_a_mistake_in_the_roads_is_reported_once_on_its_tile(roads, start, tile, words):
    ((place, message),) = mistakes(*roads, starts={"freydis": start})
    assert place == tile
    assert words in message


def test_the_roads_are_judged_while_kinds_of_tile_are_still_missing():
    found = mistakes(">home m1", "m1 m2 m3 m1", "a b")
    assert [place for place, _ in found] == ["tiles", "tiles", "tiles", "a"]
    assert [message for _, message in found[:3]] == [
        "needs a capital",
        "needs a quarantine tile (Ragusa)",
        "needs at least one porphyry tile",
    ]
